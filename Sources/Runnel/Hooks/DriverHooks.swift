extension Store {
  /// The values of a list's rows, for a reader that opens only some of their stores.
  ///
  /// A caller that is tracking is woken when rows come, go or move, and not when one changes. So a
  /// value may be older than its row.
  package func rowValues<Row: Feature & Identifiable>(_ place: KeyPath<F, IdentifiedList<Row>>)
    -> IdentifiedList<Row>
  {
    node.prepareToRead()
    guard let slot = node.slots[place] as? ListSlot<Row> else {
      // Asking for the stores reports the fault.
      _ = children(place)
      return []
    }
    var rows = IdentifiedList<Row>()
    rows.tree = slot.trackEntries(isSame: { _, _ in false }, { slot.known })
    return rows
  }

  /// A store that shows a value and runs nothing, for a row that left before it was opened.
  package static func stopped<Parent>(showing value: F, under parent: Store<Parent>?) -> Store {
    FeatureNode.makeInertStore(value, services: parent?.node.services ?? Services())
  }
}

extension RouteEntry {
  /// Tells apart the children that one screen has had.
  package var childID: ObjectIdentifier? { child.map { ObjectIdentifier($0) } }

  /// Whether two entries are equal, or differ only in that the screen's child has been replaced.
  package func isSameScreen(as other: Self) -> Bool {
    guard let child, let otherChild = other.child else { return self == other }
    return id == other.id && type(of: child) == type(of: otherChild)
  }

  /// The same answer as `==`, without calling the route's own `==` if its bytes are the same.
  package func isUnchanged(since earlier: Self) -> Bool {
    guard id == earlier.id, child === earlier.child else { return false }
    if child != nil { return true }
    let hasSameBytes = withUnsafeBytes(of: route) { new in
      withUnsafeBytes(of: earlier.route) { new.elementsEqual($0) }
    }
    return hasSameBytes || self == earlier
  }
}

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
