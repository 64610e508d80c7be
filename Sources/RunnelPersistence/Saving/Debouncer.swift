/// Calls a function once changes pause, or once they have gone on for ten times that long.
@MainActor
final class Debouncer {
  /// A delay of a century or more never ends. Clocks trap on instants that they can't represent.
  private static let endless = Duration.seconds(100 * 365 * 24 * 60 * 60 as Int64)

  private let delay: Duration
  // Times count from when the debouncer was made, which hides the clock's type of instant.
  private let now: () -> Duration
  private let sleep: @MainActor (_ deadline: Duration) async throws -> Void
  private var burst: (first: Duration, last: Duration)?
  private var isUrgent = false
  private var task: Task<Void, any Error>?

  init(delay: Duration, clock: some Clock<Duration>) {
    let origin = clock.now
    self.delay = min(max(delay, .zero), Self.endless)
    now = { origin.duration(to: clock.now) }
    sleep = { try await clock.sleep(until: origin.advanced(by: $0), tolerance: nil) }
  }

  private var deadline: Duration? { burst.map { min($0.last + delay, $0.first + delay * 10) } }

  /// Notes a change. Calls of `action` don't overlap, so a slow disk gathers changes into fewer saves.
  ///
  /// - Parameter isUrgent: Whether to wait only for the main actor's next turn.
  func schedule(isUrgent: Bool, _ action: @escaping @MainActor () async -> Void) {
    let time = now()
    burst = (burst?.first ?? time, time)
    if isUrgent != self.isUrgent { task.take()?.cancel() }
    self.isUrgent = isUrgent
    guard task == nil, isUrgent || delay < Self.endless else { return }
    task = Task {
      // A cancelled task's place may have been taken.
      defer { if !Task.isCancelled { task = nil } }
      while !Task.isCancelled, let awaited = deadline {
        if !isUrgent { try await sleep(awaited) }
        guard !Task.isCancelled, deadline == awaited else { continue }
        burst = nil
        await action()
      }
    }
  }

  func cancel() {
    burst = nil
    task.take()?.cancel()
  }
}
