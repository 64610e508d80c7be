// There is no `nil` literal, which would make `value == nil` mean two things for an optional value.

extension JSONValue: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByFloatLiteral, ExpressibleByStringInterpolation, ExpressibleByArrayLiteral,
  ExpressibleByDictionaryLiteral
{
  /// Creates a Boolean from a literal.
  public init(booleanLiteral value: Bool) { self = .bool(value) }

  /// Creates a whole number from a literal.
  public init(integerLiteral value: Int64) { self = .integer(value) }

  /// Creates a number from a literal.
  public init(floatLiteral value: Double) { self = .double(value) }

  /// Creates a string from a literal.
  public init(stringLiteral value: String) { self = .string(value) }

  /// Creates an array from a literal.
  public init(arrayLiteral elements: JSONValue...) { self = .array(elements) }

  /// Creates an object from a literal. Of two members with one key, the later wins.
  public init(dictionaryLiteral members: (String, JSONValue)...) {
    self = .object(Dictionary(members) { $1 })
  }
}
