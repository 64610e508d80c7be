// A value that was saved with no version has only its shape to say which migrations it has had.

extension Migrator {
  /// The value after the fewest migrations that make it fit best, or `nil` if it fits best as it is.
  ///
  /// So a rename is run, and a change of units isn't, since that would be run again at every launch.
  func bestFit(for json: JSONValue, as type: Any.Type) -> JSONValue? {
    guard let decodable = type as? any Decodable.Type else { return nil }
    var best: (json: JSONValue?, fit: Fit) = (nil, fit(of: json, as: decodable))
    guard best.fit != Fit(repairCount: 0, keptCount: json.appKeys.count) else { return nil }
    for version in (1..<(traits[type].version ?? 1)).reversed() {
      guard let migrated = try? migrations.migrate(json, of: type, from: version) else { continue }
      let fit = fit(of: migrated, as: decodable)
      if fit.isBetter(than: best.fit) { best = (migrated, fit) }
    }
    return best.json
  }

  private func fit<Value: Decodable>(of json: JSONValue, as _: Value.Type) -> Fit {
    let mender = Mender(
      defaults: Defaults(initial: nil, traits: traits) { _ in [] }, migrations: migrations)
    let part = JSONValueDecoder(.formatTwo, traits: traits, delegate: mender).root(json)
    let attempt = Attempt(of: traits[Value.self], at: part, isExposed: true, marks: nil)
    guard let value = try? mender.run(attempt, on: part) as Value else {
      return Fit(repairCount: .max, keptCount: 0)
    }
    let encoder = JSONValueEncoder(writesTags: true, traits: traits, unsaved: .marked)
    let again = (value as? any Encodable).flatMap { try? encoder.encode($0) }
    return Fit(
      repairCount: mender.log.repairCount,
      keptCount: Set(json.appKeys).intersection(again?.appKeys ?? []).count)
  }
}

/// How well a saved value fits a type.
private struct Fit: Equatable {
  let repairCount: Int
  /// How many of its members the type has.
  let keptCount: Int

  func isBetter(than other: Fit) -> Bool {
    repairCount == other.repairCount ? keptCount > other.keptCount : repairCount < other.repairCount
  }
}

extension JSONValue {
  fileprivate var appKeys: [String] { object?.appKeys ?? [] }

  /// Whether JSON of format 1 decodes with no repair and no loss.
  func fitsExactly(_ type: Any.Type) -> Bool {
    guard let type = type as? any Decodable.Type,
      let value = try? JSONValueDecoder(.formatOne).decode(type, from: self) as? any Encodable,
      let again = try? JSONValueEncoder(writesTags: true, unsaved: .encoded).encode(value)
    else { return false }
    return LossCheck(saved: self, restored: again).places.isEmpty
  }

  /// Whether something here is `null` in `other`, which is what running a rename twice does.
  func isErased(in other: JSONValue) -> Bool {
    switch (self, other) {
    case (.null, _): false
    case (_, .null): true
    case (.array(let own), .array(let others)): zip(own, others).contains { $0.isErased(in: $1) }
    case (.object(let own), .object(let others)):
      own.contains { key, member in others[key].map(member.isErased) ?? false }
    default: false
    }
  }
}
