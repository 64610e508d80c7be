/// Calls a function soon after a failure, and then less and less often.
@MainActor
final class Backoff {
  private let clock: any Clock<Duration>
  private var failures = 0
  private var task: Task<Void, any Error>?

  init(clock: any Clock<Duration>) {
    self.clock = clock
  }

  /// Notes a failure. It gives up after a few minutes, and leaves the rest to the next save.
  func schedule(_ action: @escaping @MainActor () -> Void) {
    guard task == nil, failures < 100 else { return }
    let delay = Duration.milliseconds(100 << min(failures, 5))
    failures += 1
    task = Task {
      try await clock.sleep(for: delay)
      try Task.checkCancellation()
      task = nil
      action()
    }
  }

  func cancel() {
    failures = 0
    task.take()?.cancel()
  }
}
