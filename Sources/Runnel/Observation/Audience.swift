/// The observers that the current step may have to wake.
@MainActor
enum Audience {
  // Unchecked for the reason given in `StepLoop`. The arrays keep their capacity between steps.
  @exclusivity(unchecked) private static var nodes: ContiguousArray<Node> = []
  /// Watchers of a parent's entries, with that parent.
  @exclusivity(unchecked) private static var entryWatchers: [(Watcher, Node)] = []
  @exclusivity(unchecked) private static var hasWatchers = false
  @exclusivity(unchecked) private static var hasNodes = false
  @exclusivity(unchecked) private static var due: ContiguousArray<Signal> = []

  /// Notes that a feature's value may have changed.
  static func add(_ node: Node) {
    if !node.observers.watchers.isEmpty { hasWatchers = true }
    guard !node.observers.isEmpty, !node.observers.isInAudience else { return }
    node.observers.isInAudience = true
    hasNodes = true
    nodes.append(node)
  }

  /// Notes that some of a feature's children may have come, gone or moved.
  static func add(_ watchers: [Watcher], of node: Node) {
    for watcher in watchers where !watcher.isInAudience {
      watcher.isInAudience = true
      hasWatchers = true
      entryWatchers.append((watcher, node))
    }
  }

  /// Wakes the readers, and then the subscribers, whose values have changed.
  @inline(__always)
  static func wake() {
    if hasWatchers { wakeReaders() }
    if hasNodes { wakeSubscribers() }
  }

  private static func wakeReaders() {
    hasWatchers = false
    // No reader runs until all the watchers are up to date, because a reader may read again.
    for node in nodes {
      node.pull()
      refreshWatchers(of: node)
    }
    if !entryWatchers.isEmpty {
      for (watcher, node) in entryWatchers.take() where node.phase != .stopped {
        watcher.isInAudience = false
        node.pull()
        refresh(watcher)
      }
    }
    while let signal = due.popLast() { signal.fire() }
  }

  private static func wakeSubscribers() {
    hasNodes = false
    nodes.reverse()
    while let node = nodes.popLast() {
      node.observers.isInAudience = false
      node.pull()
      for subscriber in node.observers.subscribers where !subscriber.isPaused { subscriber.hear() }
    }
  }

  private static func refreshWatchers(of node: Node) {
    var hasIdleWatchers = false
    for watcher in node.observers.watchers {
      if watcher.signal.isTracked { refresh(watcher) } else { hasIdleWatchers = true }
    }
    // Otherwise a property that was read once would cost something for ever.
    if hasIdleWatchers { node.observers.watchers.removeAll { !$0.signal.isTracked } }
  }

  private static func refresh(_ watcher: Watcher) {
    guard watcher.refresh(), !watcher.signal.isDue else { return }
    watcher.signal.isDue = true
    due.append(watcher.signal)
  }
}
