/// What is to be done when one life of a feature ends, after its `stop`.
@MainActor
final class StopHandlers {
  /// Takes a handler back.
  @MainActor
  struct Token {
    fileprivate weak var owner: StopHandlers?
    fileprivate let number: Int

    func cancel() { owner?.handlers[number] = nil }
  }

  private var handlers: [Int: (Node) -> Void] = [:]
  private var count = 0

  fileprivate func add(_ handler: @escaping (Node) -> Void) -> Token {
    count += 1
    handlers[count] = handler
    return Token(owner: self, number: count)
  }

  func run(for node: Node) {
    for number in handlers.keys.sorted() { handlers.removeValue(forKey: number)?(node) }
  }
}

extension Node {
  /// Calls `handler` with the node that stops, which is another one if a root restarts.
  final func onStop(_ handler: @escaping (Node) -> Void) -> StopHandlers.Token {
    let extras = makeExtras()
    let handlers = extras.stopHandlers ?? StopHandlers()
    extras.stopHandlers = handlers
    return handlers.add(handler)
  }
}
