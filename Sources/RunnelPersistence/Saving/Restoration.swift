/// What a store begins with, once its storage has been read.
@MainActor
struct Restoration<Value: Codable> {
  private(set) var value: Value
  private(set) var problems: [SnapshotProblem] = []
  /// It is `nil` if nothing may be saved.
  private(set) var writer: SnapshotWriter?

  init(initial: Value, storage: any SnapshotStorage, coder: SnapshotCoder<Value>) {
    value = initial
    SnapshotWriter.waitForStoppedStores()
    var snapshot: [UInt8]?
    do {
      snapshot = try storage.read()
    } catch {
      // The snapshot may be sound, as on a phone that is still locked, so it must stay in place.
      let reason = SnapshotProblem.reason(for: error) + ", so this store won't be saved"
      problems = [.notRestored(.unreadable, reason, error: error)]
      return
    }
    do {
      if let snapshot { (value, problems) = try coder.restore(snapshot, initial: initial) }
    } catch {
      problems = [Self.setAside(in: storage, because: error)]
      // If it is still in place, the first write won't expect it, and will try again.
      snapshot = nil
    }
    writer = SnapshotWriter(
      storage: storage, restored: snapshot,
      keepsRestored: problems.contains { $0.kind == .droppedProperties })
  }

  private static func setAside(
    in storage: any SnapshotStorage, because problem: SnapshotProblem
  ) -> SnapshotProblem {
    var problem = problem
    do {
      problem.keptAt = try storage.setAside()
    } catch {
      problem.cause += " It was left in place: \(SnapshotProblem.reason(for: error))."
    }
    return problem
  }
}
