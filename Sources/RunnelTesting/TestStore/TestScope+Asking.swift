import Runnel

extension TestScope {
  /// Sends an action that carries an `Answer`, and asserts the change that `update` makes.
  ///
  /// ```swift
  /// let added = await test.ask { .add("a.example", $0) } assert: { $0.isAdding = true }
  /// await test.advance(by: .seconds(1))
  /// #expect(try await added.value == 1)
  /// ```
  ///
  /// It doesn't wait for the answer, so the test can go on to move the clock and to assert steps.
  public func ask<Value>(
    _ action: (Answer<Value>) -> F.Action, assert: ((inout F) -> Void)? = nil,
    file: StaticString = #filePath, line: UInt = #line
  ) async -> TestAnswer<Value> {
    let (pending, line) = (PendingAnswer<Value>(), TestLine(file, line))
    let group = await act("asking \(focus.name)", assert, at: line) {
      pending.send(action, to: $0, at: CallSite(line.file, line.line))
    }
    return TestAnswer(pending: group == nil ? nil : pending, run: run, line: line)
  }
}

/// The result of a test's `ask`, which may be yet to come.
@MainActor
public struct TestAnswer<Value> {
  /// It is `nil` if nothing was sent, which has failed the test already.
  fileprivate let pending: PendingAnswer<Value>?
  fileprivate let run: TestRun
  fileprivate let line: TestLine

  /// Whether the asker would still be waiting.
  public var isWaiting: Bool { if let pending, case .none = pending.result { true } else { false } }

  /// What the store's `ask` would return or throw.
  ///
  /// If the answer can't come until the test does something more, the test fails rather than hangs.
  public var value: Value {
    get async throws {
      _ = await run.wait(at: line) { !isWaiting }
      if let result = pending?.result { return try result.get() }
      if isWaiting {
        let seen = run.harness.records.map(\.step.summary)
        line.fail(Messages.neverCame("an answer", seen: seen, run.harness))
      }
      throw CancellationError()
    }
  }
}
