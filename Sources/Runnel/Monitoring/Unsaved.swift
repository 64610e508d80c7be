/// A property that snapshots leave out, so that it restores as its default.
///
/// ```swift
/// @Unsaved var isSyncing = false
/// ```
///
/// Its type needn't be `Codable`. Logs, recordings and tests show it as they do any property, and other
/// encoders encode its value if they can.
@propertyWrapper
public struct Unsaved<Value> {
  /// The value.
  public var wrappedValue: Value {
    didSet { WriteProbe.noteWrite(to: &self) }
  }

  /// Leaves a property out of snapshots.
  public init(wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }
}

extension Unsaved: UnsavedWrapper {
  package var storedValue: Value { wrappedValue }
}

extension Unsaved: Equatable where Value: Equatable {}
extension Unsaved: Hashable where Value: Hashable {}
extension Unsaved: Sendable where Value: Sendable {}

extension Unsaved: Codable {
  /// Encodes the value itself, or `nil` if it isn't `Encodable`.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    guard Value.self is any Encodable.Type, let value = wrappedValue as? any Encodable else {
      return try container.encodeNil()
    }
    try container.encode(value)
  }

  /// Decodes the value itself. An optional that isn't `Decodable` becomes `nil`.
  public init(from decoder: any Decoder) throws {
    if let type = Value.self as? any Decodable.Type,
      let value = try decoder.singleValueContainer().decode(type) as? Value
    {
      wrappedValue = value
    } else if let absent = Self.absent {
      self = absent
    } else {
      let reason =
        "\(Value.self) isn't Decodable, and this decoder can't see the property's default"
      throw DecodingError.typeMismatch(
        Value.self, .init(codingPath: decoder.codingPath, debugDescription: reason))
    }
  }
}
