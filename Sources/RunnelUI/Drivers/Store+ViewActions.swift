import Runnel

// What a view's task means to the effects of the action that it sends.
extension Store {
  /// Sends an action whose effects and feeds last until the calling task is cancelled.
  package func sendUntilCancelled(_ action: F.Action, file: StaticString, line: UInt) async {
    await send(action, file: file, line: line).lastUntilCancelled()
  }

  /// Sends an action and waits for its effects, which go on if the calling task is cancelled.
  package func sendAndFinishRegardless(_ action: F.Action, file: StaticString, line: UInt) async {
    let effects = send(action, file: file, line: line)
    await Task { await effects.finish() }.value
  }
}
