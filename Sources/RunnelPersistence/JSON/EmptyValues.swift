extension JSONValueDecoder {
  /// Text that a `UUID` and a `URL` both accept, as neither accepts an empty string.
  private static let zeroUUID = "00000000-0000-0000-0000-000000000000"

  /// Makes a value of a type from nothing, by answering its `init(from:)` with empty values.
  func emptyValue<Value: Decodable>(at path: CodingPath) throws -> Value {
    if Value.self == String.self, let value = emptyString as? Value { return value }
    if let value = (Value.self as? any JSONScalar.Type)?.empty as? Value { return value }
    // The count stops a generic type that contains ever larger versions of itself.
    guard !emptying.contains(ObjectIdentifier(Value.self)), emptying.count < 32 else {
      let reason = "\(Value.self) contains itself, so it has no empty value"
      throw DecodingError.valueNotFound(
        Value.self, .init(codingPath: path.keys, debugDescription: reason))
    }
    var source = Source(decoder: self, json: .null, owner: Value.self, path: path)
    source.decoder.emptying.append(ObjectIdentifier(Value.self))
    source.decoder.emptyString = ""
    do {
      return try Value(from: source)
    } catch DecodingError.dataCorrupted {
      // The type turned down what it was given. Any other error is from a part that has been tried.
      source.decoder.emptyString = Self.zeroUUID
      if let value = firstCase(of: Value.self) ?? (try? Value(from: source)) { return value }
      let reason = "\(Value.self) has no empty value"
      throw DecodingError.valueNotFound(
        Value.self, .init(codingPath: path.keys, debugDescription: reason))
    }
  }
}

/// The first case of an enum that has no payloads, or `nil` for a type that isn't known to be one.
func firstCase<Value>(of _: Value.Type) -> Value? {
  if let iterable = Value.self as? any CaseIterable.Type { return iterable.firstCase as? Value }
  // Swift stores such an enum as one byte, the position of its case. An `@objc` enum stores its raw
  // value instead, which need not be zero for any case.
  guard MemoryLayout<Value>.size == 1, (Value.self as? any RawRepresentable.Type)?.rawSize != 1
  else { return nil }
  let value = unsafeBitCast(UInt8.zero, to: Value.self)
  return Mirror(reflecting: value).displayStyle == .enum ? value : nil
}

extension CaseIterable {
  fileprivate static var firstCase: Self? { allCases.first }
}

extension RawRepresentable {
  fileprivate static var rawSize: Int { MemoryLayout<RawValue>.size }
}
