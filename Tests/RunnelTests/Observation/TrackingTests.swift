import Observation
import Runnel
import Testing

@MainActor
struct TrackingTests {
  private struct Shelf: Scripted {
    typealias Action = Script<Shelf>
    struct Opaque { var value = 0 }

    var titles = ["a"]
    var opaque = Opaque()

    var firstTitle: String { titles[0] }

    static func == (left: Self, right: Self) -> Bool { left.titles == right.titles }
  }

  @Test func aReaderIsWokenOnlyByThePropertyThatItRead() {
    let store = Store(Probe())
    let count = Reader { _ = store.count }
    let name = Reader { _ = store.name }
    store.edit { $0.count = 1 }
    #expect([count.woke(), name.woke()] == [true, false])
    store.edit { $0.name = "a" }
    #expect([count.woke(), name.woke()] == [false, true])
  }

  @Test func anEqualValueInNewStorageWakesNoOne() {
    let store = Store(Probe(name: String(repeating: "a", count: 40)))
    let reader = Reader { _ = store.name }
    store.edit { $0.name = String(repeating: "aa", count: 20) }
    #expect(!reader.woke())
    store.edit { $0.name.append("a") }
    #expect(reader.woke())
  }

  @Test("Replacing self wakes the readers of the changed field, at every edit")
  func replacingSelf() {
    let store = Store(Probe())
    let count = Reader { _ = store.count }
    let name = Reader { _ = store.name }
    for value in 1...2 {
      store.edit { $0 = Probe(count: value) }
      #expect([count.woke(), name.woke()] == [true, false])
    }
    store.edit { $0 = Probe(count: 2) }
    #expect(!count.woke())
  }

  @Test(
    "A child that is copied, edited and written back wakes the readers of the changed field",
    arguments: ChildKind.allCases)
  func writingBack(kind: ChildKind) throws {
    let family = try Family(kind)
    let count = Reader { _ = family.child.count }
    let name = Reader { _ = family.child.name }
    for value in 1...2 {
      family.parent.edit { kind.edit(in: &$0) { $0.count = value } }
      #expect([count.woke(), name.woke()] == [true, false])
    }
    family.parent.edit { kind.edit(in: &$0) { $0.count = 2 } }
    #expect(!count.woke())
  }

  @Test(arguments: ChildKind.allCases)
  func aChildsStepWakesTheReadersOfThePropertiesThatHoldIt(kind: ChildKind) throws {
    let root = Store(Owner(sheet: .owner(kind.owner(of: Probe(id: 1)))))
    let parent = try #require(root.child(\.sheet, case: Owner.Route.owner))
    let child = try #require(kind.store(in: parent))
    let holders = [Reader { _ = root.sheet }, Reader { kind.readProperty(of: parent) }]
    let others = Reader { _ = (root.count, root.rows, parent.count) }
    for value in 1...2 {
      child.edit { $0.count = value }
      #expect(holders.map { $0.woke() } == [true, true])
    }
    child.edit { $0.count = 2 }
    #expect(holders.map { $0.woke() } == [false, false])
    #expect(!others.woke())
  }

  @Test(arguments: ChildKind.allCases)
  func aReaderThatArrivesAfterUnreadStepsIsWoken(kind: ChildKind) throws {
    let family = try Family(kind)
    family.child.edit { $0.count = 1 }
    let reader = Reader { kind.readProperty(of: family.parent) }
    family.child.edit { $0.count = 0 }
    #expect(reader.woke())
  }

  @Test func aReaderThatComesBackIsWokenByAReturnToTheValueItFirstSaw() {
    let store = Store(Probe())
    let reader = Reader { _ = store.count }
    for value in 1...3 { store.edit { $0.count = value } }
    #expect(reader.woke())
    store.edit { $0.count = 0 }
    #expect(reader.woke())
  }

  @Test func readersOfComputedPropertiesAndTheWholeStateAreWokenByChildren() throws {
    let family = try Family(.row)
    let readers = [
      Reader { _ = family.parent.rowTotal }, Reader { _ = family.parent.currentState },
    ]
    family.child.edit { $0.count = 1 }
    #expect(readers.map { $0.woke() } == [true, true])
    family.parent.edit { $0.rows.removeAll() }
    #expect(readers.map { $0.woke() } == [true, true])
  }

  @Test func aSiblingsStepDoesNotWakeReadersOfTheWholeState() throws {
    let family = try Family(.row)
    let reader = Reader { _ = family.child.currentState }
    family.parent.child(\.fixed).edit { $0.count = 1 }
    #expect(!reader.woke())
  }

  @Test("A computed property that is no longer valid is not evaluated for its readers")
  func invalidComputedProperty() {
    let store = Store(Shelf())
    let woken = Log<Bool>()
    withObservationTracking {
      _ = store.firstTitle
    } onChange: {
      MainActor.assumeIsolated { woken.add(true) }
    }
    store.edit { $0.titles = [] }
    #expect(woken.entries == [true])
  }

  @Test func aPropertyThatIsNotEquatableIsTracked() {
    let store = Store(Shelf())
    let reader = Reader { _ = store.opaque }
    store.edit { $0.titles = [] }
    #expect(!reader.woke())
    store.edit { $0.opaque.value = 1 }
    #expect(reader.woke())
  }

  @Test("Removing a child doesn't wake its observers", arguments: ChildKind.allCases)
  func removal(kind: ChildKind) throws {
    let family = try Family(kind, Probe(id: 1).stopping { $0.count = -1 })
    let reader = Reader { _ = (family.child.count, family.child.currentState) }
    let counts = family.child.record(\.count)
    family.parent.edit { kind.clear(in: &$0) }
    #expect(!reader.woke())
    #expect(counts.entries == [0])
  }

  @Test("A view that rereads a counter each time it is woken is never one behind")
  func rereading() async {
    let store = Store(Probe())
    let seen = Log<Int>()
    Self.reread(store, into: seen)
    await store.launch { for _ in 1...5 { $0.update { $0.count += 1 } } }.finish()
    #expect(seen.entries == [0, 1, 2, 3, 4, 5])
  }

  @Test func twoViewsThatRereadAreEachWokenOncePerChange() {
    let store = Store(Probe())
    let logs = [Log<Int>(), Log<Int>()]
    for log in logs { Self.reread(store, into: log) }
    for _ in 1...3 { store.edit { $0.count += 1 } }
    #expect(logs.map(\.entries) == [[0, 1, 2, 3], [0, 1, 2, 3]])
  }

  @Test func aPropertyThatNoOneTracksIsNotCompared() {
    let store = Store(Compared())
    let comparisons = store.value.comparisons
    store.send(1)
    #expect(comparisons.entries.isEmpty)
    let token = observe { _ = store.value }
    store.send(2)
    #expect(!comparisons.entries.isEmpty)
    token.cancel()
    let count = comparisons.entries.count
    store.send(3)
    #expect(comparisons.entries.count == count)
  }

  @Test func aRootsIdIsTracked() {
    let store = Store(Probe(id: 1))
    let reader = Reader { _ = store.id }
    store.edit { $0.count = 1 }
    #expect(!reader.woke())
    store.edit { $0.id = 2 }
    #expect(reader.woke())
    #expect(store.id == 2)
  }

  // MARK: Reaching children

  @Test(arguments: ChildKind.allCases)
  func askingForAChildWakesOnlyWhenItIsAnotherChild(kind: ChildKind) throws {
    let family = try Family(kind)
    let reader = Reader { _ = kind.store(in: family.parent) }
    family.child.edit { $0.count = 1 }
    family.parent.edit { kind.edit(in: &$0) { $0.count = 2 } }
    family.parent.edit { $0.count = 1 }
    #expect(!reader.woke())
    family.parent.ask { kind.restart($0) }
    #expect(reader.woke())
    kind.store(in: family.parent)?.edit { $0.id = 2 }
    #expect(reader.woke())
    family.parent.edit { kind.clear(in: &$0) }
    #expect(reader.woke())
    family.parent.edit { kind.put(Probe(id: 3), in: &$0) }
    #expect(reader.woke())
  }

  @Test func askingForOneRowIgnoresTheOthers() {
    let store = Store(Owner(rows: [Probe(id: 1), Probe(id: 2)]))
    let readers = [
      Reader { _ = store.child(\.rows, id: 1) }, Reader { _ = store.child(\.rows, id: 3) },
      Reader { _ = store.children(\.rows) },
    ]
    store.edit { $0.rows.reverse() }
    #expect(readers.map { $0.woke() } == [false, false, true])
    store.edit { $0.rows.sort { $0.id > $1.id } }
    store.edit { $0.rows = IdentifiedList(Array($0.rows)) }
    #expect(readers.map { $0.woke() } == [false, false, false])
    store.edit { $0.rows.append(Probe(id: 3)) }
    #expect(readers.map { $0.woke() } == [false, true, true])
    store.edit { $0.rows.remove(id: 1) }
    #expect(readers.map { $0.woke() } == [true, false, true])
  }

  @Test func askingForOneCaseIgnoresChangesBetweenOthers() {
    let store = Store(Owner(sheet: .second(Probe())))
    let reader = Reader { _ = store.child(\.sheet, case: Owner.Route.first) }
    store.edit { $0.sheet = .plain }
    #expect(!reader.woke())
    store.edit { $0.sheet = .first(Probe()) }
    #expect(reader.woke())
  }

  @Test func routesWakeOnlyWhenTheirEntriesChange() {
    let store = Store(Owner(sheet: .first(Probe(id: 1)), path: [.first(Probe(id: 2)), .note("a")]))
    let readers = [Reader { _ = store.route(\.sheet) }, Reader { _ = store.routes(\.path) }]
    ChildKind.optionalEnum.store(in: store)?.edit { $0.count = 1 }
    ChildKind.stackEntry.store(in: store)?.edit { $0.count = 1 }
    store.edit { $0.path[1] = .note("a") }
    #expect(readers.map { $0.woke() } == [false, false])
    for route in [Owner.Route.note("b"), .note("c"), .plain, .second(Probe())] {
      store.edit {
        $0.sheet = route
        $0.path[1] = route
      }
      #expect(readers.map { $0.woke() } == [true, true])
    }
    store.edit { $0.path.pop() }
    #expect(readers.map { $0.woke() } == [false, true])
    store.edit { $0.sheet = nil }
    #expect(readers.map { $0.woke() } == [true, false])
  }

  private static func reread(_ store: Store<Probe>, into log: Log<Int>) {
    withObservationTracking {
      log.add(store.count)
    } onChange: { [weak store] in
      MainActor.assumeIsolated { if let store { reread(store, into: log) } }
    }
  }
}

private struct Compared: Feature {
  struct Value: Equatable {
    let comparisons: Log<Int>
    var number = 0

    static func == (left: Self, right: Self) -> Bool {
      MainActor.assumeIsolated { right.comparisons.add(right.number) }
      return left.number == right.number
    }
  }

  var value: Value

  @MainActor init() { value = Value(comparisons: Log()) }

  mutating func update(_ number: Int, _ context: Context) { value.number = number }
}
