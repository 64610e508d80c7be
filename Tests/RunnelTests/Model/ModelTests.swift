import Observation
import Runnel
import Testing

@MainActor
struct ModelTests {
  /// An observer of a real store, and what the model says that it should hear.
  @MainActor
  private final class Probe {
    let node: ModelNode
    let expectedValue: () -> AnyHashable
    var last: AnyHashable
    var wakes = 0
    var heard: AnyHashable?
    var token: SubscriptionToken?

    init(_ node: ModelNode, _ expectedValue: @escaping () -> AnyHashable) {
      self.node = node
      self.expectedValue = expectedValue
      self.last = expectedValue()
    }

    func subscribe(to store: Store<ModelTree>, _ keyPath: KeyPath<ModelTree, some Hashable>)
      -> Probe
    {
      token = store.subscribe(keyPath) { [unowned self] in
        wakes += 1
        heard = $0
      }
      wakes -= 1
      return self
    }

    func track(_ read: () -> Void) -> Probe {
      withObservationTracking(read) { MainActor.assumeIsolated { self.wakes += 1 } }
      return self
    }
  }

  @Test(arguments: 1...repeats(2, long: 6) as ClosedRange<UInt64>)
  func aTreeBehavesLikeAPlainModelUnderRandomOperations(seed: UInt64) async throws {
    let run = ModelRun(seed: seed, isMonitored: seed.isMultiple(of: 2))
    var probes: [Probe] = []

    for operation in 0..<1200 {
      let moment: Comment = "operation \(operation)"
      let before = run.nodes
      let node = before[run.pick(before.count)]
      if run.pick(4) == 0 { probes.append(try makeProbe(of: node, in: run)) }
      if probes.count > 12 { probes.remove(at: run.pick(probes.count)).token?.cancel() }

      try run.change(node)
      await run.ledger.settle()

      let nodes = run.nodes
      probes = try probes.filter { probe in
        try check(probe, isAlive: nodes.contains { $0 === probe.node }, moment)
      }
      try #require(Set(run.ledger.waiting.keys) == Set(nodes.flatMap(\.runningTickets)), moment)
      try #require(run.ledger.living == nodes.count, moment)
      for gone in before where !nodes.contains(where: { $0 === gone }) {
        try #require(gone.store?.hasStopped != false, moment)
      }

      // Reading a store refreshes all below it, so two runs in three leave most of the tree unread.
      let readsAll = seed.isMultiple(of: 3) || operation.isMultiple(of: 25)
      for node in readsAll ? nodes : [nodes[run.pick(nodes.count)]] {
        let store = try readsAll ? run.findStore(of: node) : run.store(of: node)
        try #require(store.currentState == node.value && !store.hasStopped, moment)
        try #require(store.seen.value == run.tally, moment)
      }
    }

    #expect(run.top.fixed == run.fixed.value && run.top.optional == run.optional?.value)
    run.top.stop()
    #expect(run.ledger.living == 0)
    #expect(run.ledger.faults == [])
  }

  private func makeProbe(of node: ModelNode, in run: ModelRun) throws -> Probe {
    let store = try run.store(of: node)
    switch run.pick(7) {
    case 0: return Probe(node) { node.count }.subscribe(to: store, \.count)
    case 1: return Probe(node) { node.total }.subscribe(to: store, \.total)
    case 2: return Probe(node) { node.rows.map(\.id) }.subscribe(to: store, \.rows.ids)
    case 3: return Probe(node) { node.count }.track { _ = store.count }
    case 4: return Probe(node) { "\(node.value.sheet as Any)" }.track { _ = store.sheet }
    case 5: return Probe(node) { run.tally }.subscribe(to: store, \.seen.value)
    default:
      // The probe holds the rows, so that a new row can't be given the address of an old one.
      let rows = node.rows
      return Probe(node) { rows.elementsEqual(node.rows, by: ===) }
        .track { _ = store.children(\.rows) }
    }
  }

  /// Checks what a probe heard during one operation, and says whether it is still listening.
  private func check(_ probe: Probe, isAlive: Bool, _ moment: Comment) throws -> Bool {
    let value = probe.expectedValue()
    let hasChanged = isAlive && value != probe.last
    try #require(probe.wakes == (hasChanged ? 1 : 0), moment)
    if isAlive, probe.token != nil { try #require(probe.heard == value, moment) }
    (probe.last, probe.wakes) = (value, 0)
    return isAlive && (probe.token != nil || !hasChanged)
  }
}
