/// Reads a store's state and watches values worked out from it, without keeping its tree running.
@MainActor
package struct StateReader<F: Feature> {
  let node: FeatureNode<F>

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

  /// Whether the store has yet to be stopped.
  package var isAlive: Bool { node.isAlive }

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

  /// Ends the pauses of the autosaves under the store's root.
  package func beginWrites() {
    node.scheduler.writes.begin(under: node.tree)
  }
}
