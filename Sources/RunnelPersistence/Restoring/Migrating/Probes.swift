/// A decoder that stops a conformance at its first request, to see which keys it asks for.
struct KeysProbe: Decoder {
  private struct Stop: Error {
    var keys: (any CodingKey.Type)?
  }

  let codingPath: [any CodingKey] = []
  let userInfo: [CodingUserInfoKey: Any] = [:]

  /// It is `nil` if the type first asks for a single value or an array.
  static func firstKeys(of type: Any.Type) -> (any CodingKey.Type)? {
    do {
      _ = try (type as? any Decodable.Type)?.init(from: KeysProbe())
      return nil
    } catch {
      return (error as? Stop)?.keys
    }
  }

  func container<Key: CodingKey>(keyedBy _: Key.Type) throws -> KeyedDecodingContainer<Key> {
    throw Stop(keys: Key.self)
  }

  func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw Stop() }
  func singleValueContainer() throws -> any SingleValueDecodingContainer { throw Stop() }
}

/// Decodes what it can, and gives the rest empty values. The result only shows which types it holds.
final class LenientDecoding: DecodingDelegate {
  static func value<Value: Decodable>(of part: Part) -> Value? {
    let decoder = JSONValueDecoder(
      part.decoder.dialect, traits: part.decoder.traits, delegate: LenientDecoding())
    return try? decoder.decode(Value.self, from: part.json ?? .null)
  }

  func decode<Value: Decodable>(_ part: Part) throws -> Value {
    if let value = try? part.read() as Value { return value }
    let decoder = JSONValueDecoder(
      .formatTwo, traits: part.decoder.traits, emptyValues: EmptyValues(isForDisplay: true))
    return try decoder.decode(Value.self, from: .null)
  }
}
