import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct OutputTests {
  let store = Store(Probe())

  @Test(arguments: ChildKind.allCases)
  func anOutputGoesOnceToTheParentAndOnceToEachListener(kind: ChildKind) throws {
    let family = try Family(kind)
    let listeners = [family.child.recordOutputs(), family.child.recordOutputs()]
    family.child.ask {
      $0.emit("a")
      $0.emit("b")
    }
    #expect(family.parent.received == ["a", "b"])
    #expect(listeners.map(\.entries) == [["a", "b"], ["a", "b"]])
    #expect(family.parent.recordOutputs().entries.isEmpty)
  }

  @Test(arguments: ChildKind.allCases)
  func onlyOutputsOfWhichTheParentMadeNoActionWait(kind: ChildKind) throws {
    let family = try Family(kind)
    family.child.ask { for output in ["view 1", "parent", "view 2"] { $0.emit(output) } }
    #expect(family.child.recordOutputs().entries == ["view 1", "view 2"])
    #expect(family.parent.received == ["parent"])
  }

  @Test(arguments: ChildKind.allCases)
  func aChildMayEmitAsItStarts(kind: ChildKind) {
    let parent = Store(kind.owner(of: Probe(id: 1).starting { $1.emit("first") }))
    parent.edit { kind.put(Probe(id: 2).starting { $1.emit("second") }, in: &$0) }
    #expect(parent.received == ["first", "second"])
  }

  @Test(arguments: ChildKind.allCases)
  func anOutputReachesTheParentFromTheStepThatChangesTheChildsId(kind: ChildKind) throws {
    let family = try Family(kind)
    family.child.act { probe, context in
      probe.id = 2
      context.emit("saved")
    }
    #expect(family.parent.received == ["saved"])
  }

  @Test func closuresOfListsAndStacksGetTheId() {
    struct Lists: Feature {
      enum Route: Equatable { case probe(Probe) }
      var rows: IdentifiedList = [Probe(id: 1), Probe(id: 2)]
      var path: RouteStack<Route> = [.probe(Probe()), .probe(Probe())]
      var heard: [String] = []

      static var children: Children<Self> {
        Child(\.rows) { id, output in "\(id) \(output)" }
        Child(\.path, case: Route.probe) { id, output in "\(id) \(output)" }
      }

      mutating func update(_ action: String, _ context: Context) {
        heard.append(action)
      }
    }
    let parent = Store(Lists())
    let top = parent.path.ids[1]
    parent.child(\.rows, id: 2)?.ask { $0.emit("a") }
    parent.child(\.path, id: top, case: Lists.Route.probe)?.ask { $0.emit("b") }
    #expect(parent.heard == ["2 a", "\(top) b"])
  }

  @Test("A view that attaches, detaches and attaches again gets an output from start once")
  func reattaching() {
    let store = Store(Probe().starting { $1.emit("hello") })
    let first = store.recordOutputs()
    first.token?.cancel()
    store.ask { $0.emit("meanwhile") }
    #expect(first.entries == ["hello"])
    #expect(store.recordOutputs().entries == ["meanwhile"])
    #expect(store.recordOutputs().entries.isEmpty)
  }

  @Test("Two equal outputs are both delivered")
  func equalOutputs() async {
    let outputs = store.recordOutputs()
    for _ in 1...2 { await store.launch { $0.emit("failed") }.finish() }
    #expect(outputs.entries == ["failed", "failed"])
  }

  @Test func aListenerAddedDuringADeliveryIsNotGivenThatOutput() {
    var late: Log<String>?
    let token = store.onOutput { if $0 == "a" { late = store.recordOutputs() } }
    store.ask { $0.emit("a") }
    store.ask { $0.emit("b") }
    #expect(late?.entries == ["b"])
    token.cancel()
  }

  @Test func waitingOutputsAllGoToTheFirstListenerThoughItAddsAnother() {
    store.ask { for output in ["a", "b"] { $0.emit(output) } }
    let first = Log<String>()
    var second: Log<String>?
    first.token = store.onOutput {
      first.add($0)
      if second == nil { second = store.recordOutputs() }
    }
    #expect(first.entries == ["a", "b"])
    first.token = nil
  }

  @Test func aStreamGivesWaitingAndLaterOutputsAndEndsWhenTheStoreStops() async {
    store.ask { $0.emit("a") }
    let stream = store.outputStream()
    store.ask { $0.emit("b") }
    store.stop()
    var outputs: [String] = []
    for await output in stream { outputs.append(output) }
    for await output in store.outputStream() { outputs.append(output) }
    #expect(outputs == ["a", "b"])
  }

  @Test func aStreamThatWasReleasedOrCancelledSwallowsNothing() async {
    let stream = store.outputStream()
    let reader = Task { for await _ in stream {} }
    await nextTurn()
    reader.cancel()
    _ = store.outputStream()
    store.ask { $0.emit("a") }
    #expect(store.recordOutputs().entries == ["a"])
  }

  @Test(arguments: [1024, 1025, 1030])
  func theNewest1024OutputsWaitAndEachOverflowIsOneFault(count: Int) {
    let spy = SpyMonitor()
    let store = Store(Probe(), monitors: [spy])
    for round in 1...2 {
      store.ask { for number in 0..<count { $0.emit("\(number)") } }
      #expect(store.recordOutputs().entries == (count - 1024..<count).map { "\($0)" })
      #expect(spy.faults.count == (count > 1024 ? round : 0))
    }
  }

  @Test func anOverflowIsNoFaultIfTheParentsClosureSawTheOutputs() throws {
    let spy = SpyMonitor()
    let family = try Family(.fixed, monitors: [spy])
    family.child.ask { for number in 0..<1030 { $0.emit("view \(number)") } }
    #expect(family.child.recordOutputs().entries == (6..<1030).map { "view \($0)" })
    #expect(spy.faults.isEmpty)
  }
}
