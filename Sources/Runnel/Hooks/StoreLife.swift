/// One life of a store's feature. A root keeps its store when it restarts, but has another life.
package struct StoreLife: Equatable {
  private let store: ObjectIdentifier
  private let number: Int32

  /// A caller that is tracking is woken when the root restarts.
  @MainActor
  package init(of store: Store<some Feature>) {
    self.store = ObjectIdentifier(store)
    number = store.ownsTree ? store.node.tree.life : 0
    guard store.ownsTree else { return }
    store.node.track(LifeWatcher.range, key: LifeWatcher.key) {
      LifeWatcher(signal: $0, tree: store.node.tree)
    }
  }
}

private final class LifeWatcher: Watcher {
  /// It depends on none of the state, so a descendant's step needn't bring the root up to date for it.
  static let range = ByteRange(start: 0, end: 0)
  static let key = ObjectIdentifier(LifeWatcher.self)

  private let tree: Tree
  private var life: Int32

  init(signal: Signal, tree: Tree) {
    (self.tree, life) = (tree, tree.life)
    super.init(signal: signal, range: Self.range, key: Self.key)
  }

  override func refresh() -> Bool { exchange(&life, with: tree.life) != tree.life }
}
