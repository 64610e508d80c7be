// What undo needs: which send a step belongs to, and a way to act on a feature later.

/// One life of a feature, as seen from a step or an effect that is running.
@MainActor
package struct Caller {
  private let node: Node
  /// The group of the send from outside that led here.
  private let origin: GroupState

  fileprivate init(_ node: Node) {
    (self.node, origin) = (node, node.scheduler.step.sharedGroup().origin)
  }

  package var services: Services { node.services }

  /// Tells this feature from the others that are running.
  package var id: ObjectIdentifier { ObjectIdentifier(node) }

  /// Whether it works on behalf of others: it is a shared feature, or is below one.
  package var isShared: Bool { node.isInSharedChild || node.tree.isShared }

  /// The services of the feature that got the send, unless a feed or a `start` began it.
  package var sendersServices: Services? { origin.owner?.services }

  /// The send that led here. A feed and a root's `start` last long, so each of their turns is one.
  package var send: Send {
    let isLasting = origin.isOfStart || origin.owner == nil && origin.send?.onFinish == nil
    let turn = isLasting ? node.scheduler.step.sendStart : nil
    if let send = origin.send, send.turn == nil || send.turn == turn { return send }
    let send = Send(turn: turn)
    origin.send = send
    return send
  }

  /// Calls `handler` when this life ends, unless the returned closure has been called by then.
  package func onStop(_ handler: @escaping () -> Void) -> @MainActor () -> Void {
    node.onStop { _ in handler() }.cancel
  }
}

/// An action that can be sent later, to the life of the feature that made it.
@MainActor
package struct KeptAction {
  private let node: Node
  private let site: CallSite
  private let handle: () -> Void

  fileprivate init<F>(_ action: F.Action, for node: FeatureNode<F>, at site: CallSite) {
    (self.node, self.site) = (node, site)
    handle = { [life = node.tree.life] in
      if node.parent != nil || node.tree.life == life { node.handle(action) }
    }
  }

  /// Sends some actions in order, as one send, and calls `onFinish` when all their effects have ended.
  package static func send(_ actions: [Self], as send: Send, onFinish: @escaping () -> Void) {
    let whole = GroupState()
    (whole.send, send.onFinish) = (send, onFinish)
    whole.retainWork()
    for action in actions {
      let group = GroupState(owner: action.node, awaitedBy: whole)
      Scheduler.shared.enqueue(Job(action.node, at: action.site, group: group, run: action.handle))
    }
    whole.releaseWork()
  }
}

extension FeatureContextProtocol {
  /// Gives `body` an action for later, unless the context has expired or the feature is stopping.
  package func keep(
    _ action: F.Action, for method: StaticString, at site: CallSite,
    _ body: (KeptAction, Caller) -> Void
  ) {
    guard isOpen(for: method, at: site), node.isAlive else { return }
    body(KeptAction(action, for: node, at: site), Caller(node))
  }
}

extension EffectContextProtocol {
  /// Gives `body` an action for later, in order with the effect's steps, unless the effect is silenced.
  package func keep(
    _ action: F.Action, for method: StaticString, at site: CallSite,
    _ body: @escaping (KeptAction, Caller) -> Void
  ) {
    enqueue(method, at: site) { body(KeptAction(action, for: node, at: site), Caller(node)) }
  }
}

extension StepLoop {
  /// Runs `work` as soon as the state is whole, which is now if no step is running.
  package static func afterStep(_ work: @escaping () -> Void) {
    Scheduler.shared.betweenSteps(work)
  }

  /// The number of the latest step.
  package static var stepNumber: Int { Scheduler.shared.step.number }

  /// Runs `work` when the writes that sends have begun since some step have ended, or now if there are none.
  ///
  /// - Parameter isAwaited: Chooses among the writes, by their feature's services and their send.
  package static func afterWrites(
    since step: Int, where isAwaited: (Services, Send?) -> Bool, _ work: @escaping () -> Void
  ) {
    let writes = Scheduler.shared.writes.all.filter {
      $0.kind == .write && $0.step > step && $0.pause == nil && $0.node.isAlive
        && isAwaited($0.node.services, $0.group.origin.send)
    }
    let turn = Turn.after(writes.map(\.turn))
    if turn.isOver { work() } else { turn.onOver = { afterStep(work) } }
  }
}

extension Services {
  /// The service that was set, or else one that belongs to the root store alone.
  package func value<Key: ServiceKey>(for key: Key.Type, orOneForRoot make: () -> Key.Value)
    -> Key.Value
  {
    // A stand-in is a root only in name.
    let trees = (origin as? Tree).map { Array($0.lineage) } ?? []
    let tree = trees.first { !($0.root?.featureType is any SharedFeature.Type) } ?? trees.last
    guard overrides[ObjectIdentifier(key)] == nil, let extras = tree?.makeExtras() else {
      return (overrides[ObjectIdentifier(key)] as? Stored<Key>)?.value
        ?? origin.scope.value(for: key)
    }
    if let stored = extras.ownServices[ObjectIdentifier(key)] as? Stored<Key> {
      return stored.value
    }
    let made = make()
    extras.ownServices[ObjectIdentifier(key)] = Stored<Key>(made)
    return made
  }
}
