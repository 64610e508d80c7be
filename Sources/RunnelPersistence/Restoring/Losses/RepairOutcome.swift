/// What a log of repairs comes to. The repairs inside a place that was lost count for nothing.
struct RepairOutcome {
  /// The first of the repairs that are reported together, and their number.
  struct Summary {
    fileprivate var number: Int
    var entry: RepairLog.Entry
    var count: Int
  }

  /// What the restored value should hold: the saved state, migrated, and without what is known to be
  /// lost. A lost element leaves a `null`, so that the others keep their indices.
  private(set) var expected: JSONValue
  private(set) var lost = LostValues()
  private(set) var summaries: [RepairLog.Topic: Summary] = [:]
  private(set) var hasMigrated = false

  private let entries: [RepairLog.Entry]

  init(of log: RepairLog, on saved: JSONValue) {
    (entries, expected) = (log.entries, saved)
    // In this order, a place's own entries come first, and those of each of its parts are together.
    let order = entries.indices.sorted { [entries] one, other in
      var depth = 0
      while let step = entries[one][depth], step == entries[other][depth] { depth += 1 }
      guard let step = entries[one][depth] else { return entries[other][depth] != nil }
      return entries[other][depth].map { step < $0 } ?? false
    }
    expected = apply(order[...], to: saved, depth: 0) ?? .null
  }

  /// The error of the first value that was lost.
  var firstError: (any Error)? {
    for summary in summaries.values.sorted(by: { $0.number < $1.number }) {
      if case .lost(let error) = summary.entry.repair.action { return error }
    }
    return nil
  }

  private mutating func apply(_ numbers: ArraySlice<Int>, to saved: JSONValue?, depth: Int)
    -> JSONValue?
  {
    let own = numbers.prefix { entries[$0][depth] == nil }
    if let loss = own.last(where: { entries[$0].repair.isLoss }) {
      count(loss)
      if let saved, saved.omission == nil { lost.add(saved, at: entries[loss].path) }
      return nil
    }
    let json = own.reduce(saved) { applyOwn($1, to: $0) }
    var inner = numbers[own.endIndex...]
    guard !inner.isEmpty else { return json }
    var (elements, members) = (json?.array, json?.object)
    while let first = inner.first, let step = entries[first][depth] {
      let group = inner.prefix { entries[$0][depth] == step }
      inner = inner[group.endIndex...]
      if case .index(let index) = step, let element = elements?.dropFirst(index).first {
        elements?[index] = apply(group, to: element, depth: depth + 1) ?? .null
      } else {
        let key = Tag.escape(step.name ?? "")
        let member = apply(group, to: members?[key], depth: depth + 1)
        members?[key] = member
      }
    }
    return members.map(JSONValue.object) ?? elements.map(JSONValue.array) ?? json
  }

  private mutating func applyOwn(_ number: Int, to json: JSONValue?) -> JSONValue? {
    count(number)
    switch entries[number].repair.action {
    case .migrated(let migrated):
      hasMigrated = true
      return migrated
    case .migratedShare(let keys, let members):
      hasMigrated = true
      return .object((json?.object ?? [:]).replacing(keys, with: members))
    default:
      return json
    }
  }

  private mutating func count(_ number: Int) {
    guard let topic = entries[number].repair.topic else { return }
    var summary = summaries[topic] ?? Summary(number: number, entry: entries[number], count: 0)
    if number < summary.number { (summary.number, summary.entry) = (number, entries[number]) }
    summary.count += 1
    summaries[topic] = summary
  }
}
