/// What the nodes under one root share.
@MainActor
final class Tree {
  let scheduler = Scheduler.shared
  let monitors: [any Monitor]
  let isMonitored: Bool
  let harness: (any Harness)?

  /// While this is set the scheduler holds the tree's jobs, until ``Scheduler/resume(_:)``.
  @exclusivity(unchecked) var isPaused = false
  /// Whether one of the features is in `stop`.
  @exclusivity(unchecked) var isInStop = false
  /// Whether the root is among the ``StaleRoots``.
  @exclusivity(unchecked) var isPullDue = false
  /// Set while the nodes show a state that their steps didn't make.
  @exclusivity(unchecked) var overlay: (any StateOverlay)?

  init(monitors: [any Monitor]) {
    self.monitors = monitors
    isMonitored = !monitors.isEmpty
    if isMonitored { Provenance.noteService = { Scheduler.shared.note($0) } }
    harness = monitors.isEmpty ? nil : monitors[0] as? any Harness
  }

  /// Whether the features' `start`, `update` and `stop` are called. In a stub they aren't.
  var runsLogic: Bool { !isMonitored || harness?.runsLogic != false }

  /// Whether one of the features is in `update` or `start`, where the state is half made.
  var isBeingWritten: Bool { scheduler.step.writer?.tree === self }
}

/// Makes a tree show another state than its own, as time travel does, and keeps its living nodes.
@MainActor
protocol StateOverlay: AnyObject {
  var livingNodes: [Node] { get }

  /// The state that a living node's own steps made.
  func liveState(of node: Node) -> (any Feature)?

  /// The living child that has the place and the identity of a node that was just made.
  func livingChild(like node: Node) -> Node?

  /// Gives the tree its own state back.
  func remove()
}
