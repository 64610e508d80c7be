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
  package private(set) var storedValue: Value

  /// Leaves a property out of snapshots.
  public init(wrappedValue: Value) {
    storedValue = wrappedValue
    DeclaredDefaults.note(wrappedValue)
  }

  /// The value.
  public var wrappedValue: Value {
    get {
      WrapperProbe.noteRead()
      return storedValue
    }
    // An array is changed in place, as it would be in a plain property.
    _modify {
      yield &storedValue
      WrapperProbe.noteWrite(to: &self)
    }
  }
}

extension Unsaved: UnsavedWrapper {}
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
      storedValue = value
    } else if let declared: Value = DeclaredDefaults.latest() {
      storedValue = declared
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

/// Gives a recorded state the unsaved values that aren't `Decodable`, with no initial state to ask.
///
/// An initializer gives each property its default before it decodes any. So the latest value of a type
/// that was wrapped is a default of the value that is being decoded.
package enum DeclaredDefaults {
  // It is used only inside one synchronous call.
  private final class Table: @unchecked Sendable {
    var values: [ObjectIdentifier: Any] = [:]
  }

  private static let table = TaskLocal<Table?>(wrappedValue: nil)

  package static func using<Result>(_ decode: () throws -> Result) rethrows -> Result {
    try table.withValue(Table(), operation: decode)
  }

  fileprivate static func note<Value>(_ value: Value) {
    table.get()?.values[ObjectIdentifier(Value.self)] = value
  }

  fileprivate static func latest<Value>() -> Value? {
    table.get()?.values[ObjectIdentifier(Value.self)].flatMap { $0 as? Value }
  }
}
