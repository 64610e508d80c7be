/// Gives a new optional property its default, where `Codable` would give it `nil`.
///
/// A snapshot lists the properties that were `nil`, so one that is neither saved nor listed is new,
/// unless its type leaves it out by hand. To tell, the value is decoded with `nil` and encoded again.
/// If the property is listed now, it would have been listed then.
final class NewOptionals {
  /// A missing optional property. What a conformance makes of it may depend on the other keys.
  struct Absence: Hashable {
    let shape: ObjectShape
    let key: String
    let savedKeys: Set<String>
  }

  private let defaults: Defaults
  private let log: RepairLog
  private var isNew: [Absence: Bool] = [:]

  init(defaults: Defaults, log: RepairLog) {
    self.defaults = defaults
    self.log = log
  }

  /// The value of an optional property that isn't among an object's members.
  func value<Value: Decodable>(for part: Part, among members: [String: JSONValue]) -> Value? {
    guard part.decoder.dialect == .formatTwo, let key = part.key, let shape = part.shape,
      members.savedValue(forKey: key.stringValue) == nil
    else { return nil }
    let absence = Absence(shape: shape, key: key.stringValue, savedKeys: Set(members.keys))
    guard isNew[absence] != false, let known: Value? = defaults.knownValue(for: part), let known
    else { return nil }
    if isNew[absence] == true {
      log.noteFilling(of: part, isGuess: false)
      return known
    }
    part.container.attempt?.absences.append(absence)
    return nil
  }

  /// Whether any of the properties that a value was decoded without turns out to be new.
  @inline(__always)
  func findsAny(among absences: [Absence], in value: some Decodable) -> Bool {
    !absences.isEmpty && judge(absences, by: value as? any Encodable)
  }

  private func judge(_ absences: [Absence], by value: (any Encodable)?) -> Bool {
    let observer = NilKeys()
    let encoder = JSONValueEncoder(writesTags: true)
    encoder.observer = observer
    if let value { _ = try? encoder.encode(value) { _ in .null } }
    for absence in absences {
      isNew[absence] = observer.keys[absence.shape]?.contains(absence.key) == true
    }
    return absences.contains { isNew[$0] == true }
  }
}

/// Gathers the properties that are encoded as `nil`.
private final class NilKeys: EncodingObserver {
  private(set) var keys: [ObjectShape: [String]] = [:]

  func didWrite(_ members: [String: JSONValue], at draft: Draft, keyedBy keys: any CodingKey.Type) {
    self.keys[ObjectShape(owner: draft.owner, keys: keys), default: []] += members.nilKeys
  }
}
