import Dispatch

/// Writes one store's snapshots, in order, on a queue of its own. Writes block, so they stay off
/// the threads that tasks share.
final class SnapshotWriter: @unchecked Sendable {
  /// The writes of stores that have stopped.
  private static let lastWrites = DispatchGroup()

  private let storage: any SnapshotStorage
  // The queue guards what follows it.
  private let queue = DispatchQueue(label: "Runnel.SnapshotWriter")
  /// What the storage holds, unless something else has written to it.
  private var known: [UInt8]?
  private var keepsKnown: Bool

  /// With `keepsRestored`, the first write keeps the restored snapshot aside.
  init(storage: any SnapshotStorage, restored: [UInt8]?, keepsRestored: Bool) {
    self.storage = storage
    known = restored
    keepsKnown = keepsRestored
  }

  /// Lets a store that takes another's place read that one's last edit.
  static func waitForStoppedStores() {
    lastWrites.wait()
  }

  /// Queues a write at once. The stream ends when it is done.
  func write(_ envelope: Envelope, isLast: Bool) -> AsyncStream<SnapshotProblem> {
    let (problems, continuation) = AsyncStream<SnapshotProblem>.makeStream()
    queue.async(group: isLast ? Self.lastWrites : nil) { [self] in
      do throws(SnapshotProblem) {
        try write(envelope.bytes())
      } catch {
        continuation.yield(error)
      }
      continuation.finish()
    }
    return problems
  }

  private func write(_ snapshot: [UInt8]) throws(SnapshotProblem) {
    // With nothing new to say, this store leaves alone whatever another has written since.
    guard snapshot != known else { return }
    let place: String?
    let isKeepingKnown: Bool
    do {
      isKeepingKnown = try keepsKnown && storage.read() == known
      place = try storage.write(snapshot, expecting: isKeepingKnown ? nil : known)
    } catch {
      throw .notSaved(SnapshotProblem.reason(for: error), error: error)
    }
    (known, keepsKnown) = (snapshot, false)
    guard let place, !isKeepingKnown else { return }
    var problem = SnapshotProblem(
      .replaced, "The state was saved in place of a snapshot that this store hadn't restored.")
    problem.keptAt = place
    throw problem
  }
}
