import Runnel

/// Shows a fixed child's store, and each store that takes its place, between transitions.
///
/// It works for as long as it is kept, and doesn't keep the parent's store alive.
@MainActor
package final class ChildDriver<F: Feature, C: Feature>: NavigationDriver {
  private weak var store: Store<F>?
  private let place: KeyPath<F, C>
  private let host: any TransitionHost
  private let scheduler: DriverScheduler
  private let tracked: TrackedRead
  private let show: (Store<C>) -> Void
  private var shown: Store<C>

  package init(
    _ store: Store<F>, _ place: KeyPath<F, C>, host: some TransitionHost,
    scheduler: DriverScheduler = .shared, show: @escaping (Store<C>) -> Void
  ) {
    self.store = store
    self.place = place
    self.host = host
    self.scheduler = scheduler
    self.show = show
    tracked = TrackedRead { scheduler.setNeedsRun() }
    shown = tracked { store.child(place) }
    scheduler.addFirst(self)
    show(shown)
  }

  func synchronize() {
    guard let store, !store.hasStopped else { return }
    let child = tracked { store.child(place) }
    guard child !== shown, !child.hasStopped, !scheduler.isWaiting(for: host) else { return }
    shown = child
    show(child)
  }
}
