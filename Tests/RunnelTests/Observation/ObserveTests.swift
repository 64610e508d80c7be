import Observation
import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct ObserveTests {
  @Observable
  final class Settings {
    var volume = 0
  }

  let store = Store(Probe())
  let log = Log<String>()

  @Test func itRunsAtOnceAndThenOnceForEachBurst() async {
    defer { log.token = nil }
    log.token = observe { log.add("\(store.count)") }
    for burst in 1...2 {
      for _ in 1...3 { store.edit { $0.count += 1 } }
      #expect(log.entries.count == burst)
      await nextTurn()
    }
    store.edit { $0.name = "unread" }
    await nextTurn()
    #expect(log.entries == ["0", "3", "6"])
  }

  @Test func itTracksOtherObservableObjects() async {
    let settings = Settings()
    defer { log.token = nil }
    log.token = observe { log.add("\(settings.volume) \(store.count)") }
    settings.volume = 1
    await nextTurn()
    store.edit { $0.count = 2 }
    await nextTurn()
    #expect(log.entries == ["0 0", "1 0", "1 2"])
  }

  @Test func itTracksOnlyWhatItsLatestRunRead() async {
    defer { log.token = nil }
    log.token = observe { log.add(store.count == 0 ? store.name : "done") }
    store.edit { $0.count = 1 }
    await nextTurn()
    store.edit { $0.name = "a" }
    await nextTurn()
    #expect(log.entries == ["", "done"])
  }

  @Test(arguments: [false, true])
  func endingItDropsARunThatIsDue(byRelease: Bool) async {
    log.token = observe { log.add("\(store.count)") }
    store.edit { $0.count = 1 }
    if byRelease { log.token = nil } else { log.token?.cancel() }
    await nextTurn()
    #expect(log.entries == ["0"])
  }

  @Test func itRunsAgainAfterAChangeThatItCaused() async {
    defer { log.token = nil }
    log.token = observe {
      log.add("\(store.count)")
      if store.count == 0 { store.edit { $0.count = 1 } }
    }
    await nextTurn()
    #expect(log.entries == ["0", "1"])
  }

  @Test("A change that only an inner observer read reruns the inner one only")
  func nesting() async {
    var inner: SubscriptionToken?
    defer { log.token = nil }
    log.token = observe {
      inner = observe { log.add("inner \(store.name)") }
      log.add("outer \(store.count)")
    }
    #expect(log.take() == ["outer 0", "inner "])
    store.edit { $0.name = "a" }
    await nextTurn()
    #expect(log.take() == ["inner a"])
    store.edit { $0.count = 1 }
    await nextTurn()
    #expect(log.take() == ["outer 1", "inner a"])
    inner?.cancel()
  }

  @Test("Work that finishes on a background thread reaches observers on the main actor")
  func backgroundWork() async {
    let counts = Log<Int>()
    defer { counts.token = nil }
    counts.token = store.subscribe(\.count) {
      MainActor.assertIsolated()
      counts.add($0)
    }
    defer { log.token = nil }
    log.token = observe {
      MainActor.assertIsolated()
      log.add("\(store.count)")
    }
    await store.launch { effect in
      await Task.detached { await effect.update { $0.count = 42 } }.value
    }.finish()
    await nextTurn()
    #expect(counts.entries == [0, 42])
    #expect(log.entries == ["0", "42"])
  }
}
