/// A place in a value that is being coded. It links to its parent, so a step down costs the same at
/// any depth.
final class CodingPath: Sendable, CustomStringConvertible {
  static let root = CodingPath(last: nil)

  private let last: (parent: CodingPath, key: any CodingKey)?
  let depth: Int

  private init(last: (parent: CodingPath, key: any CodingKey)?) {
    self.last = last
    depth = last.map { $0.parent.depth + 1 } ?? 0
  }

  func appending(_ key: any CodingKey) -> CodingPath { CodingPath(last: (self, key)) }

  var keys: [any CodingKey] {
    sequence(first: self) { $0.last?.parent }.compactMap { $0.last?.key }.reversed()
  }

  var description: String { Self.describe(keys) }

  /// A path as Swift would spell it, such as `rows[2].title`.
  static func describe(_ keys: [any CodingKey]) -> String {
    let text = keys.map { ($0 is IndexKey ? "[\($0.stringValue)]" : ".\($0.stringValue)") }.joined()
    return text.isEmpty ? "the root" : String(text.drop { $0 == "." })
  }
}

/// The key of an element of an array.
struct IndexKey: CodingKey {
  let index: Int
  var intValue: Int? { index }
  var stringValue: String { String(index) }

  init(intValue: Int) { index = intValue }
  init?(stringValue: String) { nil }
}

/// The key under which a class codes its superclass.
enum SuperKey: String, CodingKey {
  case `super`
}

/// One sort of JSON object: that of a struct, or of one case of an enum.
struct ObjectShape: Hashable {
  private let owner: ObjectIdentifier
  private let keys: ObjectIdentifier

  init(owner: Any.Type, keys: any CodingKey.Type) {
    self.owner = ObjectIdentifier(owner)
    self.keys = ObjectIdentifier(keys)
  }
}
