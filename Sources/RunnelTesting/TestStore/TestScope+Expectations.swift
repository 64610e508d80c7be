import Runnel
import RunnelReflection

extension TestScope {
  /// Asserts that the feature was sent an action, and the change that it made.
  ///
  /// The action may come from an effect, a child's output, a parent or a followed store.
  public func receive(
    _ action: F.Action, _ assert: ((inout F) -> Void)? = nil,
    file: StaticString = #filePath, line: UInt = #line
  ) async where F.Action: Equatable {
    await receive(run.harness.veil.short(action), assert, at: TestLine(file, line)) {
      (sent: F.Action) in
      Diff.areSame(sent, action)
    }
  }

  /// Asserts that the feature was sent an action that satisfies a predicate, and the change that it
  /// made.
  ///
  /// ```swift
  /// await test.receive { if case .failed = $0 { true } else { false } } assert: { $0.hasError = true }
  /// ```
  public func receive(
    matching isMatch: (F.Action) -> Bool, assert: ((inout F) -> Void)? = nil,
    file: StaticString = #filePath, line: UInt = #line
  ) async {
    await receive("a matching action", assert, at: TestLine(file, line), where: isMatch)
  }

  /// Asserts an effect's `update`, or a followed value that landed in a property.
  ///
  /// A lenient test takes the first update that agrees with the closure.
  public func expectUpdate(
    _ assert: ((inout F) -> Void)? = nil, file: StaticString = #filePath, line: UInt = #line
  ) async {
    await expect("an update of \(focus.name)", assert, at: TestLine(file, line)) { record in
      switch record.step.cause {
      case .update, .follow, .catchUp: run.isExhaustive || agrees(record, with: assert)
      default: false
      }
    }
  }

  /// Waits for the next result of one of the feature's queries, and asserts the change that it makes.
  ///
  /// ```swift
  /// await test.expectResult { $0.rows = [first, second] }
  /// ```
  ///
  /// Results come at the speed of the database, so a test needn't assert any, and may assert them in
  /// any order. With a closure, this waits for a result that agrees with it.
  public func expectResult(
    _ assert: ((inout F) -> Void)? = nil, file: StaticString = #filePath, line: UInt = #line
  ) async {
    let line = TestLine(file, line)
    let isAgreed = { [self] (record: TestHarness.Record) in
      assert == nil || agrees(record, with: assert)
    }
    let isOwn = { [focus] (record: TestHarness.Record) in record.isResult && focus.covers(record) }
    guard run.isRunning(at: line) else { return }
    let harness = run.harness
    func position() -> Int? { harness.records.firstIndex { isOwn($0) && isAgreed($0) } }
    _ = await run.wait(at: line) { position() != nil }
    // With none that agrees, the test most likely meant the newest.
    guard let position = position() ?? harness.records.lastIndex(where: isOwn) else {
      let seen = harness.records.map(\.step.summary)
      return line.fail(
        Messages.neverCame("a result of a query in \(focus.name)", seen: seen, harness))
    }
    let record = harness.records[position]
    let earlier = harness.records[..<position].filter {
      $0.step.effect?.id != record.step.effect?.id
    }
    harness.records = ArraySlice(earlier) + harness.records[(position + 1)...]
    if assert != nil { check(record, assert, at: line) }
  }

  /// Asserts the change that the root's `start`, and its children's, made.
  ///
  /// A start that changes nothing needs no assertion. A later child's start is part of the step that
  /// adds it.
  public func expectStart(
    _ assert: @escaping (inout F) -> Void, file: StaticString = #filePath, line: UInt = #line
  ) async {
    await expect("a start that changes the state", assert, at: TestLine(file, line)) {
      if case .start = $0.step.cause { true } else { false }
    }
  }

  /// Asserts that a screen called `dismiss()`, and the change to the feature that showed it. When the
  /// root asks to be dismissed, there is no change.
  public func expectDismissal(
    _ assert: ((inout F) -> Void)? = nil, file: StaticString = #filePath, line: UInt = #line
  ) async {
    await expect("a dismissal in \(focus.name)", assert, at: TestLine(file, line)) {
      switch $0.step.cause {
      case .dismissal, .rootDismissal: true
      default: false
      }
    }
  }

  /// Asserts the feature's next output.
  ///
  /// An output that the parent made an action of needn't be asserted, since that action must be.
  public func expectOutput(
    _ output: F.Output, file: StaticString = #filePath, line: UInt = #line
  ) async where F.Output: Equatable {
    await expectOutput("the output \(run.harness.veil.short(output))", at: TestLine(file, line)) {
      Diff.areSame($0, output)
    }
  }

  /// Asserts that the feature's next output satisfies a predicate.
  public func expectOutput(
    matching isMatch: (F.Output) -> Bool, file: StaticString = #filePath, line: UInt = #line
  ) async {
    await expectOutput("a matching output", at: TestLine(file, line), where: isMatch)
  }

  /// Waits until the state meets a condition, and counts the steps so far as asserted.
  ///
  /// It is meant for lenient tests. It doesn't move the clock.
  public func wait(
    until condition: (F) -> Bool, file: StaticString = #filePath, line: UInt = #line
  ) async {
    let (line, harness) = (TestLine(file, line), run.harness)
    guard run.isRunning(at: line) else { return }
    if await !run.wait(at: line, until: { focus.project(harness.rootState).map(condition) == true })
    {
      let seen = harness.records.map(\.step.summary)
      line.fail(
        Messages.neverCame("a state of \(focus.name) that meets the condition", seen: seen, harness)
      )
    }
    harness.records = []
  }

  func receive<Action>(
    _ name: @autoclosure () -> String, _ assert: ((inout F) -> Void)?, at line: TestLine,
    where isMatch: (Action) -> Bool
  ) async {
    await expect("\(name()) in \(focus.name)", assert, at: line) { record in
      guard case .action(let action) = record.step.cause, focus.isAt(record.step.feature) else {
        return false
      }
      return (action as? Action).map(isMatch) == true
    }
  }

  func expect(
    _ name: @autoclosure () -> String, _ assert: ((inout F) -> Void)?, at line: TestLine,
    where isMatch: (TestHarness.Record) -> Bool
  ) async {
    let record = await run.takeRecord(name(), at: line) {
      focus.covers($0) && isMatch($0)
    } agrees: {
      agrees($0, with: assert)
    }
    if let record { check(record, assert, at: line) }
  }

  private func expectOutput(
    _ name: @autoclosure () -> String, at line: TestLine, where isMatch: (F.Output) -> Bool
  ) async {
    await run.takeOutput("\(name()) from \(focus.name)", from: focus.isAt, at: line) {
      ($0 as? F.Output).map(isMatch) == true
    }
  }

  private func agrees(_ record: TestHarness.Record, with assert: ((inout F) -> Void)?) -> Bool {
    guard let (before, after) = focus.states(in: record) else { return false }
    var expected = run.isExhaustive ? before : after
    assert?(&expected)
    return Diff.findsNothing(from: expected, to: after)
  }
}
