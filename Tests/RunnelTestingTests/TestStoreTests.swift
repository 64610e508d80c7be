import Dispatch
import Runnel
import RunnelTesting
import Testing

/// What a test store accepts. `FailureTests` has what it refuses.
@MainActor
struct TestStoreTests {
  @Test func followsAFeatureThroughTimeUpdatesActionsAndOutputs() async {
    let test = TestStore(Lookup()) { $0.find = { if $0 == "a" { ["ant"] } else { throw Oops() } } }
    await test.send(.typed("a")) { $0.query = "a" }
    await test.advance(by: .milliseconds(300))
    await test.expectUpdate { $0.isLoading = true }
    await test.receive(.loaded(["ant"])) { ($0.results, $0.isLoading) = (["ant"], false) }

    await test.send(.typed("b")) { $0.query = "b" }
    await test.advance(by: .milliseconds(300))
    await test.expectUpdate { $0.isLoading = true }
    await test.expectOutput(.toast("Offline"))
    await test.finish()
  }

  @Test func matchesActionsAndOutputsByPredicate() async {
    let test = TestStore(Puppet())
    await test.send(
      .run {
        $0.run {
          $0.send(.add(2))
          $0.emit(.pong)
        }
      })
    await test.receive {
      if case .add = $0 { true } else { false }
    } assert: {
      $0.count = 2
    }
    await test.expectOutput { $0 != .ping }
    await test.finish()
  }

  @Test func assertsStartAndStop() async {
    let test = TestStore(Puppet(startsAt: 1, countOnStop: 9))
    await test.expectStart { $0.count = 1 }
    await test.send(.run { $0.run { try await $0.sleep(for: .seconds(1)) } })
    await test.stop { $0.count = 9 }
    await test.finish()
  }

  @Test func sendsToEveryKindOfChild() async {
    let test = TestStore(
      Family(
        optional: Puppet(), rows: [Puppet(id: 7)], sheet: .right(Puppet()),
        path: [.plain, .left(Puppet())]))
    await test.child(\.fixed).send(.add(1)) { $0.count = 1 }
    await test.child(\.optional).send(.add(2)) { $0.count = 2 }
    await test.child(\.rows, id: 7).send(.add(3)) { $0.count = 3 }
    await test.child(\.sheet, case: Family.Route.right).send(.add(4)) { $0.count = 4 }
    await test.child(\.path, at: 1, case: Family.Route.left).send(.add(5)) { $0.count = 5 }
    await test.child(\.rows, id: 7).send(.becomes(id: 8)) { $0.id = 8 }
    #expect(test.currentState.path == [.plain, .left(Puppet(count: 5))])
    await test.finish()
  }

  @Test func assertsWhatAChildDidAfterItHasGone() async {
    let test = TestStore(Family(path: [.left(Puppet())]))
    await test.child(\.path, at: 0, case: Family.Route.left).send(
      .run {
        $0.run { store in
          store.send(.add(1))
          store.update { $0.count = 2 }
          store.emit(.pong)
          store.dismiss()
        }
      })
    #expect(test.currentState.path.isEmpty)

    let screen = test.child(\.path, at: 0, case: Family.Route.left)
    await screen.receive { _ in
      true
    } assert: {
      $0.count = 1
    }
    await test.expectUpdate { $0.path[0] = .left(Puppet(count: 2)) }
    await screen.expectOutput(.pong)
    await test.expectDismissal { $0.path = [] }
    await test.finish()
  }

  @Test func anOutputThatBecameAnActionMayBeAssertedOrNot() async {
    let test = TestStore(Family(rows: [Puppet(id: 1)]))
    let row = test.child(\.rows, id: 1)
    await row.send(.run { $0.emit(.ping) })
    await test.receive(.pinged) { $0.pings = 1 }
    await row.send(.run { $0.emit(.ping) })
    await row.expectOutput(.ping)
    await test.receive(.pinged) { $0.pings = 2 }
    await test.finish()
  }

  @Test func aChildsStartIsPartOfTheStepThatAddsIt() async {
    let test = TestStore(Family())
    await test.send(.present(.left(Puppet(startsAt: 3)))) {
      $0.sheet = .left(Puppet(count: 3, startsAt: 3))
    }
    await test.finish()
  }

  @Test func makesGesturesAndSeesARootDismiss() async {
    let test = TestStore(Family(sheet: .plain, path: [.plain, .left(Puppet()), .plain]))
    await test.dismiss(\.sheet) { $0.sheet = nil }
    await test.pop(\.path, from: 1) { $0.path = [.plain] }
    await test.child(\.fixed).send(.run { $0.dismiss() })
    await test.expectDismissal()
    await test.finish()
  }

  @Test func aCancelledGroupLeavesNothingRunning() async {
    let test = TestStore(Lookup())
    await test.send(.typed("a")) { $0.query = "a" }?.cancel()
    await test.finish()
  }

  @Test func aNaNThatStaysIsNoChange() async {
    struct Gauge: Feature {
      var readings = [Double.nan]
      var level = Double.nan

      mutating func update(_ reading: Double, _ context: Context) { readings.append(reading) }
    }
    let test = TestStore(Gauge())
    await test.send(1) { $0.readings = [.nan, 1] }
    await test.finish()
  }

  @Test func aLenientTestChecksOnlyWhatItMentions() async {
    let test = TestStore(Lookup(), exhaustive: false) { $0.find = { [$0] } }
    await test.send(.typed("a"))
    await test.advance(by: .seconds(1))
    await test.receive(.loaded(["a"])) { $0.results = ["a"] }
    await test.send(.typed("b"))
    await test.advance(by: .seconds(1))
    await test.wait { $0.results == ["b"] }
    await test.send(.typed("c"))
    await test.finish()
  }

  @Test func aLenientTestFindsTheUpdateThatItDescribes() async {
    let test = TestStore(Puppet(), exhaustive: false)
    await test.send(
      .run { $0.run { store in for count in 1...3 { store.update { $0.count = count } } } })
    await test.expectUpdate { $0.count = 2 }
    await test.expectUpdate { $0.count = 3 }
    await test.finish()
  }

  @Test func waitsForWorkThatItCannotSee() async {
    let gate = DispatchSemaphore(value: 0)
    let test = TestStore(Lookup()) {
      $0.find = { query in
        await withCheckedContinuation { continuation in
          DispatchQueue.global().async {
            gate.wait()
            continuation.resume(returning: [query])
          }
        }
      }
    }
    await test.send(.typed("a")) { $0.query = "a" }
    test.patience = .zero
    await test.advance(by: .milliseconds(300))
    test.patience = .seconds(3600)
    await test.expectUpdate { $0.isLoading = true }
    gate.signal()
    await test.receive(.loaded(["a"])) { ($0.results, $0.isLoading) = (["a"], false) }
    await test.finish()
  }

  @Test func usesAllowedLiveValuesAndGivesEachTestItsOwnTestValues() async {
    final class Tally: ServiceKey {
      static var live: Tally { Tally() }
      static var test: Tally { Tally() }
      var count = 0
    }
    for _ in 1...2 {
      let test = TestStore(Puppet()) { $0.allowLive(FinderKey.self) }
      for count in 1...2 {
        await test.send(.run { $0.services[Tally.self].count += 1 })
        await test.send(.run { #expect($0.services[Tally.self].count == count) })
      }
      var found: [String] = []
      await test.send(.run { $0.run { found = try await $0.services.find("a") } })
      #expect(found == ["a (live)"])
      await test.finish()
    }
  }

  @Test func leavesNothingAlive() async {
    final class Witness: Sendable {}
    weak var witness: Witness?
    do {
      let held = Witness()
      let reply = Reply<String, [String]>()
      witness = held
      let test = TestStore(Lookup(), exhaustive: false) {
        $0.find = { try await withExtendedLifetime(held) { reply }($0) }
      }
      await test.send(.typed("a"))
      await test.advance(by: .seconds(1))
      await test.finish()
    }
    #expect(witness == nil)
  }
}
