import Observation
import Runnel

/// A host that animates, and refuses a second transition while one runs.
@MainActor
public protocol TransitionHost {
  /// If a transition is running, returns `true`, and calls `resume` when it ends or is abandoned.
  func waitForTransition(then resume: @escaping @MainActor () -> Void) -> Bool
}

/// Something that compares a host with the state, and makes at most one call to close the gap.
@MainActor
protocol NavigationDriver: AnyObject {
  func synchronize()
}

/// Runs navigation drivers on the main actor's next turn, whenever anything may have changed.
///
/// Drivers keep no list of pending calls. They look at what is showing and what the state says, so a
/// run too many does no harm. All of them run, since one's transition is what another is waiting for,
/// and the oldest runs first, so that an outer screen goes before the ones that it would take with it.
@MainActor
package final class DriverScheduler {
  private struct Member {
    weak var driver: (any NavigationDriver)?
  }

  package static let shared = DriverScheduler()

  private var members: [Member] = []
  private var isScheduled = false
  private var isRetryScheduled = false
  private var isAnyWaiting = false

  /// Calls a closure when it is time to ask a host again for what it refused. Tests replace it.
  var afterPause: @MainActor (@escaping @MainActor () -> Void) -> Void = { retry in
    Task {
      try? await Task.sleep(for: .milliseconds(500))
      retry()
    }
  }

  /// Whether the drivers have nothing left to do, as far as they know.
  var isAtRest: Bool { !isScheduled && !isAnyWaiting }

  package init() {}

  func add(_ driver: any NavigationDriver) {
    members.append(Member(driver: driver))
    setNeedsRun()
  }

  /// Adds a driver that begins no transition, so that it needn't wait for those that the others begin.
  func addFirst(_ driver: any NavigationDriver) {
    members.insert(Member(driver: driver), at: 0)
  }

  /// Notes that a screen may have appeared or gone, or a transition ended.
  package func setNeedsRun() {
    guard !isScheduled else { return }
    isScheduled = true
    Task {
      isScheduled = false
      isAnyWaiting = false
      members.removeAll { $0.driver == nil }
      for member in members { member.driver?.synchronize() }
    }
  }

  /// Notes that a host refused a call. It may give no sign when the reason has passed, and to ask again
  /// at once would spin.
  func setNeedsRetry() {
    // A host that put the call off seemed to be in a transition.
    isAnyWaiting = false
    guard !isRetryScheduled else { return }
    isRetryScheduled = true
    afterPause { [self] in
      isRetryScheduled = false
      setNeedsRun()
    }
  }

  /// Whether the host is busy. If so, the drivers run again when it is free.
  func isWaiting(for host: some TransitionHost) -> Bool {
    let isWaiting = host.waitForTransition { self.setNeedsRun() }
    if isWaiting { isAnyWaiting = true }
    return isWaiting
  }
}

/// Reads something that Observation can track, and says when it has changed.
@MainActor
final class TrackedRead {
  private let onChange: () -> Void
  private var isTracking = false

  init(onChange: @escaping () -> Void) {
    self.onChange = onChange
  }

  /// Until it has changed, `read` must go on reading the same things.
  func callAsFunction<Value>(_ read: () -> Value) -> Value {
    if isTracking { return read() }
    isTracking = true
    return withObservationTracking(read) { [weak self] in
      runOnMainActor {
        self?.isTracking = false
        self?.onChange()
      }
    }
  }
}
