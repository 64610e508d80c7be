import Observation
import Runnel
import RunnelDebug
import Testing

@MainActor
struct TimeTravelTests {
  let recorder = Recorder()
  let lives = Lives()

  @Test func subscribersFollowEachMoveAndResumeIsLive() {
    let store = Store(Book(), recorder)
    for title in ["a", "b", "c"] { store.edit { $0.title = title } }
    var seen: [String] = []
    let token = store.subscribe(\.title) { seen.append($0) }
    defer { token.cancel() }

    recorder.stepBack()
    recorder.stepBack()
    #expect(recorder.position == 1)
    recorder.stepForward()
    recorder.jump(to: -5)
    #expect(recorder.position == 0)
    recorder.resume()

    #expect(seen == ["c", "b", "a", "b", "", "c"])
    #expect(recorder.position == nil)
    #expect(recorder.steps == 0..<4)
  }

  @Test func readersOfStoresAndOfTheRecorderAreWoken() {
    let store = Store(Book(), recorder)
    store.edit { $0.sheet = Note(id: 1) }
    nonisolated(unsafe) var woken: Set<String> = []
    withObservationTracking {
      _ = store.child(\.sheet)
    } onChange: {
      woken.insert("sheet")
    }
    withObservationTracking {
      _ = store.title
    } onChange: {
      woken.insert("title")
    }
    withObservationTracking {
      _ = recorder.position
    } onChange: {
      woken.insert("position")
    }

    recorder.stepBack()

    #expect(woken == ["sheet", "position"])
  }

  @Test func travelStartsAndStopsNothingAndLivingChildrenKeepTheirStores() throws {
    let store = Store(Book(notes: 2), recorder, lives: lives)
    store.edit { $0.notes.remove(id: 0) }
    store.edit { $0.path.push(.note(Note(id: 7))) }
    let entry = try #require(store.routes(\.path).first)
    let screen = entry.store(for: Note(id: 7))
    lives.entries = []

    recorder.jump(to: 0)
    let ghost = try #require(store.child(\.notes, id: 0))
    #expect(store.routes(\.path).isEmpty)
    #expect(!screen.hasStopped)
    ghost.send(.like)
    recorder.resume()

    #expect(lives.entries.isEmpty)
    #expect(store.routes(\.path) == [entry])
    #expect(ghost.hasStopped)
    #expect(store.likes == 0)
    screen.send(.type("alive"))
    #expect(Array(store.path) == [.note(Note(id: 7, text: "alive"))])
  }

  @Test func aResultThatArrivesMeanwhileLandsOnTheLiveState() async throws {
    let store = Store(Book(), recorder)
    store.edit { $0.sheet = Note(id: 1) }
    let sheet = try #require(store.child(\.sheet))
    sheet.send(.type("live"))
    let gate = Gate()
    let effects = sheet.send(.append(gate))

    recorder.jump(to: 1)
    await gate.open()
    #expect(sheet.text == "")
    recorder.jump(to: 0)
    recorder.resume()
    await effects.finish()

    #expect(store.sheet?.text == "live!")
  }

  @Test func anActionThatWaitedCancelsAnEffectThatReturnedAfterIt() async throws {
    let store = Store(Book(notes: 1), recorder)
    let note = try #require(store.child(\.notes, id: 0))
    let gate = Gate()
    let effects = note.send(.load(gate, "stale"))

    recorder.stepBack()
    note.send(.type("newer"))
    await gate.open()
    recorder.resume()
    await effects.finish()

    #expect(note.text == "newer")
  }

  @Test func eachActionThatWaitedFinishesBeforeTheNext() throws {
    let store = Store(Book(notes: 1), recorder)
    recorder.jump(to: 0)
    try #require(store.child(\.notes, id: 0)).send(.like)
    store.edit { $0.title = "\($0.likes)" }
    #expect(store.title == "")

    recorder.resume()

    #expect(store.title == "1")
  }

  @Test func whatASubscriberSendsOnSeeingThePastIsDropped() {
    let store = Store(Book(), recorder)
    store.edit { $0.title = "a" }
    let token = store.subscribe(\.title) { _ in store.send(.liked) }
    defer { token.cancel() }

    recorder.jump(to: 0)
    recorder.resume()

    #expect(store.likes == 1)
  }

  struct Follower: Feature {
    var titles: [String] = []
    enum Action {
      case follow(Store<Book>)
      case heard(String)
    }

    mutating func update(_ action: Action, _ context: Context) {
      switch action {
      case .follow(let book): context.follow(book, \.title) { .heard($0) }
      case .heard(let title): titles.append(title)
      }
    }
  }

  @Test func followersHearOnlyLiveValues() {
    let store = Store(Book(), recorder)
    store.edit { $0.title = "a" }
    let (early, late) = (Store(Follower()), Store(Follower()))
    early.send(.follow(store))

    recorder.stepBack()
    late.send(.follow(store))
    store.edit { $0.title = "b" }
    recorder.resume()

    #expect(early.titles == ["a", "b"])
    #expect(late.titles == ["a", "b"])
  }

  @Test func severalStoresTravelTogether() {
    let first = Store(Book(), recorder)
    first.edit { $0.title = "a" }
    let second = Store(Book(title: "new"), recorder)
    second.edit { $0.title = "b" }
    first.edit { $0.title = "c" }

    recorder.stepBack()
    #expect([first.title, second.title] == ["a", "b"])
    recorder.jump(to: 0)
    #expect([first.title, second.title] == ["", "new"])
    recorder.resume()
    #expect([first.title, second.title] == ["c", "b"])
  }

  @Test func aRootThatIsDroppedInThePastStopsItsLivingChildrenOnce() async {
    var store: Store<Book>? = Store(Book(notes: 1), recorder, lives: lives)
    store?.edit { $0.notes = [Note(id: 1)] }
    lives.entries = []
    recorder.stepBack()
    let waiting = store?.send(.liked)

    store = nil
    await waiting?.finish()

    #expect(lives.entries == ["stop 1"])
    #expect((recorder.events.last?.step?.after as? Book)?.notes.ids == [1])
  }

  @Test func aRootThatStopsInThePastLetsGoOfWhatWasWaitingAtOnce() {
    let store = Store(Book(), recorder)
    recorder.jump(to: 0)
    weak var captured: Lives?
    do {
      let object = Lives()
      captured = object
      store.edit { $0.tags = object.entries }
    }
    #expect(captured != nil)

    store.stop()

    #expect(captured == nil)
  }

  @Test func actionsThatWaitKeepTheirOrderWhenAnotherStoreStops() {
    let (leaving, staying) = (Store(Book(), recorder), Store(Book(), recorder))
    recorder.jump(to: 0)
    staying.edit { $0.tags.append("first") }

    Store(Book(), Recorder()).edit { _ in
      leaving.stop()
      staying.edit { $0.tags.append("second") }
    }
    recorder.resume()

    #expect(staying.tags == ["first", "second"])
  }

  @Test func aMoveFromASubscriberWaitsForTheStep() {
    let store = Store(Book(), recorder)
    var seen: [String] = []
    let tokens = [
      store.subscribe(\.title) { if $0 == "b" { recorder.stepBack() } },
      store.subscribe(\.title) { seen.append($0) },
    ]
    defer { for token in tokens { token.cancel() } }
    store.edit { $0.title = "a" }
    store.edit { $0.title = "b" }

    #expect(seen == ["", "a", "b", "a"])
  }

  @Test(arguments: 0..<20 as Range<UInt64>)
  func anyTourOfARandomHistoryShowsEachStateAndChangesNothing(seed: UInt64) {
    var random = Seeded(state: seed)
    let store = Store(Book(notes: 4), recorder, lives: lives)
    var states = [store.currentState]
    for _ in 0..<3 {
      for _ in 0..<20 {
        store.editAtRandom(using: &random)
        states.append(store.currentState)
      }
      let (rows, routes, sheet) = (
        store.children(\.notes), store.routes(\.path), store.child(\.sheet)
      )
      lives.entries = []
      for _ in 0..<15 {
        let step = Int.random(in: states.indices, using: &random)
        recorder.jump(to: step)
        #expect(store.currentState == states[step])
        #expect(store.children(\.notes).map(\.currentState) == Array(states[step].notes))
        #expect(store.child(\.sheet)?.currentState == states[step].sheet)
      }
      recorder.resume()
      #expect(store.currentState == states.last)
      #expect(store.children(\.notes).map(ObjectIdentifier.init) == rows.map(ObjectIdentifier.init))
      #expect(store.routes(\.path) == routes && store.child(\.sheet) === sheet)
      #expect(lives.entries.isEmpty && rows.allSatisfy { !$0.hasStopped })
    }
  }
}
