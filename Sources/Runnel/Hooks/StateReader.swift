/// Reads a store's state and watches values worked out from it, without keeping its tree running.
@MainActor
package struct StateReader<F: Feature> {
  private let node: FeatureNode<F>

  package init(_ store: Store<F>) {
    node = store.node
  }

  /// A number that stays the same only while no store's state changes.
  package var revision: Int { node.scheduler.step.revision }

  /// Reads the state, untracked.
  package func read<Value>(_ body: (F) -> Value) -> Value {
    node.prepareToRead()
    return node.value.lend(as: F.self, to: body)
  }

  /// The state that steps made, even while time travel shows another. Snapshots are made from it.
  package var liveState: F { node.readLive { $0 } }

  /// Whether the store has yet to be stopped.
  package var isAlive: Bool { node.isAlive }

  /// Whether the feature's `start` has been called.
  package var hasStarted: Bool { node.hasStarted }

  /// Whether a feature in the tree is in `start`, `update` or `stop`, so the state can't be read.
  package var isBeingChanged: Bool { node.tree.isBeingWritten || node.tree.isInStop }

  /// Lets a root whose start is still queued begin with another state, if `newer` then gives one.
  package func replaceStateBeforeStart(_ newer: @escaping () -> F?) {
    guard node.phase == .new else { return }
    node.makeExtras().replaceState = { [unowned node] in
      guard let state = newer() else { return false }
      node.state.pointee = state
      return true
    }
  }

  /// Lets the caller, if it is tracking, be woken when `derive` gives another value.
  ///
  /// `derive` must be safe in any state. Calls with one key must mean the same value.
  package func track<Value: Equatable>(key: AnyObject, _ derive: @escaping () -> Value) {
    _ = node.trackDerivedValue(key: ObjectIdentifier(key)) { withExtendedLifetime(key, derive) }
  }

  package func subscribe<Value: Equatable>(
    to evaluate: @escaping () -> Value, _ handler: @escaping @MainActor (Value) -> Void
  ) -> SubscriptionToken {
    SubscriptionToken(node.subscribe(to: evaluate, handler))
  }

  /// The store's services.
  package var services: Services { node.services }

  /// Runs `work` as soon as the current step is over, even if that step stops the store.
  package func afterStep(_ work: @escaping () -> Void) {
    node.scheduler.enqueue(Job(node, kind: .urgent, run: work))
  }

  /// An object that is kept with the store's root, such as its saver.
  package var rootAttachment: AnyObject? {
    get { node.tree.extras?.attachment }
    nonmutating set { node.tree.makeExtras().attachment = newValue }
  }

  /// Ends the pauses of the autosaves under the store's root.
  package func beginWrites() {
    node.scheduler.writes.begin(under: node.tree)
  }

  /// Returns a function that reports a fault of this store, and holds neither its state nor its
  /// services.
  package func faultReporter(fix: String, at site: CallSite) -> @MainActor (any Error) -> Void {
    { [feature = node.instance, monitors = node.tree.monitors] error in
      let message = FaultMessage(cause: "\(error)", fix: fix, error: error)
      Fault.report(message, in: feature, at: site, to: monitors)
    }
  }
}
