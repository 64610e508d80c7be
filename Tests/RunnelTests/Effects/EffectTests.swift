import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct EffectTests {
  let spy = SpyMonitor()
  let log = Log<String>()
  let store: Store<Probe>

  init() {
    spy.keepsSteps = false
    store = Store(Probe(), monitors: [spy])
  }

  @Test func eachCallOfAnEffectIsAStepThatHasRunWhenItReturns() async {
    let outputs = store.recordOutputs()
    await store.launch { effect in
      effect.send(Script { probe, _ in probe.count = 1 })
      log.add("\(effect.count)")
      effect.update { $0.count = 2 }
      log.add("\(effect.currentState.count)")
      effect.emit("done")
      log.add(outputs.entries.joined())
    }.finish()
    #expect(log.entries == ["1", "2", "done"])
  }

  @Test func anEffectReadsTheLatestStateOfItsChildren() async throws {
    let family = try Family(.row)
    let group = family.parent.launch { log.add("\($0.rowTotal)") }
    family.child.edit { $0.count = 4 }
    await group.finish()
    #expect(log.entries == ["4"])
  }

  @Test(arguments: ChildKind.allCases)
  func anEffectsUpdateAddsEditsAndRemovesChildren(kind: ChildKind) async {
    let parent = Store(Owner(), journal: log)
    await parent.launch { effect in
      effect.update { kind.put(Probe(id: 1), in: &$0) }
      effect.update { kind.edit(in: &$0) { $0.name = "edited" } }
      log.add(kind.store(in: parent)?.name ?? "")
      effect.update { kind.clear(in: &$0) }
    }.finish()
    #expect(log.entries == ["start 1", "edited", "stop 1"])
  }

  @Test func aCancelledEffectChangesNothing() async {
    let work = SlowWork()
    let outputs = store.recordOutputs()
    store.onDismiss { log.add("dismissed") }
    let group = store.launch(id: "a") { effect in
      await work.runIgnoringCancellation()
      effect.send(Script { probe, _ in probe.count = 1 })
      effect.update { $0.count = 2 }
      effect.emit("late")
      effect.dismiss()
    }
    await work.began.wait()
    store.ask { $0.cancel(id: "a") }
    work.complete()
    await group.finish()
    #expect(work.wasCancelled && store.count == 0)
    #expect(outputs.entries.isEmpty && log.entries.isEmpty && spy.faults.isEmpty)
  }

  @Test("An effect that is started and cancelled by one action never runs")
  func cancelledAtOnce() async {
    await store.ask {
      $0.run(id: "a") { _ in log.add("ran") }
      $0.cancel(id: "a")
    }.finish()
    #expect(log.entries.isEmpty)
    #expect(spy.outcomes == [.cancelled] && spy.liveEffectCount == 0)
  }

  @Test func cancellationIsCheckedWhenAQueuedStepsTurnComes() async {
    await store.launch(id: "a") { effect in
      duringAStep {
        effect.update { $0.name += "before" }
        store.ask { $0.cancel(id: "a") }
        effect.update { $0.name += "after" }
      }
    }.finish()
    #expect(store.name == "before")
  }

  @Test("Two children of one type, and two roots, load under one id and all finish")
  func idsBelongToOneInstance() async {
    struct Twins: Scripted {
      typealias Action = Script<Twins>
      var left = Probe()
      var right = Probe()
      static var children: Children<Self> {
        Child(\.left)
        Child(\.right)
      }
    }
    let twins = Store(Twins())
    let stores = [twins.child(\.left), twins.child(\.right), store, Store(Probe())]
    let groups = stores.map { $0.launch(id: "load") { $0.update { $0.count = 1 } } }
    twins.ask { $0.cancel(id: "load") }
    for group in groups { await group.finish() }
    #expect(stores.map(\.count) == [1, 1, 1, 1])
  }

  @Test("A deleted row's tick is dropped, and the other rows go on")
  func deletedRow() async {
    let parent = Store(Owner(rows: IdentifiedList((1...3).map { Probe(id: $0) })))
    let rows = parent.children(\.rows)
    let ticks = rows.map { _ in SlowWork() }
    let groups = zip(rows, ticks).map { row, tick in
      row.launch(id: "timer") { effect in
        await tick.runIgnoringCancellation()
        effect.update { $0.count += 1 }
      }
    }
    for tick in ticks { await tick.began.wait() }
    for tick in ticks { tick.complete() }
    parent.edit { $0.rows.remove(id: 2) }
    for group in groups { await group.finish() }
    #expect(rows.map(\.count) == [1, 0, 1])
    #expect(parent.rows == [Probe(id: 1, count: 1), Probe(id: 3, count: 1)])
  }

  @Test("A late result reaches the screen that asked, after it has moved in the stack")
  func movedScreen() async throws {
    let parent = Store(Owner(path: [.first(Probe(id: 1)), .first(Probe(id: 1))]))
    let ids = parent.path.ids
    let screen = try #require(parent.child(\.path, id: ids[1], case: Owner.Route.first))
    let group = screen.launch { $0.update { $0.name = "loaded" } }
    parent.edit {
      $0.path[id: ids[0]] = nil
      $0.path.push(.first(Probe(id: 1)))
    }
    await group.finish()
    #expect(parent.path.map(\.probe?.name) == ["loaded", ""])
  }

  @Test("An uncaught error is a fault, and later actions still work")
  func uncaughtError() async {
    await store.launch { _ in throw Mishap() }.finish()
    await store.launch { $0.update { $0.count = 1 } }.finish()
    #expect(spy.faults.map { $0.error as? Mishap } == [Mishap()])
    #expect(store.count == 1)
  }

  @Test("An error that catch takes is no fault")
  func caughtError() async {
    await store.ask {
      $0.run { _ in
        throw Mishap()
      } catch: { error, effect in
        effect.update { $0.name = "\(error)" }
      }
    }.finish()
    #expect(store.name == "Mishap()" && spy.faults.isEmpty)
  }

  @Test("An error thrown after cancellation is neither caught nor a fault")
  func errorAfterCancellation() async {
    let (caught, uncaught) = (SlowWork(), SlowWork())
    let group = store.ask {
      $0.run { _ in
        await caught.run()
        throw Mishap()
      } catch: { _, _ in
        log.add("caught")
      }
      $0.run { _ in
        await uncaught.run()
        throw Mishap()
      }
    }
    await caught.began.wait()
    await uncaught.began.wait()
    group.cancel()
    await group.finish()
    #expect(log.entries.isEmpty && spy.faults.isEmpty)
  }

  @Test func aCancellationErrorFromALiveEffectIsCaughtButIsNoFault() async {
    await store.ask {
      $0.run { _ in throw CancellationError() }
      $0.run { _ in
        throw CancellationError()
      } catch: { _, _ in
        log.add("caught")
      }
    }.finish()
    #expect(log.entries == ["caught"] && spy.faults.isEmpty)
  }

  @Test func detachedWorkOutlivesItsFeatureAndItsGroup() async throws {
    let family = try Family(.optional, monitors: [spy])
    let work = SlowWork()
    let group = family.child.ask {
      $0.runDetached { services in
        await work.run()
        services.journal?.add("saved")
      }
      $0.dismiss()
    }
    group.cancel()
    family.parent.stop()
    work.complete()
    await group.finish()
    #expect(family.journal.entries == ["stop 1", "saved"])
    #expect(!work.wasCancelled && spy.faults.isEmpty)
  }
}
