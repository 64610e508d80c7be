/// A piece of JSON. A migration edits saved state in this form.
///
/// ```swift
/// state.renameKey("name", to: "title")
/// state["settings"]["volume"] = 5
/// state["rows"].updateEach { row in row["tags"] = [] }
/// ```
///
/// A snapshot has a few members of its own, whose keys begin with `%`. The properties, subscripts and
/// methods here allow for them, so a migration that uses those is the same for every format.
public enum JSONValue: Hashable, Sendable {
  /// JSON's `null`.
  case null
  /// `true` or `false`.
  case bool(Bool)
  /// A whole number.
  case integer(Int64)
  /// A whole number above `Int64.max`.
  case largeInteger(UInt64)
  /// Any other number. Those that JSON lacks are written as `"NaN"`, `"Infinity"` and `"-Infinity"`.
  case double(Double)
  /// A string.
  case string(String)
  /// An array.
  case array([JSONValue])
  /// An object. Its members are written in the order of their keys.
  case object([String: JSONValue])
}

extension JSONValue {
  /// The value, if it is a Boolean.
  public var bool: Bool? { if case .bool(let value) = content { value } else { nil } }

  /// The value, if it is a number that an `Int` holds exactly.
  public var int: Int? { content.exactly(Int.self) }

  /// The value, if it is a number, finite or not.
  public var double: Double? {
    switch content {
    case .integer(let value): Double(value)
    case .largeInteger(let value): Double(value)
    case .double(let value): value
    case .string("NaN"): .nan
    case .string("Infinity"): .infinity
    case .string("-Infinity"): -.infinity
    case let other: other.text(of: .number).flatMap { Double($0) }
    }
  }

  /// The value, if it is a string.
  public var string: String? { if case .string(let value) = content { value } else { nil } }

  /// The elements, if this is an array, or the bytes, if it is `Data`.
  public var array: [JSONValue]? {
    if case .array(let value) = content { return value }
    return content.bytes?.map { .integer(Int64($0)) }
  }

  /// The members, if this is an object.
  public var object: [String: JSONValue]? {
    guard case .object(let value) = content, !content.standsForLeaf else { return nil }
    return value
  }

  package func exactly<Integer: BinaryInteger>(_: Integer.Type) -> Integer? {
    switch self {
    case .integer(let value): Integer(exactly: value)
    case .largeInteger(let value): Integer(exactly: value)
    case .double(let value): Integer(exactly: value)
    default: nil
    }
  }

  /// What sort of value this is, for messages. It leaves out the value, which may be a secret.
  package var kind: String {
    switch self {
    case .null: "null"
    case .bool: "a Boolean"
    case .integer, .largeInteger, .double: "a number"
    case .string: "a string"
    case .array: "an array"
    case .object where text(of: .data) != nil: "data"
    case .object where omission != nil: "nothing"
    case .object: text(of: .number) == nil ? "an object" : "a number"
    }
  }
}
