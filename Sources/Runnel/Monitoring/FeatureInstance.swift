/// One life of one feature, as monitors and faults name it.
///
/// The same life always gives the same object, and holding it keeps nothing else alive.
public final class FeatureInstance: Identifiable, CustomStringConvertible {
  @MainActor private static var lastID = 0

  /// A number that no other instance in the process has.
  public let id: Int
  /// The feature's type.
  public let type: any Feature.Type
  /// The instance that holds this one, or `nil` for a root.
  public private(set) var parent: FeatureInstance?
  /// Where the instance was in its parent when it entered, or `nil` for a root.
  package let place: ChildLocation?
  /// Whether the feature is in a secret property, of its parent or of an ancestor.
  let isSecret: Bool
  /// The secrets that have been seen in its tree, and in the trees that share that one's services.
  let secrets: KnownSecrets
  /// The id that a row gave itself, which ended this life. Its writes are left under that id.
  @MainActor var heirID: AnyHashable?
  /// The node of a root. A child has none.
  @MainActor weak var rootNode: AnyObject?

  @MainActor
  init(
    type: any Feature.Type, parent: FeatureInstance?, place: ChildLocation?, secrets: KnownSecrets
  ) {
    Self.lastID += 1
    self.id = Self.lastID
    (self.type, self.parent, self.place) = (type, parent, place)
    self.secrets = secrets
    isSecret = parent?.isSecret == true || place?.wrapped?.isSecret == true
  }

  deinit {
    // Releases a long line of ancestors one at a time, where ARC would recurse.
    var next = parent.take()
    while isKnownUniquelyReferenced(&next) { next = next?.parent.take() }
  }

  /// Where the feature is in its tree, as in `LikeHistory.rows[3]` or `App.path[0].profile`.
  ///
  /// A row is named by its id, and a screen by the position at which it was pushed.
  public var path: String {
    let parts = sequence(first: self, next: \.parent).map { $0.place?.pathPart ?? "\($0.type)" }
    return parts.reversed().joined()
  }

  /// The path.
  public var description: String { path }

  package var root: FeatureInstance { sequence(first: self, next: \.parent).reduce(self) { $1 } }
}
