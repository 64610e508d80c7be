import Runnel

/// Saves one store as it changes, and once more when it stops.
@MainActor
final class Saver {
  private struct Subject {
    let envelope: () -> Result<Envelope, SnapshotProblem>
    let isAlive: () -> Bool
    /// A state is only half made during `update`, and one that has yet to start has no edits.
    let canBeFlushed: () -> Bool
  }

  let storage: StorageIdentity
  let writer: SnapshotWriter?
  private var debouncer: Debouncer?
  private var watch: SubscriptionToken?
  /// It refers to the store's state, whose root refers to this saver, so it goes at the end.
  private var subject: Subject?
  private var report: (@MainActor (SnapshotProblem) -> Void)?
  /// The state that the store ended with, for `saveNow()` to look for in the storage.
  private var lastEnvelope: Envelope?
  /// Whether the latest save succeeded, once it and those before it are done.
  private var latestSave: Task<Bool, Never>?

  init(storage: StorageIdentity, writer: SnapshotWriter?) {
    self.storage = storage
    self.writer = writer
  }

  /// Whether the store has stopped.
  var isEnding: Bool { subject?.isAlive() != true }

  func attach<F: Codable>(
    to store: Store<F>, coder: SnapshotCoder<F>, delay: Duration,
    report: @escaping @MainActor (SnapshotProblem) -> Void
  ) {
    guard writer != nil else { return }
    let reader = StateReader(store)
    subject = Subject(
      envelope: {
        Result { () throws(SnapshotProblem) in try coder.envelope(of: reader.liveState) }
      },
      isAlive: { reader.isAlive }, canBeFlushed: { reader.hasStarted && !reader.isBeingChanged })
    self.report = report
    debouncer = Debouncer(delay: delay, clock: reader.services.clock)
    OpenSavers.add(self)
    // The state may have been migrated, or changed by `start`.
    noteChange()
    watch = store.watch(noteChange) { [self] in
      // The root's `stop` has yet to run.
      reader.afterStep(end)
    }
  }

  /// Begins a save that doesn't wait for the debounce, and that checks what the storage holds.
  func saveNow() -> Task<Bool, Never>? {
    debouncer?.cancel()
    // With neither, the store is never saved, or its last state couldn't be encoded.
    if let envelope = subject?.envelope() ?? lastEnvelope.map(Result.success) {
      save(envelope, isLast: subject == nil, verifies: true)
    }
    return latestSave
  }

  /// Queues a write of the state for someone who is about to read the storage.
  func flush() {
    // The debouncer can't say whether anything changed, since monitors hear of a step before it does.
    guard let subject, subject.canBeFlushed() else { return }
    save(subject.envelope(), isLast: isEnding)
  }

  private func noteChange() {
    debouncer?.schedule { [self] in
      if let subject { save(subject.envelope()) }
      _ = await latestSave?.value
    }
  }

  private func end() {
    OpenSavers.remove(self)
    debouncer.take()?.cancel()
    if let envelope = subject?.envelope() {
      lastEnvelope = try? envelope.get()
      save(envelope, isLast: true)
    }
    (subject, watch) = (nil, nil)
    // The app's handler may hold the store, which holds this saver.
    report = nil
  }

  private func save(
    _ envelope: Result<Envelope, SnapshotProblem>, isLast: Bool = false, verifies: Bool = false
  ) {
    guard let writer else { return }
    let write = envelope.map { writer.write($0, isLast: isLast, verifies: verifies) }
    latestSave = Task { [previous = latestSave, report] in
      _ = await previous?.value
      switch write {
      case .success(let outcomes):
        let outcome = await outcomes.first { @Sendable _ in true }
        if let problem = outcome?.problem { report?(problem) }
        return outcome?.isSaved == true
      case .failure(let problem):
        report?(problem)
        return false
      }
    }
  }
}
