/// What a store begins with, given what its storage held, and what that means for its first write.
@MainActor
struct Restoration<Value: Codable> {
  private(set) var value: Value
  private(set) var problems: [SnapshotProblem] = []
  private(set) var standing = SnapshotWriter.Standing()
  /// Whether the state came from the snapshot. If not, it is the initial state.
  private(set) var isRestored = false

  /// - Parameter encode: Makes the snapshot that a state would be saved as.
  init(
    of snapshot: Result<[UInt8]?, any Error>, initial: Value, coder: SnapshotCoder<Value>,
    encode: (Value) -> [UInt8]?
  ) {
    value = initial
    switch snapshot {
    case .failure(let error):
      // The snapshot may be sound, as on a phone that is still locked.
      problems = [.notRestored(.unreadable, SnapshotProblem.reason(for: error), error: error)]
      standing.mayBeBehind = true
    case .success(nil):
      standing.mayBeBehind = true
    case .success(let snapshot?):
      restore(snapshot, coder: coder, encode: encode)
    }
  }

  /// Notes that a save which is under way may yet land in the storage.
  mutating func expectNewer() {
    standing.mayBeBehind = true
  }

  /// Whether the snapshot is out of date, and should be replaced with no edit.
  var needsWrite: Bool { isRestored && standing.unchanged == nil && !standing.isFromNewerRelease }

  /// Whether the launch shows that any earlier migration went well.
  var isClean: Bool { isRestored && problems.isEmpty && standing.toKeep.isEmpty }

  /// Keeps now what the first write would have to, so that the problems can say where it is.
  mutating func keepAside(in storage: any KeepingStorage) {
    guard !standing.isFromNewerRelease else { return }
    do {
      if !isRestored, standing.known != nil {
        problems[0].keptAt = try storage.setAside()
        standing = SnapshotWriter.Standing()
      } else if let lost = standing.toKeep[.lostValues] {
        let place = try storage.keepOnce(lost, as: .lostValues)
        standing.toKeep[.lostValues] = nil
        for index in problems.indices where problems[index].kind != .missingDefault {
          problems[index].keptAt = place
        }
      }
    } catch {
      guard !problems.isEmpty else { return }
      problems[0].cause += " It was left in place: \(SnapshotProblem.reason(for: error))."
    }
  }

  private mutating func restore(
    _ snapshot: [UInt8], coder: SnapshotCoder<Value>, encode: (Value) -> [UInt8]?
  ) {
    standing.known = snapshot
    var encoded: [UInt8]?
    let restored: Restored<Value>
    do {
      restored = try coder.restore(snapshot, initial: value) {
        encoded = encode($0)
        // Sharing one buffer halves what a large state keeps in memory.
        if encoded == snapshot { encoded = snapshot }
        return encoded == snapshot
      }
    } catch {
      problems = [error]
      (standing.mustKeepKnown, standing.isFromNewerRelease) = (true, error.kind == .newerVersion)
      return
    }
    (value, problems, isRestored) = (restored.value, restored.problems, true)
    standing.isFromNewerRelease = restored.hasNewerPart
    standing.toKeep[.lostValues] = restored.lostValues.map { JSONPrinter.print($0) + "\n".utf8 }
    if restored.wasMigrated { standing.toKeep[.beforeMigration] = snapshot }
    if standing.toKeep.isEmpty, !restored.wasRepaired {
      standing.unchanged = encoded ?? encode(value)
    }
  }
}
