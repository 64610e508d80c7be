/// The properties that a conformance has decoded, kept in case it must be run again.
final class Memo {
  private struct Key: Hashable {
    let name: String?
    let type: ObjectIdentifier

    init(_ part: Part, _ type: Any.Type) {
      name = part.key?.stringValue
      self.type = ObjectIdentifier(type)
    }
  }

  private struct Property {
    let json: JSONValue?
    let value: Any
    var start, end: RepairLog.Mark
    /// The log's entries between the two marks, once the run has ended.
    var entries: [RepairLog.Entry] = []
  }

  private var ofThisRun: [(key: Key, property: Property)] = []
  private var ofEarlierRuns: [Key: Property] = [:]
  /// The memos of the parts that failed, which a later run may expose.
  private var inner: [Key: Memo] = [:]

  func add<Value>(
    _ value: Value, of part: Part, repairs start: RepairLog.Mark, _ end: RepairLog.Mark
  ) {
    let property = Property(json: part.json, value: value, start: start, end: end)
    ofThisRun.append((Key(part, Value.self), property))
  }

  /// Call it before the log is undone.
  func endRun(keeping log: RepairLog) {
    for (key, var property) in ofThisRun {
      property.entries = log.entries(from: property.start, to: property.end)
      ofEarlierRuns[key] = property
    }
    ofThisRun = []
  }

  /// What an earlier run decoded from the same JSON. Its repairs are logged again.
  func reuse<Value>(for part: Part, log: RepairLog) -> Value? {
    guard !ofEarlierRuns.isEmpty,
      let property = ofEarlierRuns.removeValue(forKey: Key(part, Value.self)),
      property.json == part.json, let value = property.value as? Value
    else { return nil }
    let start = log.mark
    log.redo(property.entries, from: property.start, to: property.end)
    add(value, of: part, repairs: start, log.mark)
    return value
  }

  func keep(_ memo: Memo, for part: Part, of type: Any.Type) {
    inner[Key(part, type)] = memo
  }

  func takeMemo(for part: Part, of type: Any.Type) -> Memo? {
    inner.isEmpty ? nil : inner.removeValue(forKey: Key(part, type))
  }
}
