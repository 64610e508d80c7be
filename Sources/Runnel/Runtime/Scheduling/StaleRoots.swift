/// The roots whose copies of their descendants are out of date.
///
/// A stale copy still holds the objects that its feature has let go of, such as a camera or a player.
/// So each root is pulled on the main actor's next turn, even if nothing reads it.
@MainActor
final class StaleRoots {
  private var roots: [ObjectIdentifier: Node] = [:]
  private var isPullScheduled = false

  func add(_ root: Node) {
    guard !root.tree.isPullDue, root.isAlive else { return }
    root.tree.isPullDue = true
    roots[ObjectIdentifier(root)] = root
    guard !isPullScheduled else { return }
    isPullScheduled = true
    Task { pull() }
  }

  func remove(_ root: Node) {
    if root.tree.isPullDue { roots[ObjectIdentifier(root)] = nil }
  }

  private func pull() {
    let due = roots.values
    (roots, isPullScheduled) = ([:], false)
    for root in due {
      root.tree.isPullDue = false
      root.pull()
    }
  }
}
