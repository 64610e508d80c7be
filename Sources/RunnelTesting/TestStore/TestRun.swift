import Dispatch
import Runnel

/// What a test store and its children's test stores share: the tree, and the rules for asserting it.
@MainActor
final class TestRun {
  static let usualPatience = Duration.seconds(5)

  let harness: TestHarness
  var isExhaustive: Bool
  /// The step that the test asserted last.
  var lastChecked: Step?

  var patience = usualPatience {
    didSet { harness.patience = patience }
  }

  private let root: AnyObject
  private let creation: TestLine
  private var isFinished = false

  init(harness: TestHarness, root: AnyObject, isExhaustive: Bool, at line: TestLine) {
    self.harness = harness
    self.root = root
    self.isExhaustive = isExhaustive
    self.creation = line
  }

  /// A test that forgets `finish()` gets the same checks when it lets go of the store.
  deinit {
    guard !isFinished else { return }
    let (harness, isExhaustive, patience) = (harness, isExhaustive, patience)
    let failures = Locked<[String]>([])
    let done = DispatchSemaphore(value: 0)
    runOnMainActor {
      harness.settleNow()
      var found = harness.takeProblems() + (isExhaustive ? harness.takeLeftovers() : [])
      harness.stopRoot()
      harness.settleNow()
      harness.close()
      found += harness.takeProblems()
      failures.withLock { $0 = found }
      done.signal()
    }
    // Only this thread knows which test is running, so it waits for the main actor's answer.
    _ = done.wait(timeout: .now() + 30 + patience / .seconds(1))
    for failure in failures.withLock({ $0 }) { creation.fail(failure + "\n" + Messages.noFinish) }
  }

  /// Gets ready for something that the test does. Returns `false` if the test is over.
  func prepareToAct(_ act: @autoclosure () -> String, at line: TestLine) async -> Bool {
    guard isRunning(at: line) else { return false }
    await harness.settle(at: line)
    if isExhaustive {
      if let message = harness.takeUnasserted("Assert these before \(act()):") {
        line.fail(message)
      }
    }
    harness.records = []
    return true
  }

  /// Waits for a step, and takes it. In an exhaustive test it must be the next one that isn't optional,
  /// or an optional one before that.
  ///
  /// - Parameter agrees: Whether a step made the change that the test expects. An optional step that
  ///   didn't is passed over, since the test may mean a later one.
  func takeRecord(
    _ wanted: @autoclosure () -> String, at line: TestLine,
    where isMatch: (TestHarness.Record) -> Bool, agrees: (TestHarness.Record) -> Bool
  ) async -> TestHarness.Record? {
    guard isRunning(at: line) else { return nil }
    func position() -> Int? {
      harness.records.firstIndex {
        isExhaustive ? !harness.isOptional($0) || isMatch($0) && agrees($0) : isMatch($0)
      }
    }
    _ = await wait(at: line) { position() != nil }
    // With nothing else to mean, the test meant an optional step, and is wrong about its change.
    guard let position = position() ?? harness.records.firstIndex(where: isMatch) else {
      line.fail(Messages.neverCame(wanted(), seen: harness.records.map(\.step.summary), harness))
      return nil
    }
    let next = harness.records[position]
    // Optional steps may be asserted in any order, until a step that isn't optional has been.
    if !isExhaustive || !harness.isOptional(next) {
      // Another query's result might as well have come later, so it can still be asserted.
      let results = harness.records[..<position].filter {
        $0.isResult && $0.step.effect?.id != next.step.effect?.id
      }
      harness.records = harness.records[(position + 1)...]
      if !results.isEmpty { harness.records = ArraySlice(results) + harness.records }
    } else {
      harness.records.discard(at: position)
    }
    if isMatch(next) { return next }
    line.fail(list("Expected \(wanted()), but this came first:", [next.step.report]))
    return nil
  }

  /// Waits for an output of a feature, and takes it. In an exhaustive test it must be its next one.
  func takeOutput(
    _ wanted: @autoclosure () -> String, from isSource: (FeatureInstance) -> Bool,
    at line: TestLine,
    where isMatch: (Any) -> Bool
  ) async {
    guard isRunning(at: line) else { return }
    func position() -> Int? {
      harness.outputs.firstIndex {
        isSource($0.feature) && (isMatch($0.value) || isExhaustive && harness.mustAssert($0))
      }
    }
    _ = await wait(at: line) { position() != nil }
    guard let position = position() else {
      return line.fail(Messages.neverCame(wanted(), seen: harness.outputs.map(\.summary), harness))
    }
    let output = harness.outputs[position]
    harness.outputs.discard(at: position)
    if !isMatch(output.value) {
      line.fail(list("Expected \(wanted()), but this came first:", [output.summary]))
    }
  }

  /// Checks a step's change against a test's closure.
  func check<State: Equatable>(
    before: State, after: State, _ assert: ((inout State) -> Void)?, of step: Step,
    at line: TestLine
  ) {
    var expected = isExhaustive ? before : after
    assert?(&expected)
    let surprises = Diff(from: expected, to: after, hiding: step.veil.overState).surprises
    if !surprises.isEmpty {
      line.fail(list("The state isn't as expected after \(step.summary):", surprises))
    } else if isExhaustive, assert != nil, Diff.findsNothing(from: before, to: after) {
      line.fail(Messages.noChange(after: step.summary))
    }
  }

  func wait(at line: TestLine, until condition: () -> Bool) async -> Bool {
    await harness.settle(until: condition, at: line)
  }

  func finish(at line: TestLine) async {
    guard !isFinished else { return }
    isFinished = true
    _ = await wait(at: line) {
      !harness.effects.contains {
        harness.mayEndUnaided($0) || isExhaustive && harness.mustFinish($0)
      }
    }
    if isExhaustive { for failure in harness.takeLeftovers() { line.fail(failure) } }
    // Stopping begins the autosaves that a lenient test has left, and their faults are this test's.
    harness.stopRoot()
    _ = await wait(at: line) {
      !harness.effects.contains { $0.outlivesFeature && harness.mayEndUnaided($0) }
    }
    harness.close()
  }

  func isRunning(at line: TestLine) -> Bool {
    if isFinished { line.fail(Messages.alreadyFinished) }
    return !isFinished
  }
}

extension TestHarness {
  /// Describes and forgets the steps and outputs that a test should have asserted by now.
  fileprivate func takeUnasserted(_ heading: @autoclosure () -> String) -> String? {
    defer { (records, outputs) = ([], []) }
    let (steps, unheard) = (records.filter { !isOptional($0) }, outputs.filter(mustAssert))
    if steps.isEmpty, unheard.isEmpty { return nil }
    return Messages.unasserted(heading(), steps.map(\.step), Array(unheard))
  }

  /// An output that became its parent's action is covered by asserting that action.
  fileprivate func mustAssert(_ output: Step.Output) -> Bool {
    !output.fate.madeAction && !isExempt(output.feature)
  }

  /// The failures of an exhaustive test that ends now.
  fileprivate func takeLeftovers() -> [String] {
    let unasserted = takeUnasserted("The test ended without asserting these:")
    let unfinished = effects.filter(mustFinish)
    return (unasserted.map { [$0] } ?? [])
      + (unfinished.isEmpty ? [] : [Messages.stillRunning(unfinished)])
  }
}

extension ArraySlice {
  /// Removes an element, in constant time if it is the first.
  fileprivate mutating func discard(at position: Int) {
    if position == startIndex { removeFirst() } else { remove(at: position) }
  }
}
