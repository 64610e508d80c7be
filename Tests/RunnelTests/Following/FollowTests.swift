import Runnel
import Testing

@MainActor
struct FollowTests {
  let source = Store(Probe(count: 1, name: "a"))
  let follower = Store(Probe())

  @Test(arguments: ChildKind.allCases)
  func theFirstValueLandsInTheSameStepAndLaterOnesFollow(kind: ChildKind) {
    let parent = Store(Owner())
    let states = parent.record(\.self)
    parent.edit {
      kind.put(Probe(id: 1).starting { $1.follow(source, \.name, into: \.name) }, in: &$0)
    }
    source.edit { $0.name = "b" }
    source.edit { $0.count = 2 }
    #expect(states.entries.map { kind.probe(in: $0)?.name } == [nil, "a", "b"])
  }

  @Test func aCopyThatIsBehindGetsOnlyTheNewestValue() {
    follower.ask { $0.follow(source, \.doubled, into: \.count) }
    let counts = follower.record(\.count)
    duringAStep { for count in [2, 3, 4] { source.edit { $0.count = count } } }
    #expect(counts.entries == [2, 8])
  }

  @Test func followingIntoAPropertyAgainReplacesTheSource() {
    let other = Store(Probe(name: "x"))
    follower.ask { $0.follow(source, \.name, into: \.name) }
    duringAStep {
      source.edit { $0.name = "on its way" }
      follower.ask { $0.follow(other, \.name, into: \.name) }
    }
    source.edit { $0.name = "b" }
    #expect(follower.name == "x")
    other.edit { $0.name = "y" }
    #expect(follower.name == "y")
  }

  @Test func valuesCanBecomeActionsUntilTheIdIsCancelled() {
    follower.ask {
      $0.follow(source, \.name, id: "names") { name in
        name == "skip" ? nil : Script { probe, _ in probe.name += name }
      }
    }
    for name in ["skip", "b"] { source.edit { $0.name = name } }
    follower.ask { $0.cancel(id: "names") }
    source.edit { $0.name = "c" }
    #expect(follower.name == "ab")
  }

  @Test func aStoppedFeatureFollowsNoMore() {
    follower.ask { $0.follow(source, \.name, into: \.name) }
    follower.stop()
    source.edit { $0.name = "b" }
    #expect(follower.name == "a")
  }

  @Test func aFollowerDoesNotKeepItsSourceAliveAndGetsItsLastValue() {
    var source: Store<Probe>? = Store(Probe())
    weak let weakSource = source
    follower.ask { context in source.map { context.follow($0, \.name, into: \.name) } }
    let token = source?.subscribe(\.name) { if $0 == "last" { source = nil } }
    source?.edit { $0.name = "last" }
    #expect(weakSource == nil && follower.name == "last")
    token?.cancel()
  }

  @Test func aStoppedSourceGivesItsLastValue() {
    source.stop()
    follower.ask { $0.follow(source, \.name, into: \.name) }
    #expect(follower.name == "a")
  }

  @Test(arguments: ChildKind.allCases)
  func aChildMayFollowAStoreOfItsOwnTree(kind: ChildKind) {
    let parent = Store(Owner(count: 1))
    let child = Probe(id: 1).starting { [unowned parent] in
      $1.follow(parent, \.count, into: \.count)
    }
    parent.edit {
      $0.count = 2
      kind.put(child, in: &$0)
    }
    #expect(kind.probe(in: parent.currentState)?.count == 2)
    parent.edit { $0.count = 3 }
    #expect(kind.probe(in: parent.currentState)?.count == 3)
    parent.stop()
  }

  @Test func theFirstValueFromAChildIncludesTheEditOfThatSameStep() throws {
    let family = try Family(.fixed)
    let states = family.parent.record(\.self)
    family.parent.act { owner, context in
      owner.fixed.count = 5
      context.follow(family.child, \.count, into: \.count)
    }
    #expect(states.entries.map { [$0.fixed.count, $0.count] } == [[0, 0], [5, 5]])
  }

  @Test func aValueCanBeFollowedIntoAChildProperty() {
    let journal = Log<String>()
    let shared = Store(Owner(optional: Probe(id: 1)))
    let parent = Store(Owner(), journal: journal)
    parent.ask { $0.follow(shared, \.optional, into: \.optional) }
    shared.child(\.optional)?.edit { $0.count = 4 }
    #expect(parent.child(\.optional)?.count == 4)
    shared.edit { $0.optional = nil }
    #expect(journal.entries == ["start 1", "stop 1"])
  }

  @Test func twoStoresThatFollowEachOtherSettle() {
    follower.ask { $0.follow(source, \.count, into: \.count) }
    source.ask { $0.follow(follower, \.count, into: \.count) }
    follower.edit { $0.count = 8 }
    #expect([source.count, follower.count] == [1, 1])
  }
}
