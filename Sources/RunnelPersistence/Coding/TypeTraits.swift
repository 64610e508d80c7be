import Runnel

/// What the coders need to know about a type.
final class TypeTraits {
  /// The types of Foundation that need more than their conformances. They are known by name, since
  /// importing Foundation would add it to every Android app.
  enum FoundationType: String {
    case calendar = "Calendar"
    case data = "Data"
    case decimal = "Decimal"
    case timeZone = "TimeZone"
    case url = "URL"
    case uuid = "UUID"
  }

  private static let libraryModules: Set<Substring> = [
    "Swift", "Foundation", "FoundationEssentials", "FoundationInternationalization", "__C",
    "CoreGraphics", "CoreFoundation", "Runnel", "RunnelResources", "RunnelServices", "RunnelStyles",
  ]

  let type: Any.Type
  let name: TypeName
  /// Whether the type is Swift's, Foundation's or Runnel's, so that an app can't change it.
  let isLibrary: Bool
  let scalar: (any JSONScalar.Type)?
  let unordered: (any Unordered.Type)?
  let foundationType: FoundationType?
  /// It is `nil` unless the type has a version of its own.
  let version: Int?
  /// It is `nil` unless snapshots leave the type out.
  let omission: Omission?
  let isSecret: Bool
  @exclusivity(unchecked) var objectMaker = ObjectMaker()
  /// The latest keys that were found to be no other type's, which spares comparing names.
  @exclusivity(unchecked) var latestOwnKeys: ObjectIdentifier?
  /// The payload for each type of keys that has been searched for in a value.
  var payloads: [ObjectIdentifier: Payload?] = [:]

  fileprivate init(of type: Any.Type, version: Int?) {
    self.type = type
    self.version = version
    let name = TypeName(of: type)
    self.name = name
    isLibrary = Self.libraryModules.contains(name.module)
    scalar = type as? any JSONScalar.Type
    unordered = type as? any Unordered.Type
    isSecret = type is any SecretWrapper.Type
    omission = type is any UnsavedWrapper.Type ? (isSecret ? .secret : .unsaved) : nil
    // Apple's `Decimal` is imported from C.
    foundationType =
      ["Foundation.", "FoundationEssentials.", "__C.NS", "__C."].lazy
      .filter(name.full.hasPrefix).compactMap {
        FoundationType(rawValue: String(name.full.dropFirst($0.count)))
      }
      .first
  }
}

/// The traits of each type that a coder has met. Asking the runtime for every value would be slow.
final class TraitsTable {
  private let version: (Any.Type) -> Int?
  private var known: [ObjectIdentifier: TypeTraits] = [:]

  init(version: @escaping (Any.Type) -> Int? = { _ in nil }) {
    self.version = version
  }

  subscript(type: Any.Type) -> TypeTraits {
    if let traits = known[ObjectIdentifier(type)] { return traits }
    let traits = TypeTraits(of: type, version: version(type))
    known[ObjectIdentifier(type)] = traits
    return traits
  }

}

/// A collection whose order differs from run to run.
protocol Unordered {
  /// How many elements make one entry, when it encodes itself as an array.
  static var entryLength: Int { get }
}

extension Set: Unordered { static var entryLength: Int { 1 } }
extension Dictionary: Unordered { static var entryLength: Int { 2 } }
