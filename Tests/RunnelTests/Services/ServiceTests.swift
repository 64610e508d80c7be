import Runnel
import Testing

private enum GreetingKey: ServiceKey {
  static var live: String? { "live" }
  static var preview: String? { "preview" }
}

private enum FarewellKey: ServiceKey {
  static var live: String? { "bye" }
}

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct ServiceTests {
  @Test func aServiceIsLiveUntilItIsSetEvenToNil() {
    var services = Services()
    let copy = services
    services[GreetingKey.self] = nil
    #expect(services[GreetingKey.self] == nil)
    #expect(services[FarewellKey.self] == "bye")
    #expect(copy[GreetingKey.self] == "live")
  }

  @Test func previewsUseTheirOwnValuesAndFallBackOnLiveOnes() {
    #expect(Services.preview[GreetingKey.self] == "preview")
    #expect(Services.preview[FarewellKey.self] == "bye")
  }

  @Test func aLiveValueIsEvaluatedOnceAndOnlyWhenItIsNeeded() {
    enum CountingKey: ServiceKey {
      @MainActor static var evaluations = 0
      static var live: Int {
        evaluations += 1
        return 7
      }
    }
    Store(Probe()) { $0[CountingKey.self] = 1 }.act { $0.count = $1.services[CountingKey.self] }
    #expect(CountingKey.evaluations == 0)
    #expect([Services()[CountingKey.self], Services()[CountingKey.self]] == [7, 7])
    #expect(CountingKey.evaluations == 1)
  }

  @Test(arguments: ChildKind.allCases)
  func childrenAndTheirEffectsInheritServices(kind: ChildKind) async {
    let parent = Store(kind.owner(of: Probe(id: 1))) { $0[GreetingKey.self] = "hi" }
    let seen = Log<String?>()
    await kind.store(in: parent)?.ask {
      seen.add($0.services[GreetingKey.self])
      $0.run { seen.add($0.services[GreetingKey.self]) }
      $0.runDetached { seen.add($0[GreetingKey.self]) }
    }.finish()
    #expect(seen.entries == ["hi", "hi", "hi"])
  }

  @Test func anOverrideReachesOnlyThatChildAndItsDescendants() {
    struct Overriding: Scripted {
      typealias Action = Script<Overriding>
      var special = Owner()
      var ordinary = Probe()
      static var children: Children<Self> {
        Child(\.special)
          .services { $0[GreetingKey.self]? += " there" }
          .services { $0[GreetingKey.self]? += "!" }
        Child(\.ordinary)
      }
    }
    let store = Store(Overriding()) {
      $0[GreetingKey.self] = "hi"
      $0[FarewellKey.self] = "ciao"
    }
    let seen = Log<[String?]>()
    let look = { (services: Services) in
      seen.add([services[GreetingKey.self], services[FarewellKey.self]])
    }
    store.child(\.special).child(\.fixed).ask { look($0.services) }
    store.child(\.ordinary).ask { look($0.services) }
    store.ask { look($0.services) }
    #expect(seen.entries == [["hi there!", "ciao"], ["hi", "ciao"], ["hi", "ciao"]])
  }

  @Test func effectsSleepOnTheServicesClock() async {
    struct NotingClock: Clock {
      let sleeps: Log<Duration>
      let now = ContinuousClock.now
      let minimumResolution = Duration.zero

      func sleep(until deadline: ContinuousClock.Instant, tolerance: Duration?) async {
        await sleeps.add(deadline - now)
      }
    }
    let sleeps = Log<Duration>()
    let store = Store(Probe()) { $0.clock = NotingClock(sleeps: sleeps) }
    await store.launch { try await $0.sleep(for: .seconds(3600)) }.finish()
    #expect(sleeps.entries == [.seconds(3600)])
  }

  @Test func cancellationEndsASleepOnTheLiveClock() async {
    let store = Store(Probe())
    let began = Moment()
    let errors = Log<any Error>()
    let group = store.launch { effect in
      began.come()
      do { try await effect.sleep(for: .seconds(3600)) } catch { errors.add(error) }
    }
    await began.wait()
    group.cancel()
    await group.finish()
    #expect(errors.entries.map { $0 is CancellationError } == [true])
  }
}
