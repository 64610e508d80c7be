/// A value that is never shown but is saved, such as the token that keeps a user signed in.
///
/// ```swift
/// @SavedSecret var token: String?
/// ```
///
/// It is hidden as a ``Secret`` is. A snapshot holds its value, which isn't encrypted.
@propertyWrapper
public struct SavedSecret<Value> {
  package private(set) var storedValue: Value

  /// Marks a value as secret.
  public init(_ value: Value) {
    storedValue = value
  }

  /// Marks a property as secret.
  public init(wrappedValue: Value) {
    storedValue = wrappedValue
  }

  /// The value.
  public var wrappedValue: Value {
    get {
      Secrecy.noteRead(of: storedValue, isSaved: true)
      WrapperProbe.noteRead()
      return storedValue
    }
    set {
      storedValue = newValue
      WrapperProbe.noteWrite(to: &self)
    }
  }
}

extension SavedSecret: SecretWrapper {}
extension SavedSecret: Equatable where Value: Equatable {}
extension SavedSecret: Hashable where Value: Hashable {}
extension SavedSecret: Sendable where Value: Sendable {}

extension SavedSecret: CustomStringConvertible, CustomReflectable {
  /// Always `<secret>`.
  public var description: String { Secrecy.mask }

  /// A mirror that has no children.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension SavedSecret: Encodable where Value: Encodable {
  /// Encodes the value itself.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(wrappedValue)
  }
}

extension SavedSecret: Decodable where Value: Decodable {
  /// Decodes the value itself.
  public init(from decoder: any Decoder) throws {
    storedValue = try decoder.singleValueContainer().decode(Value.self)
  }
}
