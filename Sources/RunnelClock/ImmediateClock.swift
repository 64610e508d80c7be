/// A clock on which a sleep takes no time, for previews and for tests that don't care about time.
///
/// ```swift
/// Store(Search()) { $0.clock = ImmediateClock() }
/// ```
///
/// A timer that repeats for ever never rests on this clock. It keeps the main actor busy, and fails a
/// test store.
public final class ImmediateClock: Clock, Sendable {
  /// A moment of virtual time.
  public struct Instant: InstantProtocol {
    /// The time since the clock was made.
    public let offset: Duration

    package init(offset: Duration) {
      self.offset = offset
    }

    /// The moment that is `duration` later.
    public func advanced(by duration: Duration) -> Instant { Instant(offset: offset + duration) }

    /// The time from this moment until `other`.
    public func duration(to other: Instant) -> Duration { other.offset - offset }

    /// Whether `left` is earlier.
    public static func < (left: Instant, right: Instant) -> Bool { left.offset < right.offset }
  }

  /// What a sleep does in place of yielding. A test store counts its effects' sleeps with it.
  package static let onSleep = TaskLocal<(@Sendable () -> Void)?>(wrappedValue: nil)

  private let time = Locked(Instant(offset: .zero))

  /// Creates a clock that stands at zero.
  public init() {}

  /// The latest deadline that anything has slept until.
  public var now: Instant { time.withLock { $0 } }

  /// Zero: the clock is exact.
  public var minimumResolution: Duration { .zero }

  /// Moves the clock to `deadline`, or throws if the task is cancelled.
  ///
  /// Outside a test store, other tasks get a turn first.
  public func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
    if let onSleep = Self.onSleep.get() { onSleep() } else { await Task.yield() }
    try Task.checkCancellation()
    time.withLock { $0 = max($0, deadline) }
  }
}
