import Runnel

/// Stands in for a label, a spinner or a table, and counts how often it is drawn.
@MainActor
final class Display<Value> {
  private(set) var drawCount = 0
  var value: Value? { didSet { drawCount += 1 } }
}

/// Stands in for a button or a text field, with events that are subscribed to as in Rx or Combine.
@MainActor
final class Control<Event> {
  private var handlers: [Int: (Event) -> Void] = [:]
  private var lastKey = 0

  func onEvent(_ handler: @escaping (Event) -> Void) -> SubscriptionToken {
    lastKey += 1
    handlers[lastKey] = handler
    return SubscriptionToken { [self, lastKey] in handlers[lastKey] = nil }
  }

  func simulate(_ event: Event) {
    for handler in handlers.values { handler(event) }
  }
}

/// Waits for the main actor to run the jobs that are in its queue now, such as `observe` blocks.
@MainActor
func nextTurn() async {
  await Task { @MainActor in }.value
}
