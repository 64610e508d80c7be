/// A feature of which each new value is a new screen, though it has no id.
///
/// ```swift
/// struct Editor: UniqueFeature {
///   var identity = Identity()
///   var text = ""
/// }
///
/// editor?.text = "Hello"   // edits the editor that is open
/// editor = Editor()        // stops that one, and starts another
/// ```
///
/// That holds wherever the feature is, even as a fixed child or as the root. So `self = App()` ends
/// everything that the last user had open.
public protocol UniqueFeature: Feature {
  /// Declare it as a stored property: `var identity = Identity()`.
  var identity: Identity { get }
}

extension ChildID {
  /// A function that takes the identity of a unique feature, and its other id with `readOther`. It is
  /// `nil` for any other type.
  static func uniqueReader(for type: any Feature.Type, besides readOther: ((Address) -> ChildID)?)
    -> ((Address) -> ChildID)?
  {
    func reader<Unique: UniqueFeature>(for _: Unique.Type) -> (Address) -> ChildID {
      let read = { (address: Address) in address.lend(as: Unique.self) { $0.identity } }
      return { UniqueID(of: $0, read: read, besides: readOther?($0)) }
    }
    guard let type = type as? any UniqueFeature.Type else { return nil }
    return reader(for: type)
  }
}
