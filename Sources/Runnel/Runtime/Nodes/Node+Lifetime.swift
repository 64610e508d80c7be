// How a root starts, and how any node stops. A child starts in `Scheduler.start`.
extension Node {
  /// Starts a root, and then its descendants. During another step, that waits its turn.
  final func startRoot(at site: CallSite) {
    guard scheduler.isBusy else {
      scheduler.claim()
      runStart()
      if let group = scheduler.drainAndRelease().state { makeExtras().startGroup = group }
      return
    }
    let group = GroupState()
    makeExtras().startGroup = group
    scheduler.enqueue(Job(self, at: site, kind: .start, group: group, run: runStart))
  }

  private func runStart() {
    if isAlive, extras?.replaceState.take()?() == true, isAlive { reconcileOutsideAStep() }
    guard isAlive else { return }
    scheduler.runStep(on: self, .start) {
      if !slots.isEmpty { subtree.dropFirst().forEach(scheduler.changes.didEnter) }
      scheduler.start(self, inStepOf: self)
      return false
    }
  }

  /// Matches the children to a value that no step made. None starts, and no living one stops.
  final func reconcileOutsideAStep() {
    let changes = TreeChanges()
    reconcileChildren(changes)
    while case .left(let node) = changes.pop() {
      if tree.overlay?.liveState(of: node) == nil { node.stopSubtree() }
    }
  }

  /// Stops a root. During a step, its effects end now and the rest waits for that step to finish.
  final func stopRoot(at site: CallSite) {
    guard isAlive else { return }
    guard !scheduler.isBusy else {
      haltTree()
      return scheduler.enqueue(Job(self, at: site, kind: .urgent) { self.runStop() })
    }
    scheduler.claim()
    haltTree()
    scheduler.deliverNotices()
    runStop()
    scheduler.drainAndRelease()
  }

  private func haltTree() {
    if slots.isEmpty { return halt() }
    for node in tree.overlay?.livingNodes ?? subtree { node.halt() }
  }

  private func runStop() {
    tree.overlay?.remove()
    scheduler.runStep(on: self, .stop) {
      stopSubtree()
      return false
    }
    scheduler.staleRoots.remove(self)
  }

  /// Stops a node that has no parent any more, descendants first.
  final func stopSubtree() {
    guard !slots.isEmpty else {
      halt()
      return stopAlone()
    }
    pull()
    let nodes = subtree
    for node in nodes { node.halt() }
    visitUpwards(nodes) { $0.stopAlone() }
  }

  /// Cancels the node's effects and followings. None of the app's methods runs yet.
  private func halt() {
    guard isAlive else { return }
    phase = .stopping
    effects?.cancelAll()
    guard let extras else { return }
    for source in extras.sources.values { source.cancel() }
    extras.sources = [:]
  }

  private func stopAlone() {
    if !observers.isEmpty { removeObservers() }
    if let extras {
      (extras.dismissHandlers, extras.hasUnansweredDismissal) = ([], false)
      for listener in extras.stopListeners.take() { listener.holderDidStop() }
    }
    callStop()
    phase = .stopped
    scheduler.step.revision &+= 1
    scheduler.step.record?.stopped.append(instance)
    for slot in slots.all { slot.ownerDidStop() }
    // The parent's `stop` sees what this one changed.
    if isStale, let slot {
      slot.pull(self)
      slot.owner.isStale = true
    }
    slot = nil
  }
}
