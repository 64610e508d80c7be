/// A place in an order of work, such as that of one feature's writes.
///
/// A turn is over once its own work has ended and every turn that it waits for is over. So work that
/// is cancelled while it waits doesn't let later work overtake what came before it.
@MainActor
final class Turn {
  /// The turn of the write whose task is running.
  nonisolated static let ofTask = TaskLocal<Turn?>(wrappedValue: nil)

  /// Called when nothing is left to wait for, unless the work has ended by then.
  var onReady: (() -> Void)?
  var onOver: (() -> Void)?

  private var awaitedCount = 0
  private var hasEnded = false
  private var later: [Turn] = []

  var isReady: Bool { awaitedCount == 0 }
  var isOver: Bool { hasEnded && isReady }

  /// A turn with no work of its own, which is over when some others are.
  static func after(_ turns: some Sequence<Turn?>) -> Turn {
    let turn = Turn()
    for other in turns { turn.wait(for: other) }
    turn.hasEnded = true
    return turn
  }

  func wait(for other: Turn?) {
    guard let other, !other.isOver else { return }
    awaitedCount += 1
    other.later.append(self)
  }

  /// Notes that the turn's own work has ended.
  func end() {
    (hasEnded, onReady) = (true, nil)
    var over = isOver ? [self] : []
    while let turn = over.popLast() {
      turn.onOver.take()?()
      for next in turn.later.take() {
        next.awaitedCount -= 1
        if next.isOver { over.append(next) } else if next.isReady { next.onReady?() }
      }
    }
  }
}
