import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct GroupTests {
  /// The ways in which an action can lead to an effect.
  enum Lead: CaseIterable {
    case ownEffect, effectsAction, output, sendToChild, childsStart
  }

  let work = SlowWork()
  let log = Log<String>()
  let store = Store(Owner())

  private func slowAction<F>() -> Script<F> {
    Script { [work, log] _, context in
      context.run { _ in
        await work.run()
        log.add("returned")
      }
    }
  }

  private func send(_ lead: Lead) -> EffectGroup {
    switch lead {
    case .ownEffect: return store.send(slowAction())
    case .effectsAction: return store.launch { $0.send(slowAction()) }
    case .sendToChild: return store.ask { $0.send(slowAction(), to: \.fixed) }
    case .childsStart: return store.edit { $0.optional = Probe(onStart: Ignored(slowAction())) }
    case .output:
      store.edit { $0.onReceive.value = slowAction() }
      return store.child(\.fixed).ask { $0.emit("go") }
    }
  }

  @Test(arguments: Lead.allCases)
  func finishWaitsForTheEffectsThatAnActionLedTo(lead: Lead) async {
    let group = send(lead)
    let waiters = (1...2).map { _ in
      Task {
        await group.finish()
        log.add("finished")
      }
    }
    await work.began.wait()
    await nextTurn()
    work.complete()
    for waiter in waiters { await waiter.value }
    #expect(log.entries == ["returned", "finished", "finished"])
  }

  @Test(arguments: [Lead.ownEffect, .effectsAction])
  func cancelReachesTheFeaturesOwnAndFinishWaitsForThemToReturn(lead: Lead) async {
    let group = send(lead)
    await work.began.wait()
    group.cancel()
    await group.finish()
    #expect(work.wasCancelled && log.entries == ["returned"])
  }

  @Test func aGroupLeavesOutTheEffectsOfOtherActions() async {
    let other = send(.ownEffect)
    let group = store.launch { _ in }
    await group.finish()
    group.cancel()
    store.edit { $0.count = 1 }.cancel()
    work.complete()
    await other.finish()
    #expect(!work.wasCancelled && log.entries == ["returned"])
  }

  @Test func finishOnAQueuedSendWaitsForItsEffects() async {
    var group: EffectGroup?
    duringAStep { group = store.launch { $0.update { $0.count = 1 } } }
    await group?.finish()
    #expect(store.count == 1)
  }

  @Test func cancellingAQueuedSendCancelsItsEffectsButNotTheAction() async {
    var group: EffectGroup?
    duringAStep {
      group = store.act { owner, context in
        owner.count = 1
        context.run { $0.update { $0.count = 2 } }
      }
      group?.cancel()
    }
    await group?.finish()
    await nextTurn()
    #expect(store.count == 1)
  }

  @Test func finishReturnsForAnActionThatWasDropped() async {
    var group: EffectGroup?
    duringAStep {
      group = store.edit { $0.count = 1 }
      store.stop()
    }
    await group?.finish()
    #expect(store.count == 0)
  }

  @Test func cancellingTheWaitingTaskCancelsTheGroup() async {
    let group = send(.ownEffect)
    let waiter = Task { await group.finish() }
    await work.began.wait()
    waiter.cancel()
    await work.ended.wait()
    #expect(work.wasCancelled)
  }
}
