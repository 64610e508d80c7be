/// Turns JSON into a `Decodable` value, on the caller's thread.
package struct JSONValueDecoder {
  package var userInfo: [CodingUserInfoKey: Any] = [:]

  /// Whether a missing key, or `null` in place of something that isn't optional, gives an empty
  /// value: zero, `""`, `false`, an empty collection, an enum's first case, or a struct of those.
  package var fillsWithEmptyValues: Bool

  /// Asked for each missing key that a type requires.
  var fill: ((Gap) -> Gap.Filling?)?

  /// The types whose empty values are being made, outermost first.
  var emptying: [ObjectIdentifier] = []

  /// What stands for a string in an empty value.
  var emptyString = ""

  package init(fillsWithEmptyValues: Bool = false) {
    self.fillsWithEmptyValues = fillsWithEmptyValues
  }

  package func decode<Value: Decodable>(_: Value.Type, from json: JSONValue) throws -> Value {
    try decode(json, at: .root)
  }

  func decode<Value: Decodable>(
    _ json: JSONValue, at path: @autoclosure () -> CodingPath
  ) throws -> Value {
    if fillsWithEmptyValues, case .null = json { return try emptyValue(at: path()) }
    guard let scalar = Value.self as? any JSONScalar.Type else {
      return try Value(from: Source(decoder: self, json: json, owner: Value.self, path: path()))
    }
    guard let value = scalar.init(json: json) as? Value else {
      throw DecodingError.mismatch(Value.self, "\(Value.self)", found: json, at: path())
    }
    return value
  }
}

/// A key that a type requires and the JSON lacks. It is the underlying error of `keyNotFound`.
struct Gap: Error {
  enum Filling {
    case value(JSONValue)
    case empty
  }

  let owner: Any.Type
  let shape: ObjectShape
  let key: String
  let path: CodingPath
}

extension DecodingError {
  static func mismatch(
    _ type: Any.Type, _ name: String, found json: JSONValue, at path: CodingPath
  ) -> DecodingError {
    let context = Context(
      codingPath: path.keys, debugDescription: "expected \(name) but found \(json.kind)")
    return json == .null ? .valueNotFound(type, context) : .typeMismatch(type, context)
  }
}

/// A value that is being decoded.
struct Source: Decoder, SingleValueDecodingContainer {
  var decoder: JSONValueDecoder
  let json: JSONValue
  let owner: Any.Type
  let path: CodingPath

  var codingPath: [any CodingKey] { path.keys }
  var userInfo: [CodingUserInfoKey: Any] { decoder.userInfo }

  /// Whether there is nothing here, and an empty value is wanted.
  var isBlank: Bool { decoder.fillsWithEmptyValues && decodeNil() }

  func container<Key: CodingKey>(keyedBy: Key.Type) throws -> KeyedDecodingContainer<Key> {
    guard let members = isBlank ? [:] : json.object else {
      throw DecodingError.mismatch(owner, "an object", found: json, at: path)
    }
    return KeyedDecodingContainer(ObjectSource(source: self, members: members))
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
    guard let elements = isBlank ? [] : json.array else {
      throw DecodingError.mismatch(owner, "an array", found: json, at: path)
    }
    return ArraySource(source: self, elements: elements)
  }

  func singleValueContainer() -> any SingleValueDecodingContainer { self }
  func decodeNil() -> Bool { json == .null }
  func decode<Value: Decodable>(_: Value.Type) throws -> Value {
    try decoder.decode(json, at: path)
  }

  fileprivate func nested(_ json: JSONValue, at key: any CodingKey) -> Source {
    Source(decoder: decoder, json: json, owner: owner, path: path.appending(key))
  }
}

private struct ObjectSource<Key: CodingKey>: KeyedDecodingContainerProtocol {
  let source: Source
  let members: [String: JSONValue]

  var codingPath: [any CodingKey] { source.codingPath }

  var allKeys: [Key] {
    // An enum takes its case from the one key that is present.
    if source.isBlank, let first = firstCase(of: Key.self) { return [first] }
    return members.keys.sorted().compactMap(Key.init(stringValue:))
  }

  func contains(_ key: Key) -> Bool { members[key.stringValue] != nil }
  func decodeNil(forKey key: Key) throws -> Bool { try member(key).decodeNil() }

  func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
    try member(key).decode(type)
  }

  func nestedContainer<Nested: CodingKey>(
    keyedBy keys: Nested.Type, forKey key: Key
  ) throws -> KeyedDecodingContainer<Nested> {
    try member(key).container(keyedBy: keys)
  }

  func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
    try member(key).unkeyedContainer()
  }

  func superDecoder() throws -> any Decoder { try member(SuperKey.super) }
  func superDecoder(forKey key: Key) throws -> any Decoder { try member(key) }

  private func member(_ key: any CodingKey) throws -> Source {
    if let json = members[key.stringValue] { return source.nested(json, at: key) }
    var blank = source.nested(.null, at: key)
    if blank.isBlank { return blank }
    let shape = ObjectShape(owner: source.owner, keys: Key.self)
    let gap = Gap(owner: source.owner, shape: shape, key: key.stringValue, path: blank.path)
    switch source.decoder.fill?(gap) {
    case .value(let json): return source.nested(json, at: key)
    case .empty:
      blank.decoder.fillsWithEmptyValues = true
      return blank
    case nil:
      let reason = "'\(key.stringValue)' is missing"
      throw DecodingError.keyNotFound(
        key, .init(codingPath: codingPath, debugDescription: reason, underlyingError: gap))
    }
  }
}

private struct ArraySource: UnkeyedDecodingContainer {
  /// Types of a fixed length, such as ranges, read without asking for the end. This many elements
  /// are made up for them, so that one which reads until it fails still ends.
  private static let blankLength = 64

  let source: Source
  let elements: [JSONValue]
  var currentIndex = 0

  var codingPath: [any CodingKey] { source.codingPath }
  var count: Int? { elements.count }
  var isAtEnd: Bool { currentIndex >= elements.count }

  mutating func decodeNil() throws -> Bool {
    let isNil = try take { $0.decodeNil() }
    if !isNil { currentIndex -= 1 }
    return isNil
  }

  mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try take { try $0.decode(type) }
  }

  mutating func nestedContainer<Key: CodingKey>(
    keyedBy keys: Key.Type
  ) throws -> KeyedDecodingContainer<Key> {
    try take { try $0.container(keyedBy: keys) }
  }

  mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
    try take { try $0.unkeyedContainer() }
  }

  mutating func superDecoder() throws -> any Decoder { try take { $0 } }

  /// Moves on only if the element could be read.
  private mutating func take<Result>(_ read: (Source) throws -> Result) throws -> Result {
    guard !isAtEnd || source.isBlank && currentIndex < Self.blankLength else {
      throw DecodingError.valueNotFound(
        Result.self, .init(codingPath: codingPath, debugDescription: "the array is too short"))
    }
    let json = isAtEnd ? .null : elements[currentIndex]
    let result = try read(source.nested(json, at: IndexKey(intValue: currentIndex)))
    currentIndex += 1
    return result
  }
}
