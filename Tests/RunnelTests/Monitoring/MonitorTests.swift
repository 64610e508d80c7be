import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct MonitorTests {
  let spy = SpyMonitor()

  @Test func aStepHasItsFeatureActionStatesAndOutputs() throws {
    struct Tally: Feature {
      typealias Output = String
      var count = 1

      mutating func update(_ amount: Int, _ context: Context) {
        count += amount
        context.emit("a")
        context.emit("b")
      }
    }
    let other = SpyMonitor()
    Store(Tally(), monitors: [spy, other]).send(2)
    #expect(other.steps.map { "\($0.cause)" } == ["start", "action(2)", "stop"])
    let step = try #require(spy.steps.dropFirst().first)
    #expect(step.feature.type == Tally.self && step.feature.parent == nil && step.effect == nil)
    #expect([step.before, step.after].map { ($0 as? Tally)?.count } == [1, 3])
    #expect(step.outputs.map { $0.value as? String } == ["a", "b"])
  }

  @Test func eachStepNamesItsCauseAndItsEffect() async {
    let source = Store(Probe())
    let store = Store(Owner(sheet: .plain), monitors: [spy])
    store.ask { $0.follow(source, \.count, into: \.count) }
    let group = store.launch { effect in
      effect.update { $0.count = 5 }
      effect.emit("a")
    }
    spy.steps = []
    await group.finish()
    source.edit { $0.count = 1 }
    store.dismiss(\.sheet)
    await store.launch { $0.dismiss() }.finish()
    let steps = spy.steps.filter { if case .action = $0.cause { false } else { true } }
    #expect(
      steps.map { "\($0.cause)" } == ["update", "emit", "follow", "dismissal", "rootDismissal"])
    let effect = spy.startedEffects.first?.id
    #expect(steps.prefix(4).map(\.effect?.id) == [effect, effect, nil, nil])
  }

  @Test(arguments: ChildKind.allCases)
  func aParentsStepIncludesTheChildrenThatStopAndStart(kind: ChildKind) throws {
    let family = try Family(kind, monitors: [spy])
    family.child.edit { $0.count = 1 }
    let old = try #require(spy.steps.last?.feature)
    spy.steps = []
    let next = Probe(id: 2).starting {
      $0.count = 2
      $1.emit("view")
    }
    family.parent.edit { kind.put(next, in: &$0) }
    let step = try #require(spy.steps.first)
    #expect(spy.steps.count == 1 && old.parent === step.feature)
    #expect(step.stopped.map(\.id) == [old.id])
    #expect(step.started.count == 1 && step.started.first?.id != old.id)
    #expect(step.outputs.map(\.feature.id) == step.started.map(\.id))
    #expect([step.before, step.after].map { ($0 as? Owner).flatMap(kind.probe)?.count } == [1, 2])
  }

  @Test func instancesAreNamedByTheirPaths() {
    let probe = Probe()
    let owner = Owner(
      optional: probe, mode: .labelled(probe: probe), rows: [Probe(id: 7), Probe(id: 8)],
      path: [.plain, .owner(Owner())])
    _ = Store(owner, monitors: [spy])
    #expect(
      spy.steps.first?.started.map(\.path).sorted() == [
        "Owner", "Owner.fixed", "Owner.mode.labelled", "Owner.optional", "Owner.path[1].owner",
        "Owner.path[1].owner.fixed", "Owner.rows[7]", "Owner.rows[8]",
      ])
  }

  @Test func eachEffectStartsAndEndsOnce() async {
    let store = Store(Probe(), monitors: [spy])
    await store.launch(id: "done") { _ in }.finish()
    await store.launch(id: "thrown") { _ in throw Mishap() }.finish()
    let line: UInt = #line + 1
    let group = store.ask { $0.run(id: "cancelled") { _ in } }
    store.launch(id: "cancelled", policy: .skip) { _ in }
    group.cancel()
    await group.finish()
    #expect(spy.startedEffects.map { $0.name as? String } == ["done", "thrown", "cancelled"])
    #expect(spy.endedEffects.map(\.effect.id) == spy.startedEffects.map(\.id))
    #expect(spy.outcomes == [.finished, .failed, .cancelled])
    #expect(spy.startedEffects.last?.site.line == line)
  }

  @Test func aMonitorMayReadStoresAndItsSendsWait() {
    let store = Store(Probe(), monitors: [spy])
    let log = Log<String>()
    let token = store.subscribe(\.count) { log.add("subscriber \($0)") }
    spy.onStep = { _ in
      if store.count == 1 { store.edit { $0.count = 2 } }
      log.add("monitor \(store.count)")
    }
    store.edit { $0.count = 1 }
    #expect(log.entries.dropFirst() == ["monitor 1", "subscriber 1", "monitor 2", "subscriber 2"])
    spy.onStep = nil
    token.cancel()
  }

  @Test(arguments: ChildKind.allCases)
  func monitoringChangesNeitherOrderNorState(kind: ChildKind) async throws {
    func play(monitors: [any Monitor]) async throws -> (journal: [String], state: Owner) {
      let family = try Family(kind, monitors: monitors)
      let journal = family.journal
      let tokens = [
        family.child.subscribe(\.count) { count in
          family.parent.edit { _ in journal.add("echo \(count)") }
        },
        family.child.onOutput { journal.add($0) },
        family.parent.subscribe(\.received) { journal.add("received \($0)") },
      ]
      family.parent.onDismiss { journal.add("root dismissed") }
      await family.child.act { probe, context in
        probe.count = 1
        context.emit("a")
        context.run {
          $0.update { $0.count = 2 }
          $0.emit("b")
          $0.dismiss()
        }
      }.finish()
      for token in tokens { token.cancel() }
      return (journal.entries, family.parent.currentState)
    }
    let plain = try await play(monitors: [])
    let monitored = try await play(monitors: [spy])
    #expect(plain.state.received == ["a", "b"])
    #expect(monitored.journal == plain.journal && monitored.state == plain.state)
  }
}
