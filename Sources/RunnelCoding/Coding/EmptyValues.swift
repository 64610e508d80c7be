/// Makes a value of a type from nothing, by answering its `init(from:)` with zero, `""`, `false`, an
/// empty collection, an enum's first case, or a struct of those.
package final class EmptyValues {
  /// Text that a `UUID` and a `URL` both accept, as neither accepts an empty string.
  private static let zeroUUID = "00000000-0000-0000-0000-000000000000"

  /// Whether the values are only shown, as a recording's are. Then an id or a URL may be made up.
  /// Otherwise neither is, and an enum whose first case needs one takes a later case.
  private let isForDisplay: Bool

  /// The types whose empty values are being made, outermost first.
  private var unfinished: [ObjectIdentifier] = []

  package init(isForDisplay: Bool) {
    self.isForDisplay = isForDisplay
  }

  package func make<Value: Decodable>(at part: Part) throws -> Value {
    if !isForDisplay, part.key?.stringValue == "id" {
      throw DecodingError.refusal("an id is never made up", at: part.path)
    }
    if let value = try knownValue(Value.self, traits: part.decoder.traits) { return value }
    // The count stops a generic type that contains ever larger versions of itself.
    guard !unfinished.contains(ObjectIdentifier(Value.self)), unfinished.count < 32 else {
      throw DecodingError.refusal(
        "\(Value.self) contains itself, so it has no empty value", at: part.path)
    }
    unfinished.append(ObjectIdentifier(Value.self))
    defer { unfinished.removeLast() }

    let source = part.source(for: Value.self)
    repeat {
      if let value = try? Value(from: source) { return value }
      source.cases.chosen += 1
    } while !isForDisplay && source.cases.chosen < source.cases.count
    if let value = firstCase(of: Value.self) ?? placeholder(Value.self) { return value }
    throw DecodingError.refusal("\(Value.self) has no empty value", at: part.path)
  }

  /// The empty value of a type that would turn down zeros and empty strings.
  private func knownValue<Value: Decodable>(_: Value.Type, traits: TraitsTable) throws -> Value? {
    if let scalar = traits[Value.self].scalar { return scalar.empty as? Value }
    if let vector = Value.self as? any SIMD.Type { return vector.init() as? Value }
    let greenwich: JSONValue = ["identifier": "GMT"]
    let json: JSONValue? =
      switch traits[Value.self].foundationType {
      case .timeZone: greenwich
      case .calendar:
        [
          "identifier": "gregorian", "timeZone": greenwich, "firstWeekday": 1,
          "minimumDaysInFirstWeek": 1,
        ]
      case .url where isForDisplay: ["relative": .string(Self.zeroUUID)]
      default: nil
      }
    return try json.map { try JSONValueDecoder().decode(Value.self, from: $0) }
  }

  /// The first of a few single values that the type accepts.
  private func placeholder<Value: Decodable>(_: Value.Type) -> Value? {
    let decoder = JSONValueDecoder()
    if isForDisplay, let value = try? decoder.decode(Value.self, from: .string(Self.zeroUUID)) {
      return value
    }
    // An enum that is stored as its raw value, as an `@objc` one is, can only be searched.
    guard Value.self is any RawRepresentable.Type else { return nil }
    return (1...1000).lazy.compactMap { try? decoder.decode(Value.self, from: .integer($0)) }.first
  }
}

extension Source {
  /// The key of the case that an enum's empty value should have, if `Key` lists an enum's cases.
  func chosenCase<Key: CodingKey>(among _: Key.Type) -> Key? {
    guard let first = firstCase(of: Key.self) else { return nil }
    guard MemoryLayout<Key?>.size == 1, MemoryLayout<Key>.size == 1 else { return first }
    // Swift stores `nil` as the position after the last case.
    cases.count = Int(unsafeBitCast(Key?.none, to: UInt8.self))
    guard cases.chosen > 0, cases.chosen < cases.count else { return first }
    return unsafeBitCast(UInt8(cases.chosen), to: Key.self)
  }
}

/// The first case of an enum that has no payloads, or `nil` for a type that isn't known to be one.
private func firstCase<Value>(of _: Value.Type) -> Value? {
  if let iterable = Value.self as? any CaseIterable.Type { return iterable.firstCase as? Value }
  // Swift stores such an enum as the position of its case, in as few bytes as that needs. An `@objc`
  // enum stores its raw value instead, which need not be zero for any case.
  let size = MemoryLayout<Value>.size
  guard size <= 2, (Value.self as? any RawRepresentable.Type)?.rawSize != size else { return nil }
  let value = withUnsafeBytes(of: UInt16.zero) { $0.load(as: Value.self) }
  return Mirror(reflecting: value).displayStyle == .enum ? value : nil
}

extension CaseIterable {
  fileprivate static var firstCase: Self? { allCases.first }
}

extension RawRepresentable {
  fileprivate static var rawSize: Int { MemoryLayout<RawValue>.size }
}
