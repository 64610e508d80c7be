import Runnel
import RunnelTesting
import Testing

/// Every way in which a test store fails, with the text and the line.
@MainActor
@Suite(.catchesFailures)
struct FailureTests {
  private let effect =
    "an effect of Lookup (id \"search\"), started at RunnelTestingTests/Features.swift:\(Lookup.searchLine)"

  /// A search whose update and action have yet to be asserted.
  private func answeredLookup() async -> TestStore<Lookup> {
    let test = TestStore(Lookup()) { $0.find = { [$0] } }
    await test.send(.typed("a")) { $0.query = "a" }
    await test.advance(by: .milliseconds(300))
    return test
  }

  // MARK: State

  @Test func anUnassertedChange() async {
    let test = TestStore(Puppet())
    await expectFailure(
      """
      The state isn't as expected after .add(1) in Puppet:
        count: expected 0, got 1
      """
    ) {
      await test.send(.add(1))
    }
  }

  @Test(arguments: [true, false]) func anAssertedChangeThatDidNotHappen(exhaustive: Bool) async {
    let test = TestStore(Puppet(), exhaustive: exhaustive)
    await expectFailure(
      """
      The state isn't as expected after .add(0) in Puppet:
        count: expected 5, got 0
      """
    ) {
      await test.send(.add(0)) { $0.count = 5 }
    }
  }

  @Test func aClosureThatChangesNothing() async {
    let test = TestStore(Puppet())
    await expectFailure(
      "A change was asserted, but .add(0) in Puppet changed nothing. If that is right, leave the closure out."
    ) {
      await test.send(.add(0)) { $0.count = 0 }
    }
    await expectFailure(
      "A change was asserted, but stopping changed nothing. If that is right, leave the closure out."
    ) {
      await test.stop { $0.count = 1 }
    }
  }

  @Test func oneChangedRowInTenThousandPrintsAsThatRow() async {
    let test = TestStore(Family(rows: IdentifiedList((0..<10_000).map { Puppet(id: $0) })))
    await test.child(\.rows, id: 4321).send(.run { $0.run { $0.update { $0.count = 1 } } })
    await expectFailure(
      """
      The state isn't as expected after an update of Family.rows[4321]:
        rows[id: 4321].count: expected 0, got 1
      """
    ) {
      await test.expectUpdate()
    }
  }

  @Test func anUndeclaredChildIsBlamedOnTheTestsLine() async {
    struct Forgetful: Feature {
      var puppet: Puppet? = Puppet()
      static var children: Children<Self> { Child(plainData: \.puppet) }
      mutating func update(_ action: Void, _ context: Context) {}
    }
    let test = TestStore(Forgetful())
    let (scope, line) = (test.child(\.puppet), #line)
    let found = await failures { await scope.send(.run { _ in }) }
    #expect(found.contains { $0.text.contains("FailureTests.swift:\(line): `children` doesn't") })
  }

  // MARK: Things left unasserted

  @Test func sendingWithAnUnassertedUpdateAndAction() async {
    let test = await answeredLookup()
    await expectFailure(
      """
      Assert these before sending .loaded(["a"]):
        an update of Lookup
          isLoading: false → true
        .loaded(["a"]) in Lookup
          results[0]: nothing → "a"
          isLoading: true → false
      Use `expectUpdate` and `receive`.
      """
    ) {
      await test.send(.loaded(["a"]))
    }
  }

  @Test func finishingWithAnUnassertedStart() async {
    let test = TestStore(Puppet(startsAt: 1))
    await expectFailure(
      """
      The test ended without asserting these:
        the start of Puppet
          count: 0 → 1
      Use `expectStart`.
      """
    ) {
      await test.finish()
    }
  }

  @Test func finishingWithAnUnassertedOutputAndDismissal() async {
    let test = TestStore(Family(optional: Puppet()))
    await test.child(\.optional).send(
      .run {
        $0.emit(.pong)
        $0.dismiss()
      })
    await expectFailure(
      """
      The test ended without asserting these:
        a dismissal in Family
          optional: Puppet(id: 0, count: 0, startsAt: nil, countOnStop: nil) → nil
        the output .pong from Family.optional
      Use `expectDismissal` and `expectOutput`.
      """
    ) {
      await test.finish()
    }
  }

  @Test func finishingWithAnEffectRunning() async {
    let test = TestStore(Lookup())
    await test.send(.typed("a")) { $0.query = "a" }
    await expectFailure(
      """
      These effects are still running:
        \(effect)
      Let them finish, cancel them, or call `await test.stop()`.
      """
    ) {
      await test.finish()
    }
  }

  @Test func forgettingToFinishWithAnEffectRunning() async {
    await expectFailure(
      """
      These effects are still running:
        \(effect)
      Let them finish, cancel them, or call `await test.stop()`.
      End the test with `await test.finish()`.
      """
    ) {
      await TestStore(Lookup()).send(.typed("a")) { $0.query = "a" }
    }
  }

  @Test func forgettingToFinishWithAnUnassertedOutput() async {
    await expectFailure(
      """
      The test ended without asserting these:
        the output .ping from Puppet
      Use `expectOutput`.
      End the test with `await test.finish()`.
      """
    ) {
      await TestStore(Puppet()).send(.run { $0.emit(.ping) })
    }
  }

  @Test nonisolated func forgettingToFinishOffTheMainActor() async {
    let found = await failures {
      let test = await TestStore(Puppet(startsAt: 1))
      await test.advance(by: .zero)
    }
    #expect(found.map { $0.text.hasSuffix("End the test with `await test.finish()`.") } == [true])
  }

  // MARK: The wrong thing

  @Test func anotherStepComesFirst() async {
    let test = await answeredLookup()
    await expectFailure(
      """
      Expected .loaded(["a"]) in Lookup, but this came first:
        an update of Lookup
          isLoading: false → true
      """
    ) {
      await test.receive(.loaded(["a"]))
    }
    await expectFailure(
      """
      Expected .loaded(["b"]) in Lookup, but this came first:
        .loaded(["a"]) in Lookup
          results[0]: nothing → "a"
          isLoading: true → false
      """
    ) {
      await test.receive(.loaded(["b"]))
    }
  }

  @Test func anotherChildReceivesTheAction() async {
    let test = TestStore(Family(sheet: .left(Puppet())))
    await test.child(\.sheet, case: Family.Route.left).send(.run { $0.run { $0.send(.add(0)) } })
    let other = test.child(\.sheet, case: Family.Route.right)
    await expectFailure(
      """
      Expected a matching action in Family.sheet, but this came first:
        .add(0) in Family.sheet.left
      """
    ) {
      await other.receive { _ in true }
    }
  }

  @Test func anotherOutputComesFirst() async {
    let test = TestStore(Puppet())
    await test.send(.run { $0.emit(.ping) })
    await expectFailure(
      """
      Expected the output .pong from Puppet, but this came first:
        the output .ping from Puppet
      """
    ) {
      await test.expectOutput(.pong)
    }
  }

  // MARK: What never comes

  @Test func nothingIsRunning() async {
    let test = TestStore(Puppet())
    await expectFailure(
      "Expected the output .ping from Puppet, but it never came.\nNo effect is running."
    ) {
      await test.expectOutput(.ping)
    }
    await expectFailure(
      "Expected a dismissal in Puppet, but it never came.\nNo effect is running."
    ) {
      await test.expectDismissal()
    }
  }

  @Test func anEffectIsAsleepAndThenWaitingForAReply() async {
    let reply = Reply<String, [String]>()
    let test = TestStore(Lookup(), exhaustive: false) { $0.find = { try await reply($0) } }
    await test.send(.typed("a"))
    await test.advance(by: .milliseconds(100))
    await expectFailure(
      """
      Expected .loaded([]) in Lookup, but it never came.
      An effect is asleep. `advance(by: .milliseconds(200))` would wake it.
      """
    ) {
      await test.receive(.loaded([]))
    }
    await test.advance(by: .milliseconds(200))
    await expectFailure(
      """
      Expected a state of Lookup that meets the condition, but it never came.
      These came instead:
        an update of Lookup
      These requests are waiting for an answer:
        "a"
      """
    ) {
      await test.wait { !$0.isLoading }
    }
  }

  @Test func anEffectWaitsForEver() async {
    let (stream, continuation) = AsyncStream<String>.makeStream()
    let test = TestStore(Lookup(), exhaustive: false) {
      $0.find = { _ in await stream.reduce([]) { $0 + [$1] } }
    }
    test.patience = .milliseconds(1)
    await test.send(.typed("a"))
    await test.advance(by: .seconds(1))
    await test.expectUpdate()
    await expectFailure(
      "Expected .loaded([]) in Lookup, but it never came.\nThese effects are waiting:\n  \(effect)"
    ) {
      await test.receive(.loaded([]))
    }
    continuation.finish()
  }

  @Test func anEffectNeverRests() async {
    let test = TestStore(Lookup()) {
      $0.find = { _ in while true { try await ImmediateClock().sleep(for: .seconds(1)) } }
    }
    await test.send(.typed("a")) { $0.query = "a" }
    await expectFailure(
      """
      The store was stopped, because these effects never came to rest:
        \(effect)
      Look for a loop that doesn't wait, or a timer on an `ImmediateClock`.
      """
    ) {
      await test.advance(by: .seconds(1))
    }
  }

  // MARK: Faults and services

  @Test(arguments: [true, false]) func aFault(exhaustive: Bool) async {
    let test = TestStore(Puppet(), exhaustive: exhaustive)
    let (line, action) = (#line, Puppet.Action.run { $0.run { _ in throw Oops() } })
    await expectFailure(
      "Fault in Puppet at \(#fileID):\(line): An effect threw RunnelTestingTests.Oops(), and nothing caught it. "
        + "Give `run` a `catch:` closure, or catch the error inside the effect."
    ) {
      await test.send(action)
    }
  }

  // MARK: Misuse

  @Test func actingOnWhatIsNotThere() async {
    let test = TestStore(Family())
    await expectFailure(
      "Nothing came of sending .add(1), because what it needs isn't at Family.rows[1]."
    ) {
      await test.child(\.rows, id: 1).send(.add(1))
    }
    await expectFailure(
      "Nothing came of dismissing sheet, because what it needs isn't at Family."
    ) {
      await test.dismiss(\.sheet)
    }
    await expectFailure(
      "Nothing came of popping path[0], because what it needs isn't at Family."
    ) {
      await test.pop(\.path, from: 0)
    }
  }

  @Test func answeringWhatWasNotAsked() async {
    let reply = Reply<String, [String]>()
    let test = TestStore(Lookup(), exhaustive: false) { $0.find = { try await reply($0) } }
    await expectFailure(
      "There is no request at 0 to answer. None is waiting."
    ) {
      await test.answerRequest()
    }
    await test.send(.typed("a"))
    await test.advance(by: .seconds(1))
    await expectFailure(
      "There is no request \"b\" to answer. These are waiting:\n  \"a\""
    ) {
      await reply.answer("b", with: [])
    }
    await expectFailure(
      "The request \"a\" has no answer. Give its `Reply` a closure that makes one."
    ) {
      await test.answerRequest()
    }
  }

  @Test func movingTimeWrongly() async {
    let test = TestStore(Puppet())
    await expectFailure(
      "The clock can't be moved backwards."
    ) {
      await test.advance(by: .seconds(-1))
    }
    let immediate = TestStore(Puppet()) { $0.clock = ImmediateClock() }
    await expectFailure(
      "Time can't be advanced, because the services' clock isn't a `TestClock`."
    ) {
      await immediate.advance(by: .seconds(1))
    }
  }

  @Test func goingOnAfterTheEnd() async {
    let test = TestStore(Puppet())
    await test.finish()
    await expectFailure(
      "The test store was used after `finish()`."
    ) {
      await test.send(.add(1))
    }
  }
}
