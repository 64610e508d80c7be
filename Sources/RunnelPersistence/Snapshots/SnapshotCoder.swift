/// Turns a value into a snapshot, and a snapshot of any earlier version into a value.
@MainActor
package struct SnapshotCoder<Value: Codable> {
  private let migratable = Value.self as? any Migratable.Type
  private let migrations: [Migration]

  package init() {
    migrations = migratable?.migrations ?? []
  }

  private var version: Int { migrations.count + 1 }

  package func snapshot(of value: Value) throws(SnapshotProblem) -> [UInt8] {
    try envelope(of: value).bytes()
  }

  /// The part of making a snapshot that runs the app's code.
  func envelope(of value: Value) throws(SnapshotProblem) -> Envelope {
    do {
      return Envelope(version: version, state: try JSONValueEncoder().encode(value))
    } catch {
      throw .notSaved(SnapshotProblem.reason(for: error), error: error)
    }
  }

  /// The value in a snapshot, and the ways in which it may not be what was saved.
  package func restore(
    _ bytes: [UInt8], initial: Value
  ) throws(SnapshotProblem) -> (value: Value, problems: [SnapshotProblem]) {
    let state = try migrate(Envelope(bytes: bytes))
    let filler = GapFiller(initial: initial, instances: migratable?.defaultInstances ?? [])
    let value: Value
    do {
      value = try filler.decode(state)
    } catch {
      throw .notRestored(
        .incompatible, SnapshotProblem.reason(for: error),
        fix: "If the state's shape has changed, add to `Migratable.migrations` of \(Value.self).",
        error: error)
    }
    let missing = filler.emptied.map { gap in
      SnapshotProblem(
        .missingDefault,
        "The saved state lacks \(gap.path), whose default isn't known, so it was given an empty value.",
        fix: "Add an instance of \(gap.owner) to `Migratable.defaultInstances` of \(Value.self).")
    }
    return (value, missing + droppedProperties(of: state, in: value))
  }

  private func migrate(_ envelope: Envelope) throws(SnapshotProblem) -> JSONValue {
    guard envelope.version <= version else {
      throw .notRestored(
        .newerVersion, "it has version \(envelope.version), and the app has version \(version)")
    }
    var state = envelope.state
    for old in envelope.version..<version {
      do {
        try migrations[old - 1](&state)
      } catch {
        throw .notRestored(
          .migrationFailed,
          "the migration from version \(old) failed (\(SnapshotProblem.reason(for: error)))",
          error: error)
      }
    }
    return state
  }

  /// `Codable` ignores a key that it doesn't know, so a renamed property would vanish unseen.
  private func droppedProperties(of saved: JSONValue, in value: Value) -> [SnapshotProblem] {
    guard let kept = try? envelope(of: value).state, kept != saved else { return [] }
    var paths: Set<String> = []
    saved.collectPaths(missingFrom: kept, under: "", into: &paths)
    guard !paths.isEmpty else { return [] }
    let list = paths.sorted().prefix(5).map { $0.drop { $0 == "." } }.joined(separator: ", ")
    let others = paths.count > 5 ? " and \(paths.count - 5) more" : ""
    return [
      SnapshotProblem(
        .droppedProperties,
        "The saved state was restored without \(list)\(others), which \(Value.self) doesn't have.",
        fix: "Rename or remove each in `Migratable.migrations`.")
    ]
  }
}

extension JSONValue {
  fileprivate func collectPaths(
    missingFrom other: JSONValue, under path: String, into paths: inout Set<String>
  ) {
    switch (self, other) {
    case (.object(let members), .object(let others)):
      for (key, member) in members where member != .null {
        if let other = others[key] {
          member.collectPaths(missingFrom: other, under: "\(path).\(key)", into: &paths)
        } else {
          paths.insert("\(path).\(key)")
        }
      }
    case (.array(let elements), .array(let others)) where elements.count == others.count:
      for (element, other) in zip(elements, others) {
        element.collectPaths(missingFrom: other, under: path + "[]", into: &paths)
      }
    default:
      break
    }
  }
}
