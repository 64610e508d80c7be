import Runnel

/// Finds the saved types whose new properties would have no default.
///
/// At the first save most lists are empty, so the survey walks types, and not only values. It runs each
/// `init(from:)` on nothing, once for each case of an enum, and follows what that asks for. Encoding the
/// state then shows the types that only a value leads to, such as the payloads beside a "type" key.
final class DefaultsSurvey: DecodingDelegate, EncodingShortcut {
  /// A value of a type that needs a default instance. Only its shape may be shown.
  struct Sample {
    let type: Any.Type
    let value: Any
    /// The properties that are encoded but never decoded, as a constant with a value is.
    let constants: Set<String>
  }

  /// What one conformance asked for.
  private final class Requests {
    var keys: [(keys: any CodingKey.Type, source: Source)] = []
    var names: Set<String> = []
  }

  /// It stops a generic type that contains ever larger versions of itself.
  private static let depthLimit = 64

  /// How many values of one type are encoded, unless some type couldn't be walked to its end.
  private static let valueLimit = 16

  private let defaults: Defaults
  private let traits: TraitsTable
  /// Each type that was walked at a place with no defaults, with the types that had instances there.
  private var walked: Set<[ObjectIdentifier]> = []
  private var met: Set<ObjectIdentifier> = []
  /// The keys that each type decodes, for the types that lack an instance.
  private var lacking: [(type: any Decodable.Type, names: Set<String>)] = []
  private var values: [ObjectIdentifier: Any] = [:]
  private var valueCounts: [ObjectIdentifier: Int] = [:]
  private var hasUnfinishedWalk = false
  private var depth = 0

  init(defaults: Defaults, traits: TraitsTable) {
    self.defaults = defaults
    self.traits = traits
  }

  func samplesWithoutDefaults<Value: Codable>(in value: Value) -> [Sample] {
    walk(Value.self, at: makeDecoder().root(.null))
    let encoder = JSONValueEncoder(writesTags: true, traits: traits)
    encoder.shortcut = self
    _ = try? encoder.encode(value)
    return lacking.compactMap { lack in
      let type: any Decodable.Type = lack.type
      return sample(of: type, decoding: lack.names)
    }
  }

  // MARK: Walking types

  func decode<Value: Decodable>(_ part: Part) throws -> Value {
    note(part, of: Value.self)
    guard let value: Value = emptyValue() else { throw part.missing }
    return value
  }

  func value<Value: Decodable>(forAbsent part: Part, among members: [String: JSONValue]) -> Value? {
    note(part, of: Value.self)
    return nil
  }

  func object(at source: Source, keyedBy keys: any CodingKey.Type) -> JSONValue {
    if source.role != .nested { (source.note as? Requests)?.keys.append((keys, source)) }
    return source.json
  }

  private func note(_ part: Part, of type: any Decodable.Type) {
    if let key = part.key { (part.container.note as? Requests)?.names.insert(key.stringValue) }
    walk(type, at: part)
  }

  private func walk<Value: Decodable>(_: Value.Type, at part: Part) {
    let own = traits[Value.self]
    guard own.scalar == nil, own.omission == nil, depth < Self.depthLimit else { return }
    depth += 1
    defer { depth -= 1 }
    met.insert(ObjectIdentifier(Value.self))
    let source = part.source(for: Value.self)
    if let wrapped = (Value.self as? any NilHolder.Type)?.wrappedType
      ?? (Value.self as? any PropertyWrapping.Type)?.wrappedType
    {
      guard let wrapped = wrapped as? any Decodable.Type else { return }
      return walk(wrapped, at: Part(container: source, key: nil))
    }
    for type in (Value.self as? any Salvageable.Type)?.rowTypes ?? [] {
      walk(type, at: Part(container: source, key: IndexKey(intValue: 0)))
    }
    guard !own.isLibrary else { return }

    let isSupplied = defaults.suppliesProperties(at: source)
    let suppliers = Set(
      source.lineage.map(\.owner).filter(defaults.isSupplier).map { ObjectIdentifier($0) })
    let isFirst = walked.insert(
      [ObjectIdentifier(Value.self)] + (isSupplied ? [ObjectIdentifier(Never.self)] : [])
        + suppliers.sorted()
    ).inserted
    // A type may be supplied at several places, with other parts missing at each.
    guard isFirst || isSupplied && !source.isInCollection else { return }
    let requests = Requests()
    source.note = requests
    repeat {
      _ = try? Value(from: source)
      source.cases.chosen += 1
    } while source.cases.chosen < source.cases.count
    if emptyValue() as Value? == nil { hasUnfinishedWalk = true }
    let opened = requests.keys
    // The requests hold their sources, which hold the requests.
    requests.keys = []

    var hasOwnKeys = false
    for (keys, source) in opened where !keys.acceptsAnyName && !traits[keys].isLibrary {
      let payload =
        traits.areForeign(keys, to: Value.self) ? payload(keyedBy: keys, of: Value.self) : nil
      if let payload = payload as? any Decodable.Type {
        walk(payload, at: Part(container: source, key: nil))
      } else {
        hasOwnKeys = true
      }
    }
    if hasOwnKeys, !isSupplied, !lacking.contains(where: { $0.type == Value.self }) {
      lacking.append((Value.self, requests.names))
    }
  }

  private func payload<Value: Decodable>(keyedBy keys: any CodingKey.Type, of _: Value.Type)
    -> Any.Type?
  {
    guard let value = (emptyValue() as Value?) ?? values[ObjectIdentifier(Value.self)] as? Value,
      let payload = traits.search(value, forDeclarerOf: keys), payload.type != Value.self
    else { return nil }
    return payload.type
  }

  // MARK: Walking the state

  func encode<Value: Encodable>(
    _ value: Value, in parent: Draft?, at key: (any CodingKey)?, with encoder: JSONValueEncoder
  ) throws -> JSONValue {
    let own = traits[Value.self]
    if !own.isLibrary {
      let type = ObjectIdentifier(Value.self)
      valueCounts[type, default: 0] += 1
      if values[type] == nil { values[type] = value }
      guard hasUnfinishedWalk || valueCounts[type, default: 0] <= Self.valueLimit else {
        return .null
      }
    }
    let json = try encoder.encodeByTraits(value, in: parent, at: key)
    guard let parent, !own.isLibrary else { return json }
    for type in [Value.self] + own.payloads.values.compactMap({ $0?.type })
    where met.insert(ObjectIdentifier(type)).inserted {
      guard let type = type as? any Decodable.Type else { continue }
      let container = Source(
        decoder: makeDecoder(), json: .null, parent: parent.parent, key: parent.key,
        owner: parent.owner, role: parent.role)
      walk(type, at: Part(container: container, key: key))
    }
    return json
  }

  // MARK: Making values

  private func makeDecoder() -> JSONValueDecoder {
    JSONValueDecoder(
      .formatTwo, traits: traits, emptyValues: EmptyValues(isForDisplay: true), delegate: self)
  }

  private func emptyValue<Value: Decodable>() -> Value? {
    if let value: Value = defaults.emptyValue(makingUpIDs: true) { return value }
    // Only this way tries the later cases of an enum whose first contains itself.
    return defaults.emptyValue(makingUpIDs: false)
  }

  /// It is `nil` for an enum, which has no stored property to gain.
  private func sample<Value: Decodable>(of _: Value.Type, decoding names: Set<String>) -> Sample? {
    let empty: Value? = emptyValue()
    guard let value = empty ?? values[ObjectIdentifier(Value.self)] as? Value,
      Mirror(reflecting: value).displayStyle != .enum
    else { return nil }
    // With no empty value, the conformance may have stopped before it asked for every key.
    let encoder = JSONValueEncoder(writesTags: true, traits: traits)
    let encoded = (empty as? any Encodable).flatMap { try? encoder.encode($0) }
    let constants = Set(encoded?.object?.appKeys ?? []).subtracting(names)
    return Sample(type: Value.self, value: value, constants: constants)
  }
}
