import Runnel

/// A clock that moves only when a test says so.
///
/// Every ``TestStore`` has one, and ``TestStore/advance(by:file:line:)`` moves it. Make your own only
/// to give it to a fake service as well, and set it as the store's `clock`.
public final class TestClock: Clock, Sendable {
  /// A moment of virtual time.
  public typealias Instant = ImmediateClock.Instant

  private struct Sleeper: Identifiable {
    let id: Int
    let deadline: Instant
    let continuation: CheckedContinuation<Void, any Error>
  }

  private struct State {
    var now = Instant(offset: .zero)
    var lastID = 0
    /// By deadline, and then in order of arrival.
    var sleepers = IdentifiedList<Sleeper>()
  }

  private let state = Locked(State())

  /// Creates a clock that stands at zero.
  public init() {}

  /// The virtual time.
  public var now: Instant { state.withLock { $0.now } }

  /// Zero: the clock is exact.
  public var minimumResolution: Duration { .zero }

  /// Suspends until the clock is advanced to `deadline`, or throws if the task is cancelled.
  public func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
    let id = state.withLock {
      $0.lastID += 1
      return $0.lastID
    }
    let endWait = EffectTask.beginWait()
    defer { endWait() }
    try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation {
        add(Sleeper(id: id, deadline: deadline, continuation: $0))
      }
    } onCancel: {
      cancel(id)
    }
  }

  private func cancel(_ id: Int) {
    let sleeper = state.withLock { $0.sleepers.remove(id: id) }
    sleeper?.continuation.resume(throwing: CancellationError())
  }

  private func add(_ sleeper: Sleeper) {
    let isDue = state.withLock { state in
      if sleeper.deadline <= state.now { return true }
      var range = state.sleepers.indices
      while !range.isEmpty {
        let middle = range.lowerBound + range.count / 2
        range =
          state.sleepers[middle].deadline <= sleeper.deadline
          ? range[(middle + 1)...] : range[..<middle]
      }
      state.sleepers.insert(sleeper, at: range.lowerBound)
      return false
    }
    if isDue { sleeper.continuation.resume(with: Result { try Task.checkCancellation() }) }
    // A cancellation that came before the sleeper was listed found nothing to wake.
    if !isDue, Task.isCancelled { cancel(sleeper.id) }
  }

  /// How long each sleeper has left, soonest first.
  var remainingSleeps: [Duration] {
    state.withLock { state in state.sleepers.map { state.now.duration(to: $0.deadline) } }
  }

  /// Wakes the first sleeper that is due by `limit`. If there is none, moves to `limit`.
  func wakeNext(by limit: Instant) -> Bool {
    let sleeper: Sleeper? = state.withLock { state in
      let isDue = state.sleepers.first.map { $0.deadline <= limit } ?? false
      let sleeper = isDue ? state.sleepers.remove(at: 0) : nil
      state.now = max(state.now, sleeper?.deadline ?? limit)
      return sleeper
    }
    sleeper?.continuation.resume()
    return sleeper != nil
  }
}
