import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct CancellingTests {
  let store = Store(Probe())
  let work = SlowWork()

  /// Does what a view does by going away while it waits for an action.
  func abandon(_ group: EffectGroup) async {
    let task = Task { await group.finish() }
    await nextTurn()
    task.cancel()
    await nextTurn()
  }

  // MARK: How far it reaches

  @Test(arguments: [false, true], [false, true])
  func cancellingReachesOnlyTheFeatureThatGotTheAction(byTask: Bool, isMonitored: Bool) async throws
  {
    let top = Store(Owner(sheet: .owner(Owner())), monitors: isMonitored ? [SilentMonitor()] : [])
    let owner = try #require(top.child(\.sheet, case: Owner.Route.owner))
    let (own, parent, child, screen) = (SlowWork(), SlowWork(), SlowWork(), SlowWork())
    top.edit { $0.onReceive.value = Script { $1.run { _ in await parent.run() } } }
    let group = owner.act { state, context in
      state.optional = Probe().starting { $1.run { _ in await screen.run() } }
      context.run { _ in await own.run() }
      context.send(Script { $1.run { _ in await child.run() } }, to: \.fixed)
      context.emit("opened")
    }
    await own.began.wait()
    if byTask { await abandon(group) } else { group.cancel() }
    await own.ended.wait()
    for other in [parent, child, screen] { other.complete() }
    await group.finish()

    #expect(own.wasCancelled)
    #expect(
      [parent, child, screen].map { $0.ended.hasCome && !$0.wasCancelled } == [true, true, true])
  }

  @Test func aScreensLoadSurvivesEvenAsTheOnlyEffect() async {
    let owner = Store(Owner())
    let group = owner.edit {
      $0.optional = Probe().starting { $1.run { $0.update { $0.count = 1 } } }
    }
    group.cancel()
    await group.finish()
    #expect(owner.optional?.count == 1)
  }

  @Test(arguments: [false, true])
  func aFeedEndsWithItsGroup(byTask: Bool) async {
    let (stream, continuation) = AsyncStream<Int>.makeStream()
    let ended = Moment()
    continuation.onTermination = { _ in Task { @MainActor in ended.come() } }
    let group = store.ask {
      $0.feed(stream) { count in Script { probe, _ in probe.count = count } }
    }
    await nextTurn()
    if byTask {
      let task = Task { await group.lastUntilCancelled() }
      await nextTurn()
      task.cancel()
      await task.value
    } else {
      group.cancel()
    }
    continuation.yield(1)
    await ended.wait()
    #expect(store.count == 0)
  }

  // MARK: Tidying up

  /// Sets a flag, which its effect clears however it ends.
  @discardableResult
  func load(id: String? = nil, policy: EffectPolicy = .restart, on work: SlowWork) -> EffectGroup {
    store.act { probe, context in
      probe.name = "loading"
      let load: @MainActor (EffectContext<Probe>) async throws -> Void = { store in
        defer { store.update { $0.name = "idle" } }
        await work.runIgnoringCancellation()
        try Task.checkCancellation()
        store.update { $0.count += 1 }
      }
      let fail: @MainActor (any Error, EffectContext<Probe>) -> Void = {
        $1.update { $0.count = -1 }
      }
      if let id {
        context.run(id: id, policy: policy, load, catch: fail)
      } else {
        context.run(load, catch: fail)
      }
    }
  }

  @Test(arguments: [nil, EffectPolicy.restart, .debounce(.seconds(3600))])
  func anAbandonedEffectStillClearsItsFlagAndSkipsItsCatch(policy: EffectPolicy?) async {
    let group = load(id: policy.map { _ in "load" }, policy: policy ?? .restart, on: work)
    await abandon(group)
    work.complete()
    await group.finish()
    #expect(work.wasCancelled)
    #expect(store.currentState == Probe(name: "idle"))
  }

  @Test(arguments: [false, true])
  func soDoesOneThatHasYetToBegin(isQueued: Bool) async {
    work.complete()
    var group: EffectGroup?
    let loadAndLeave = {
      group = load(on: work)
      group?.interrupt()
    }
    if isQueued { duringAStep { loadAndLeave() } } else { loadAndLeave() }
    await group?.finish()
    #expect(store.currentState == Probe(name: "idle"))
  }

  @Test(arguments: [nil, "load"], [false, true])
  func aNewerEffectSilencesIt(id: String?, comesFirst: Bool) async {
    let (older, newerWork) = (
      load(id: id, policy: comesFirst ? .restart : .skip, on: work), SlowWork()
    )
    if !comesFirst { await abandon(older) }
    let newer = load(id: id, policy: comesFirst ? .restart : .skip, on: newerWork)
    if comesFirst { await abandon(older) }
    work.complete()
    await older.finish()
    #expect(store.name == "loading")
    newerWork.complete()
    await newer.finish()
    #expect(store.currentState == Probe(count: 1, name: "idle"))
  }

  @Test func effectsThatOneLineStartedTogetherDoNotSilenceEachOther() async {
    let group = store.ask { context in
      for _ in 0..<3 {
        context.run { store in
          await work.run()
          store.update { $0.count += 1 }
        }
      }
    }
    await abandon(group)
    await group.finish()
    #expect(store.count == 3)
  }

  @Test(arguments: [false, true], [false, true])
  func anExplicitCancelIsSilent(byID: Bool, afterAbandoning: Bool) async {
    let group = load(id: "load", on: work)
    await work.began.wait()
    if afterAbandoning { await abandon(group) }
    if byID { store.ask { $0.cancel(id: "load") } } else { group.cancel() }
    work.complete()
    await group.finish()
    #expect(store.name == "loading")
  }

  @Test func anAbandonedEffectThatRetriesItselfComesToAnEnd() async {
    func poll() -> Script<Probe> {
      Script { probe, context in
        probe.count += 1
        context.run { store in
          await work.run()
          if store.count < 100 { store.send(poll()) }
        }
      }
    }
    let group = store.send(poll())
    await abandon(group)
    await group.finish()
    #expect(store.count == 3)
  }
}
