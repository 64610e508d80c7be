/// A root store that takes the place of a shared child that nothing declares.
final class StandIn<F: SharedFeature>: AnyStandIn {
  private let initial: F
  private weak var holder: Node?
  private var wasHeld = false
  private var running: Store<F>?
  /// The services that it was made with, if it was asked for while they were still being set.
  private var earlyServices: Services?
  private var lastState: F?

  init(_ initial: F) {
    self.initial = initial
  }

  /// The store for services that have no shared `F`. A root has one, which those that inherit from it
  /// share.
  static func storeForUndeclared(reachedThrough services: Services, at site: CallSite) -> Store<F> {
    let tree = services.origin as? Tree
    let owner = tree?.lineage.filter { $0.root != nil }.last ?? tree
    let key = ObjectIdentifier(F.self)
    if let known = owner?.extras?.standIns[key] as? StandIn {
      return known.store(reachedThrough: services)
    }
    let standIn = StandIn(F())
    owner?.makeExtras().standIns[key] = standIn
    if let root = owner?.root { standIn.hold(by: root) }
    // A tree with no root is either being set up, or has stopped.
    if owner?.hasStopped == true { standIn.wasHeld = true }

    let (asker, store) = (Scheduler.shared.step.writer, standIn.store(reachedThrough: services))
    if services.origin.scope.kind == .live, !store.hasStopped {
      Fault.report(.undeclaredSharedFeature(F.self), in: asker ?? store.node, at: site)
    }
    return store
  }

  func store(reachedThrough services: Services) -> Store<F> {
    if let running { return running }
    if let holder, holder.phase != .stopped { return launch(with: holder.services) }
    if wasHeld { return FeatureNode.makeInertStore(lastState ?? initial, services: services) }
    earlyServices = services
    return launch(with: services)
  }

  private func launch(with services: Services) -> Store<F> {
    // The store is kept before it starts, since its `start` may lead back to it.
    Scheduler.shared.withSendsDeferred {
      let tree = services.origin as? Tree
      let store = Store(
        initial, inheriting: services, monitors: tree?.monitors ?? [], services: { _ in },
        at: CallSite())
      store.node.tree.isPaused = !wasHeld && tree != nil
      store.node.tree.isShared = true
      running = store
      return store
    }
  }

  override var isHeld: Bool { wasHeld }

  override func hold(by node: Node) {
    (holder, wasHeld) = (node, true)
    node.makeExtras().standIns.append(self)
  }

  override func start() {
    guard let holder else { return }
    guard let running else {
      _ = launch(with: holder.services)
      return
    }
    guard let early = earlyServices.take() else { return }
    running.node.tree.inherit(from: holder.tree)
    for node in running.node.subtree {
      node.services.rebase(from: early, onto: holder.services)
      if holder.seesSharedChildren { node.seesSharedChildren = true }
    }
    Scheduler.shared.resume([running.node.tree])
  }

  override func stop() {
    guard let store = running.take() else { return }
    (lastState, earlyServices) = (store.node.readLive { $0 }, nil)
    Scheduler.shared.enqueue(
      Job(store.node, kind: .control) { [self] in
        store.stop()
        store.node.scheduler.enqueue(
          Job(store.node, kind: .control) { self.lastState = store.node.readLive { $0 } })
      })
  }
}
