import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct StoppingTests {
  let journal = Log<String>()

  @Test(arguments: ChildKind.allCases)
  func parentsStartFirstAndStopLast(kind: ChildKind) {
    var middle = kind.owner(of: Probe(id: 1))
    middle.name = "middle"
    let root = Store(Owner(name: "root", sheet: .owner(middle)), journal: journal)
    #expect(journal.take() == ["start root", "start middle", "start 1"])
    root.edit { $0.sheet = nil }
    #expect(journal.take() == ["stop 1", "stop middle"])
    root.edit { [middle] in $0.sheet = .owner(middle) }
    #expect(journal.take() == ["start middle", "start 1"])
    root.stop()
    root.stop()
    #expect(journal.take() == ["stop 1", "stop middle", "stop root"])
  }

  @Test("A removed child's stop runs once, with its last state", arguments: ChildKind.allCases)
  func lastState(kind: ChildKind) throws {
    let family = try Family(kind, Probe(id: 1).stopping { journal.add($0.name) })
    family.child.edit { $0.name = "last" }
    family.parent.edit { kind.clear(in: &$0) }
    family.parent.stop()
    #expect(journal.entries == ["last"])
  }

  @Test(
    "A removed child's store keeps its own last state, and ignores sends quietly",
    arguments: ChildKind.allCases)
  func stoppedStore(kind: ChildKind) async throws {
    let spy = SpyMonitor()
    let family = try Family(kind, monitors: [spy])
    family.child.edit { $0.name = "last" }
    family.parent.edit { kind.put(Probe(id: 2, name: "next"), in: &$0) }
    await family.child.edit { $0.name = "late" }.finish()
    #expect(family.child.name == "last")
    #expect(kind.probe(in: family.parent.currentState)?.name == "next")
    #expect(spy.faults.isEmpty)
  }

  @Test("A deleted row's store never shows a neighbour")
  func deletedRow() throws {
    let parent = Store(Owner(rows: [Probe(id: 1, name: "a"), Probe(id: 2, name: "b")]))
    let row = try #require(parent.child(\.rows, id: 1))
    parent.edit { $0.rows.remove(at: 0) }
    parent.edit { $0.rows[0].name = "c" }
    #expect(row.currentState == Probe(id: 1, name: "a"))
  }

  @Test(arguments: ChildKind.allCases)
  func aClosedScreenStillGivesItsChildrenAndTheirLastWrites(kind: ChildKind) throws {
    let root = Store(Owner(sheet: .owner(kind.owner(of: Probe(id: 1).stopping { $0.count = 9 }))))
    let screen = try #require(root.child(\.sheet, case: Owner.Route.owner))
    let leaf = try #require(kind.store(in: screen))
    leaf.edit { $0.name = "last" }
    root.edit { $0.sheet = nil }
    #expect(kind.store(in: screen) === leaf && leaf.hasStopped)
    #expect(kind.probe(in: screen.currentState) == Probe(id: 1, count: 9, name: "last"))
  }

  @Test(arguments: ChildKind.allCases)
  func effectsAreCancelledBeforeStopRuns(kind: ChildKind) async throws {
    let work = SlowWork()
    let isCancelled = Log<Bool>()
    let family = try Family(kind, Probe(id: 1).stopping { _ in journal.add("stop") })
    let group = family.child.launch { [journal] _ in
      await withTaskCancellationHandler {
        await work.run()
      } onCancel: {
        MainActor.assumeIsolated { journal.add("cancel") }
      }
      isCancelled.add(Task.isCancelled)
    }
    await work.began.wait()
    family.parent.edit { kind.clear(in: &$0) }
    #expect(journal.entries == ["cancel", "stop"])
    await group.finish()
    #expect(isCancelled.entries == [true])
  }

  @Test func stopDuringAStepCancelsEffectsAtOnceAndRunsStopAfterTheStep() async {
    let store = Store(Probe().stopping { journal.add("stop with \($0.count)") })
    let work = SlowWork()
    let group = store.launch { [journal] _ in
      await withTaskCancellationHandler {
        await work.run()
      } onCancel: {
        MainActor.assumeIsolated { journal.add("cancel") }
      }
    }
    await work.began.wait()
    store.act { probe, context in
      store.edit { _ in journal.add("queued action") }
      store.stop()
      context.run { _ in journal.add("late effect") }
      probe.count = 1
      journal.add("end of update")
    }
    await group.finish()
    #expect(journal.entries == ["cancel", "end of update", "stop with 1"])
  }

  @Test func aChildAddedByTheStepThatStopsTheRootNeverRuns() {
    let store = Store(Owner(name: "root"), journal: journal)
    store.edit {
      store.stop()
      $0.optional = Probe(id: 1)
    }
    #expect(journal.entries == ["start root", "stop root"])
    #expect(store.child(\.optional)?.hasStopped == true)
  }

  @Test("Releasing a root frees it and cancels a pushed screen's endless effect")
  func releasingARoot() async throws {
    let work = SlowWork()
    let screen = Probe(id: 1).starting { $1.run { _ in await work.run() } }
    var root: Store<Owner>? = Store(Owner(name: "root", path: [.first(screen)]), journal: journal)
    weak let weakRoot = root
    let child = root.flatMap { ChildKind.stackEntry.store(in: $0) }
    let counts = root?.record(\.count)
    let outputs = root?.recordOutputs()
    let entries = root?.routes(\.path)
    let group = root?.launch { _ in await SlowWork().run() }
    await work.began.wait()
    root = nil
    #expect(weakRoot == nil)
    #expect(journal.entries == ["start root", "start 1", "stop 1", "stop root"])
    #expect(child?.hasStopped == true)
    await work.ended.wait()
    await group?.finish()
    #expect(work.wasCancelled)
    withExtendedLifetime((counts, outputs, entries)) {}
  }

  @Test func aRootReleasedByItsOwnSubscriberStopsAfterThatStep() throws {
    var root: Store<Owner>? = Store(Owner(name: "root", optional: Probe()), journal: journal)
    let child = try #require(root?.child(\.optional))
    let token = root?.subscribe(\.optional?.count) {
      guard $0 == 1 else { return }
      root = nil
      journal.add("released")
    }
    child.edit { $0.count = 1 }
    #expect(journal.entries == ["start root", "released", "stop root"])
    token?.cancel()
  }
}
