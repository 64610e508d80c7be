/// The timing of the throttled effects that share an id.
///
/// It remembers when the interval ends, so no task has to stay asleep to mark that.
@MainActor
final class Throttle {
  private var timeLeft: () -> Duration = { .zero }
  private weak var waiting: Effect?

  /// Whether a new throttle would behave just as this one does.
  var isIdle: Bool { waiting == nil && timeLeft() <= .zero }

  /// Gives an effect a pause, if an interval is still open.
  func pace(_ effect: Effect, every interval: Duration) {
    let clock = effect.node.services.clock
    if let older = waiting.take(), older.kind != .write { older.cancel() }
    guard timeLeft() > .zero else { return open(interval, on: clock) }
    waiting = effect
    effect.pause = { [self] effect in
      try await clock.sleep(for: timeLeft())
      // A test's window opens at another time, so only the whole interval is sure to end it.
      effect.info?.trace.slept += interval
      try Task.checkCancellation()
      waiting = nil
      open(interval, on: clock)
    }
  }

  private func open(_ interval: Duration, on clock: some Clock<Duration>) {
    let end = clock.now.advanced(by: interval)
    timeLeft = { clock.now.duration(to: end) }
  }
}
