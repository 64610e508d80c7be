/// What a store begins with, once its storage has been read.
@MainActor
struct Restoration<Value: Codable> {
  private(set) var value: Value
  private(set) var problems: [SnapshotProblem] = []
  /// It is `nil` if nothing may be saved.
  private(set) var writer: SnapshotWriter?
  let identity: StorageIdentity
  /// Whether a store that is still open may yet write to the storage.
  let mayBeOutdated: Bool

  private let initial: Value
  private let storage: any SnapshotStorage
  private let coder: SnapshotCoder<Value>
  private var snapshot: [UInt8]?

  init(initial: Value, storage: any SnapshotStorage, coder: SnapshotCoder<Value>) {
    (self.initial, self.storage, self.coder) = (initial, storage, coder)
    value = initial
    identity = StorageIdentity(storage)
    let others = OpenSavers.flush(identity)
    mayBeOutdated = others.mayChange
    do {
      snapshot = try storage.read()
    } catch {
      // The snapshot may be sound, as on a phone that is still locked, so it must stay in place.
      let reason = SnapshotProblem.reason(for: error) + ", so this store won't be saved"
      problems = [.notRestored(.unreadable, reason, error: error)]
      return
    }
    writer = SnapshotWriter(storage: storage, queue: others.queue ?? WriteQueue())
    guard let snapshot else { return }
    do {
      let restored = try coder.restore(snapshot, initial: initial)
      (value, problems) = (restored.value, restored.problems)
      writer?.didRestore(snapshot, hadProblems: !problems.isEmpty)
    } catch {
      // If it is still in place, the first write won't expect it, and will try again.
      problems = [Self.setAside(in: storage, because: error)]
    }
  }

  /// Reads the storage again, and returns its state if another store has saved a newer one.
  ///
  /// A snapshot that can't be restored is left for the first write to keep aside and report.
  func newerState() -> (value: Value, problems: [SnapshotProblem])? {
    guard let writer else { return nil }
    OpenSavers.flush(identity, except: writer)
    guard let newer = try? storage.read(), newer != snapshot,
      let restored = try? coder.restore(newer, initial: initial)
    else { return nil }
    writer.didRestore(newer, hadProblems: !restored.problems.isEmpty)
    return (restored.value, restored.problems)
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
