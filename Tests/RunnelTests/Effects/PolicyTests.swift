import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct PolicyTests {
  let store = Store(Probe())
  let first = SlowWork()
  let second = SlowWork()

  /// Starts an effect that adds `name` to the state once `work` is done.
  @discardableResult
  private func launch(
    _ name: String, _ policy: EffectPolicy, id: String? = "id", after work: SlowWork? = nil
  ) -> EffectGroup {
    store.launch(id: id.map { AnyHashable($0) }, policy: policy) { effect in
      await work?.runIgnoringCancellation()
      effect.update { $0.name += name }
    }
  }

  @Test func byDefaultANewerEffectCancelsTheOlder() async {
    let older = launch("a", .restart, after: first)
    await first.began.wait()
    await store.ask { $0.run(id: "id") { $0.update { $0.name += "b" } } }.finish()
    first.complete()
    await older.finish()
    #expect(store.name == "b" && first.wasCancelled)
  }

  @Test func skipDropsTheNewerOnlyWhileTheOlderRuns() async {
    let older = launch("a", .skip, after: first)
    await launch("b", .skip).finish()
    first.complete()
    await older.finish()
    await launch("c", .skip).finish()
    #expect(store.name == "ac")
  }

  @Test func skipIgnoresACancelledEffectThatHasYetToReturn() async {
    launch("a", .skip, after: first)
    await first.began.wait()
    store.ask { $0.cancel(id: "id") }
    await launch("b", .skip).finish()
    #expect(store.name == "b")
    first.complete()
  }

  @Test func queuedEffectsRunOneAtATimeInOrder() async {
    launch("a", .queue, after: first)
    launch("b", .queue, after: second)
    let last = launch("c", .queue)
    second.complete()
    await nextTurn()
    #expect(first.began.hasCome && !second.began.hasCome)
    first.complete()
    await last.finish()
    #expect(store.name == "abc")
  }

  @Test func aQueuedEffectWaitsForACancelledOneToReturn() async {
    launch("a", .queue, after: first)
    await first.began.wait()
    store.ask { $0.cancel(id: "id") }
    let next = launch("b", .queue)
    await nextTurn()
    #expect(store.name == "")
    first.complete()
    await next.finish()
    #expect(store.name == "b")
  }

  @Test func aQueueGoesOnPastAFailureAndACancelledWaiter() async {
    store.launch(id: "id", policy: .queue) { _ in throw Mishap() }
    let cancelled = launch("a", .queue)
    let last = launch("b", .queue)
    cancelled.cancel()
    await last.finish()
    #expect(store.name == "b")
  }

  @Test(arguments: [false, true])
  func waitingEffectsAreCancelledWithTheRunningOne(byStopping: Bool) async {
    let groups = [launch("a", .queue, after: first), launch("b", .queue, after: second)]
    await first.began.wait()
    if byStopping { store.stop() } else { store.ask { $0.cancel(id: "id") } }
    first.complete()
    second.complete()
    for group in groups { await group.finish() }
    #expect(store.name == "" && !second.began.hasCome)
  }

  @Test func restartCancelsAWholeQueue() async {
    let groups = [launch("a", .queue), launch("b", .queue), launch("c", .restart)]
    for group in groups { await group.finish() }
    #expect(store.name == "c")
  }

  @Test(arguments: [EffectPolicy.restart, .skip, .queue], [false, true])
  func effectsWithNoIdOrOtherIdsRunSideBySide(policy: EffectPolicy, haveIds: Bool) async {
    let slow = launch("a", policy, id: haveIds ? "a" : nil, after: first)
    await launch("b", policy, id: haveIds ? "b" : nil).finish()
    first.complete()
    await slow.finish()
    #expect(store.name == "ba")
  }
}
