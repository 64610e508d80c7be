import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct SubscriptionTests {
  let store = Store(Probe())

  @Test func aSubscriberHearsTheCurrentValueAndThenEachDistinctOne() {
    let stored = store.record(\.count)
    let computed = store.record(\.doubled)
    duringAStep { for value in [1, 1, 2, 0, 0] { store.edit { $0.count = value } } }
    store.edit { $0.name = "a" }
    #expect(stored.entries == [0, 1, 2, 0])
    #expect(computed.entries == [0, 2, 4, 0])
  }

  @Test func aParentsSubscribersFollowItsChildren() throws {
    let family = try Family(.row)
    let totals = family.parent.record(\.rowTotal)
    let nested = family.parent.record(\.fixed.count)
    let chained = family.parent.record(\.rows[id: 1]?.count)
    family.child.edit { $0.count = 2 }
    family.parent.child(\.fixed).edit { $0.count = 5 }
    family.parent.edit { $0.rows.removeAll() }
    #expect(totals.entries == [0, 2, 0])
    #expect(nested.entries == [0, 5])
    #expect(chained.entries == [0, 2, nil])
  }

  @Test func aSubscriptionEndsOnCancelOrRelease() {
    let cancelled = store.record(\.count)
    let released = store.record(\.count)
    let kept = store.record(\.count)
    cancelled.token?.cancel()
    cancelled.token?.cancel()
    released.token = nil
    store.edit { $0.count = 1 }
    #expect([cancelled, released, kept].map(\.entries) == [[0], [0], [0, 1]])
  }

  @Test func aSubscriberCancelledDuringAStepDoesNotHearIt() {
    let later = Log<Int>()
    let first = store.subscribe(\.count) { _ in later.token?.cancel() }
    later.token = store.subscribe(\.count) { later.add($0) }
    store.edit { $0.count = 1 }
    #expect(later.entries == [0])
    first.cancel()
  }

  @Test func aSubscriberAddedDuringAStepHearsItsValueOnce() {
    var late: Log<Int>?
    let first = store.subscribe(\.count) { if $0 == 1 { late = store.record(\.count) } }
    store.edit { $0.count = 1 }
    store.edit { $0.count = 2 }
    #expect(late?.entries == [1, 2])
    first.cancel()
  }

  @Test func aStoppedStoreGivesASubscriberItsLastValue() {
    store.edit { $0.count = 3 }
    store.stop()
    #expect(store.record(\.count).entries == [3])
  }

  @Test("A stream misses no change made before it is read, and ends when the store stops")
  func valueStream() async {
    let stream = store.valueStream(\.count)
    for value in [1, 1, 2] { store.edit { $0.count = value } }
    var values: [Int] = []
    for await value in stream {
      values.append(value)
      if value == 2 { store.edit { $0.count = 3 } }
      if value == 3 { store.stop() }
    }
    #expect(values == [0, 1, 2, 3])
  }

  @Test(arguments: ChildKind.allCases)
  func aChildsStreamsEndWhenItLeaves(kind: ChildKind) async throws {
    let family = try Family(kind)
    let early = family.child.valueStream(\.doubled)
    family.child.edit { $0.count = 1 }
    family.parent.edit { kind.clear(in: &$0) }
    var values: [Int] = []
    for await value in early { values.append(value) }
    for await value in family.child.valueStream(\.count) { values.append(value) }
    #expect(values == [0, 2, 1])
  }
}
