/// A piece of JSON. A migration edits saved state in this form.
///
/// ```swift
/// state["title"] = state.removeValue(forKey: "name")
/// state["settings"]["volume"] = 5
/// state["rows"].updateEach { row in row["tags"] = [] }
/// ```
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
  public var bool: Bool? { if case .bool(let value) = self { value } else { nil } }

  /// The value, if it is a number that an `Int` holds exactly.
  public var int: Int? { exactly(Int.self) }

  /// The value, if it is a number, finite or not.
  public var double: Double? {
    switch self {
    case .integer(let value): Double(value)
    case .largeInteger(let value): Double(value)
    case .double(let value): value
    case .string("NaN"): .nan
    case .string("Infinity"): .infinity
    case .string("-Infinity"): -.infinity
    default: nil
    }
  }

  /// The value, if it is a string.
  public var string: String? { if case .string(let value) = self { value } else { nil } }

  /// The elements, if this is an array.
  public var array: [JSONValue]? { if case .array(let value) = self { value } else { nil } }

  /// The members, if this is an object.
  public var object: [String: JSONValue]? {
    if case .object(let value) = self { value } else { nil }
  }

  /// The member that has `key`, or ``null`` if there is none.
  ///
  /// Assigning to a member of anything but an object does nothing, so an edit inside a sheet that
  /// was closed leaves it closed. Nor does assigning ``null`` add a member.
  public subscript(key: String) -> JSONValue {
    get { object?[key] ?? .null }
    set {
      guard case .object(var members) = self, newValue != .null || members[key] != nil
      else { return }
      // Letting go first spares a copy of the members.
      self = .null
      members[key] = newValue
      self = .object(members)
    }
  }

  /// The element at `index`, or ``null`` if there is none. Assigning where there is none does nothing.
  public subscript(index: Int) -> JSONValue {
    get { array.flatMap { $0.indices.contains(index) ? $0[index] : nil } ?? .null }
    set {
      guard case .array(var elements) = self, elements.indices.contains(index) else { return }
      self = .null
      elements[index] = newValue
      self = .array(elements)
    }
  }

  /// Removes the member that has `key` and returns it, or ``null`` if there is none.
  @discardableResult
  public mutating func removeValue(forKey key: String) -> JSONValue {
    guard case .object(var members) = self else { return .null }
    self = .null
    defer { self = .object(members) }
    return members.removeValue(forKey: key) ?? .null
  }

  /// Edits each element of an array, or each member of an object. Other values are left alone.
  public mutating func updateEach(_ edit: (inout JSONValue) throws -> Void) rethrows {
    func edited(_ value: JSONValue, by edit: (inout JSONValue) throws -> Void) rethrows -> JSONValue
    {
      var value = value
      try edit(&value)
      return value
    }
    switch self {
    case .array(let elements): self = .array(try elements.map { try edited($0, by: edit) })
    case .object(let members): self = .object(try members.mapValues { try edited($0, by: edit) })
    default: break
    }
  }

  func exactly<Integer: BinaryInteger>(_: Integer.Type) -> Integer? {
    switch self {
    case .integer(let value): Integer(exactly: value)
    case .largeInteger(let value): Integer(exactly: value)
    case .double(let value): Integer(exactly: value)
    default: nil
    }
  }

  /// What sort of value this is, for messages. It leaves out the value, which may be a secret.
  var kind: String {
    switch self {
    case .null: "null"
    case .bool: "a Boolean"
    case .integer, .largeInteger, .double: "a number"
    case .string: "a string"
    case .array: "an array"
    case .object: "an object"
    }
  }
}
