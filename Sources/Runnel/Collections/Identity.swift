/// What tells one value of a ``UniqueFeature`` from another. Each that is made is new, and a copy is
/// the same one.
///
/// `==` and hashing ignore it. It isn't saved, printed or shown to Kotlin.
public struct Identity: Sendable {
  private final class Token: Sendable {}

  private let token = Token()

  /// Creates an identity that no other value has.
  public init() {}

  func isSame(as other: Identity) -> Bool { token === other.token }
}

extension Identity: Hashable {
  /// Always `true`, so that a test can expect a feature by making an equal one.
  public static func == (_: Identity, _: Identity) -> Bool { true }

  /// Hashes nothing.
  public func hash(into hasher: inout Hasher) {}
}

extension Identity: CustomStringConvertible, CustomReflectable {
  /// Always `Identity()`.
  public var description: String { "Identity()" }

  /// A mirror that has no children.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension Identity: Codable {
  /// Creates a new identity, whatever was encoded.
  public init(from decoder: any Decoder) {}

  /// Encodes `null`. An identity that is a property isn't encoded at all.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encodeNil()
  }
}

// A synthesized `Codable` conformance calls these in place of the general ones.

extension KeyedEncodingContainer {
  /// Leaves an identity out.
  public mutating func encode(_ value: Identity, forKey key: Key) throws {}
}

extension KeyedDecodingContainer {
  /// Gives a new identity, with no need for the key.
  public func decode(_ type: Identity.Type, forKey key: Key) throws -> Identity { Identity() }
}
