/// Turns an `Encodable` value into JSON. Every type is coded by its own conformance, on the caller's
/// thread, so the conformance may be isolated.
package struct JSONValueEncoder {
  package var userInfo: [CodingUserInfoKey: Any] = [:]

  /// A value that is nested deeper than this is refused.
  package var depthLimit = JSONLimits().depth

  /// Hears of each object once it is whole.
  var onObject: ((ObjectShape, [String: JSONValue]) -> Void)?

  private var standIn: ((Any) -> JSONValue)?

  package init() {}

  package func encode<Value: Encodable>(_ value: Value) throws -> JSONValue {
    try encode(value, at: .root)
  }

  /// Encodes only the first level of a value, with what `standIn` gives in place of each part.
  package func encode<Value: Encodable>(
    _ value: Value, standIn: @escaping (Any) -> JSONValue
  ) throws -> JSONValue {
    var encoder = self
    encoder.standIn = standIn
    let draft = Draft(encoder: encoder, owner: Value.self, path: .root)
    try value.encode(to: draft)
    return draft.finish()
  }

  fileprivate func encode<Value: Encodable>(
    _ value: Value, at path: @autoclosure () -> CodingPath
  ) throws -> JSONValue {
    if let standIn { return standIn(value) }
    if let scalar = JSONValue(scalar: value) { return scalar }
    let draft = Draft(encoder: self, owner: Value.self, path: path())
    guard draft.path.depth < depthLimit else {
      let reason = "it is nested more than \(depthLimit) deep"
      throw EncodingError.invalidValue(value, .init(codingPath: [], debugDescription: reason))
    }
    try value.encode(to: draft)
    let json = draft.finish()
    guard case .array(let elements) = json, let unordered = Value.self as? any Unordered.Type
    else { return json }
    return .array(unordered.sorted(elements))
  }
}

/// A collection that encodes itself as an array, in an order that differs from run to run.
private protocol Unordered {
  /// How many elements of the array make one entry.
  static var entryLength: Int { get }
}

extension Set: Unordered { fileprivate static var entryLength: Int { 1 } }
extension Dictionary: Unordered { fileprivate static var entryLength: Int { 2 } }

extension Unordered {
  static func sorted(_ elements: [JSONValue]) -> [JSONValue] {
    stride(from: 0, to: elements.count, by: entryLength)
      .map { (start: $0, text: elements[$0].description) }
      .sorted { $0.text < $1.text }
      .flatMap { elements[$0.start...].prefix(entryLength) }
  }
}

/// A value that is being encoded.
private final class Draft: Encoder, SingleValueEncodingContainer {
  let encoder: JSONValueEncoder
  let owner: Any.Type
  let path: CodingPath
  var members: [String: JSONValue] = [:]
  var elements: [JSONValue] = []
  private var single: JSONValue?
  private var isArray = false
  private var shape: ObjectShape?
  /// Containers that were handed out, and may be written to until this value is finished.
  private var nested: [String: Draft] = [:]

  init(encoder: JSONValueEncoder, owner: Any.Type, path: CodingPath) {
    self.encoder = encoder
    self.owner = owner
    self.path = path
  }

  var codingPath: [any CodingKey] { path.keys }
  var userInfo: [CodingUserInfoKey: Any] { encoder.userInfo }

  func container<Key: CodingKey>(keyedBy: Key.Type) -> KeyedEncodingContainer<Key> {
    shape = ObjectShape(owner: owner, keys: Key.self)
    return KeyedEncodingContainer(ObjectDraft(draft: self))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    isArray = true
    return ArrayDraft(draft: self)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer { self }
  func encodeNil() { single = .null }
  func encode(_ value: some Encodable) throws { single = try encoder.encode(value, at: path) }

  func nest(at key: any CodingKey) -> Draft {
    if let draft = nested[key.stringValue] { return draft }
    let draft = Draft(encoder: encoder, owner: owner, path: path.appending(key))
    nested[key.stringValue] = draft
    return draft
  }

  func finish() -> JSONValue {
    if let single { return single }
    for (key, draft) in nested {
      if isArray, let index = Int(key) {
        elements[index] = draft.finish()
      } else {
        members[key] = draft.finish()
      }
    }
    if isArray { return .array(elements) }
    if let shape { encoder.onObject?(shape, members) }
    return .object(members)
  }
}

private struct ObjectDraft<Key: CodingKey>: KeyedEncodingContainerProtocol {
  let draft: Draft
  var codingPath: [any CodingKey] { draft.codingPath }

  func encodeNil(forKey key: Key) { draft.members[key.stringValue] = .null }

  func encode(_ value: some Encodable, forKey key: Key) throws {
    let json = try draft.encoder.encode(value, at: draft.path.appending(key))
    draft.members[key.stringValue] = json
  }

  func nestedContainer<Nested: CodingKey>(
    keyedBy keys: Nested.Type, forKey key: Key
  ) -> KeyedEncodingContainer<Nested> {
    draft.nest(at: key).container(keyedBy: keys)
  }

  func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
    draft.nest(at: key).unkeyedContainer()
  }

  func superEncoder() -> any Encoder { draft.nest(at: SuperKey.super) }
  func superEncoder(forKey key: Key) -> any Encoder { draft.nest(at: key) }
}

private struct ArrayDraft: UnkeyedEncodingContainer {
  let draft: Draft
  var codingPath: [any CodingKey] { draft.codingPath }
  var count: Int { draft.elements.count }

  func encodeNil() { draft.elements.append(.null) }

  func encode(_ value: some Encodable) throws {
    let json = try draft.encoder.encode(value, at: draft.path.appending(IndexKey(intValue: count)))
    draft.elements.append(json)
  }

  func nestedContainer<Key: CodingKey>(keyedBy keys: Key.Type) -> KeyedEncodingContainer<Key> {
    superEncoder().container(keyedBy: keys)
  }

  func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer {
    superEncoder().unkeyedContainer()
  }

  func superEncoder() -> any Encoder {
    encodeNil()
    return draft.nest(at: IndexKey(intValue: count - 1))
  }
}
