/// What an ``EffectGroup`` waits for, and what it can cancel.
@MainActor
final class GroupState {
  /// The effects that cancelling reaches.
  @exclusivity(unchecked) var effects = EffectSet(of: .group)
  private var feeds: [Effect] = []
  /// The feature that got the action.
  @exclusivity(unchecked) var owner: Node?
  @exclusivity(unchecked) private var isCancelled = false
  /// Once the group is interrupted, the step in which each line of code has since started an effect.
  @exclusivity(unchecked) private var lateStarts: [CallSite: Int]?

  /// The number of queued steps and of effects that haven't returned.
  @exclusivity(unchecked) private(set) var pendingWork = 0
  @exclusivity(unchecked) var waiters: [CheckedContinuation<Void, Never>] = []
  /// A group that waits for this one too.
  @exclusivity(unchecked) private var outer: GroupState?

  /// The group of the send from outside that led to this one, if that is another.
  @exclusivity(unchecked) private var cause: GroupState?
  var origin: GroupState { cause ?? self }
  /// Only an origin has one.
  @exclusivity(unchecked) var send: Send?

  /// Whether a root's `start` led to the work, and no action from outside.
  @exclusivity(unchecked) var isOfStart: Bool

  /// The group of the effect whose task is running. Only effects that can reach a shared child set it.
  nonisolated static let ofTask = TaskLocal<GroupState?>(wrappedValue: nil)

  /// The group of the step or the effect that is running, if there is one.
  static var current: GroupState? {
    @inline(never) get {
      Scheduler.shared.isBusy ? Scheduler.shared.step.sharedGroup() : ofTask.get()
    }
  }

  init(owner: Node? = nil, awaitedBy outer: GroupState? = nil) {
    (self.owner, self.outer, isOfStart) = (owner, outer, outer?.isOfStart == true)
    cause = outer?.origin
  }

  /// Counts this group as a part of the send whose step is running. A shared root's also joins the
  /// send whose effect is running.
  func joinRunningSend() {
    guard cause == nil else { return }
    let scheduler = Scheduler.shared
    if scheduler.isBusy, scheduler.step.recipient != nil || !scheduler.step.group.isEmpty {
      cause = scheduler.step.sharedGroup().origin
    } else if owner?.tree.isShared == true {
      cause = Self.ofTask.get()?.origin
    }
  }

  // MARK: Waiting

  func retainWork() {
    pendingWork += 1
    if pendingWork == 1 { outer?.retainWork() }
  }

  func releaseWork() {
    pendingWork -= 1
    if pendingWork == 0, outer != nil || send != nil || !waiters.isEmpty { didFinish() }
  }

  /// Shared children that keep sending to each other make a long chain, so it is walked in a loop.
  private func didFinish() {
    var chain = [self]
    while let outer = chain[chain.count - 1].outer {
      outer.pendingWork -= 1
      if outer.pendingWork > 0 { break }
      chain.append(outer)
    }
    for group in chain {
      for waiter in group.waiters.take() { waiter.resume() }
      group.send?.onFinish?()
      // This group's step may still be running and add work. The outer groups are finished for good.
      if group !== self { group.outer = nil }
    }
  }

  // MARK: Cancelling

  var isInterrupted: Bool { lateStarts != nil }
  var isOpen: Bool { !isCancelled && !isInterrupted }

  func reaches(_ effect: Effect) -> Bool {
    effect.node === owner && !effect.kind.outlivesFeature
  }

  /// Whether an effect that belongs to the group may start.
  ///
  /// After an interruption one starts already cancelled, so that it can clear the flag that its action
  /// set. Each line does that only once, since an effect that retries itself would never pause.
  func admits(_ effect: Effect) -> Bool {
    guard !isOpen, reaches(effect) else { return true }
    guard !isCancelled, effect.kind != .feed else { return false }
    let step = lateStarts?[effect.site] ?? effect.step
    lateStarts?[effect.site] = step
    return step == effect.step
  }

  func add(_ effect: Effect) {
    guard reaches(effect) else { return }
    guard effect.kind == .feed else { return effects.insert(effect) }
    if feeds.count == feeds.capacity {
      feeds.removeAll(where: \.hasEnded)
      feeds.reserveCapacity(feeds.count * 2)
    }
    feeds.append(effect)
  }

  func cancel() {
    isCancelled = true
    let interrupted = owner?.effects?.interrupted.filter { $0.group === self } ?? []
    Scheduler.shared.withSendsDeferred {
      for effect in effects.members + feeds.take() + interrupted { effect.cancel() }
    }
  }

  /// Cancels the effects because the task that waited for them was cancelled.
  func interrupt() {
    guard isOpen, outer == nil else { return }
    lateStarts = [:]
    Scheduler.shared.withSendsDeferred {
      for feed in feeds.take() { feed.cancel() }
      let members = effects.members
      members.first?.node.effects?.interrupt(members)
    }
  }
}
