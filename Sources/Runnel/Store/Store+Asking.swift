extension Store {
  /// Sends an action that carries an ``Answer``, and waits for the result.
  ///
  /// ```swift
  /// let id = try await library.ask { .add(address, $0) }
  /// ```
  ///
  /// Cancelling the task that asks doesn't cancel the feature's work. A task that is already cancelled
  /// sends nothing.
  ///
  /// - Throws: The error that the feature answers with, or `CancellationError`. An ``UnansweredError``
  ///   if the feature drops the answer, or if it stops and its writes end without answering.
  public func ask<Value>(
    file: StaticString = #fileID, line: UInt = #line, _ action: (Answer<Value>) -> F.Action
  ) async throws -> Value {
    try Task.checkCancellation()
    let pending = PendingAnswer<Value>()
    pending.send(action, to: self, at: CallSite(file, line))
    return try await EffectTrace.whileWaiting { try await pending.value }
  }
}

/// The asker's side of an `ask`.
@MainActor
package final class PendingAnswer<Value> {
  package private(set) var result: Result<Value, any Error>?
  private var ask: Ask?
  private var waiter: CheckedContinuation<Void, Never>?

  package init() {}

  /// It is a call of its own, so that no copy of the answer is left in the asker's frame.
  @inline(never)
  @discardableResult
  package func send<F>(
    _ action: (Answer<Value>) -> F.Action, to store: Store<F>, at site: CallSite
  ) -> EffectGroup {
    let answer = Answer<Value>(at: site) { [self] in
      (result, ask) = ($0, nil)
      waiter.take()?.resume()
    }
    ask = answer.hold?.ask
    answer.expect(from: store)
    return store.send(action(answer), file: site.file, line: site.line)
  }

  /// Ends the wait with a `CancellationError`. The feature's work goes on.
  package func cancel() {
    ask?.end(.failure(CancellationError()))
  }

  package var value: Value {
    get async throws {
      while true {
        if let result { return try result.get() }
        await withTaskCancellationHandler {
          await withCheckedContinuation { continuation in
            if case .none = result { waiter = continuation } else { continuation.resume() }
          }
        } onCancel: {
          runOnMainActor { self.cancel() }
        }
      }
    }
  }
}
