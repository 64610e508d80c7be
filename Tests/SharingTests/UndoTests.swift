import Observation
import Runnel
import RunnelServices
import RunnelTesting
import Testing

extension Scripted {
  /// Sets a property, and registers the opposite edit: at once, or from an effect when `gate` opens.
  @MainActor fileprivate static func set(
    _ property: WritableKeyPath<Self, String>, to new: String, merging id: String? = nil,
    after gate: (@MainActor () async -> Void)? = nil
  ) -> Script<Self> {
    Script { state, context in
      let undo = set(property, to: state[keyPath: property], merging: id, after: gate)
      state[keyPath: property] = new
      guard let gate else { return context.registerUndo("Set \(new)", undo, merging: id) }
      context.run { store in
        await gate()
        store.registerUndo("Set \(new)", undo, merging: id)
      }
    }
  }
}

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct UndoTests {
  let history = UndoHistory(limit: 3)

  private func makeStore(watched: Bool = false) -> Store<Account> {
    Store(Account(rows: [Screen(id: 1), Screen(id: 2)]), monitors: watched ? [Spy()] : []) {
      $0.undoHistory = history
    }
  }

  private func rename<F: Scripted>(_ name: WritableKeyPath<F, String>, _ new: String) -> Script<F> {
    F.set(name, to: new)
  }

  @Test(arguments: [false, true])
  func editsAreUndoneAndRedoneUnderTheirOwnNames(watched: Bool) {
    let store = makeStore(watched: watched)
    history.undo()
    for name in ["a", "b"] { store.send(rename(\.name, name)) }
    history.undo()
    #expect(store.name == "a" && history.undoName == "Set a" && history.redoName == "Set b")
    history.undo()
    #expect(store.name == "account" && !history.canUndo)
    history.redo()
    #expect(store.name == "a" && history.canRedo)
    store.send(rename(\.name, "c"))
    #expect(!history.canRedo)
    history.removeAll()
    #expect(!history.canUndo)
  }

  @Test func anUndoDuringAWriteUndoesThatWrite() async {
    let (store, gate) = (makeStore(), Gate())
    store.send(rename(\.name, "earlier"))
    let write = store.act { account, context in
      let undo = rename(\Account.name, account.name)
      account.name = "written"
      context.run(id: "save", policy: .queue) { store in
        await gate.wait()
        store.registerUndo("Write", undo)
      }
    }
    history.undo()
    #expect(store.name == "written")
    gate.open()
    await write.finish()
    #expect(store.name == "earlier")
    #expect(history.undoName == "Set earlier")
  }

  @Test(arguments: [false, true])
  func oneSendIsOneEntryThatIsUndoneInReverse(watched: Bool) async {
    let (store, gate) = (makeStore(watched: watched), Gate())
    let group = store.act { account, context in
      rename(\.name, "first").run(&account, context)
      context.send(rename(\.name, "child"), to: \.screen)
      context.services.cache.send(rename(\.name, "shared"))
      context.run { store in
        await gate.wait()
        store.send(rename(\.name, "second"))
        store.services.session.send(rename(\.name, "late"))
      }
    }
    store.child(\.rows, id: 1)?.send(rename(\.name, "between"))
    gate.open()
    await group.finish()
    func names() -> [String] {
      [store.name, store.screen.name, store.cache.name, store.session.name]
    }

    history.undo()
    #expect(store.rows[0].name == "screen" && history.undoName == "Set first")
    history.undo()
    #expect(names() == ["account", "screen", "cache", "session"] && !history.canUndo)
    history.redo()
    #expect(names() == ["second", "child", "shared", "late"])
  }

  @Test func sendsThatAreHeldBackTogetherStayApart() {
    let store = makeStore()
    StepLoop.withSendsDeferred { for name in ["a", "b"] { store.send(rename(\.name, name)) } }
    history.undo()
    #expect(store.name == "a")
  }

  @Test func eachElementOfAFeedIsAnEntry() async {
    let (stream, names) = AsyncStream<String>.makeStream()
    let test = TestStore(Screen(), exhaustive: false) { $0.undoHistory = history }
    await test.send(Script { $1.feed(stream) { Screen.set(\.name, to: $0) } })
    for name in ["a", "b"] { names.yield(name) }
    await test.wait { $0.name == "b" }
    history.undo()
    #expect(test.currentState.name == "a")
  }

  @Test func redosThatEffectsRegisterKeepTheirOrder() async {
    let reply = Reply<Void, Void>()
    let test = TestStore(Screen(), exhaustive: false) { $0.undoHistory = history }
    for name in ["a", "b"] {
      await test.send(Screen.set(\.name, to: name) { try? await reply() })
      await reply.answer(with: ())
    }
    history.undo()
    history.undo()
    await test.send(Script { screen, _ in screen.text = "no edit" })
    await reply.answer(with: ())
    #expect(!history.canRedo && !history.canUndo)
    await reply.answer(with: ())
    #expect(history.redoName == "Set a")

    // A redo that is registered after a newer edit is neither a redo nor an undo.
    history.redo()
    await reply.answer(with: ())
    history.undo()
    await test.send(rename(\.name, "c"))
    await reply.answer(with: ())
    #expect(!history.canRedo)
    history.undo()
    #expect(!history.canUndo)
  }

  @Test func anUndoThatRegistersNothingLeavesEarlierRedos() {
    let store = makeStore()
    store.act { $1.registerUndo("One way", Script { _, _ in }) }
    store.send(rename(\.name, "a"))
    history.undo()
    history.undo()
    #expect(history.redoName == "Set a")
  }

  @Test func aRunIsMergedUntilSomethingEndsIt() {
    let store = makeStore()
    func type(_ texts: String...) {
      for text in texts { store.send(Account.set(\.name, to: text, merging: "name")) }
    }
    type("a", "ab")
    history.endMerging()
    type("abc", "abcd")
    store.child(\.screen).send(Screen.set(\.name, to: "other", merging: "name"))
    history.undo()
    #expect(store.name == "abcd" && store.screen.name == "screen")
    type("abcde")
    var seen: [String] = []
    for move in [history.undo, history.undo, history.undo, history.redo, history.redo] {
      move()
      seen.append(store.name)
    }
    #expect(seen == ["abcd", "ab", "account", "ab", "abcd"])
  }

  @Test func theOldestEntryGoesAtTheLimit() {
    let store = makeStore()
    for number in 1...5 { store.send(rename(\.name, "\(number)")) }
    while history.canUndo { history.undo() }
    #expect(store.name == "2")
  }

  @Test(arguments: 0..<5)
  func whatAFeatureRegisteredGoesWithIt(way: Int) {
    final class Letter {}
    let store = makeStore()
    weak var data: Letter?
    for _ in 1...2 {
      let letter = Letter()
      data = letter
      if way < 2 {
        store.child(\.rows, id: 1)?.act { $1.registerUndo("Row", Script { _, _ in _ = letter }) }
      } else {
        store.act { $1.registerUndo("Root", Script { _, _ in _ = letter }) }
      }
    }
    store.send(rename(\.name, "a"))
    history.undo()
    #expect(data != nil)
    switch way {
    case 0: store.edit { $0.rows = [] }
    case 1: store.act { $1.restart(\.rows, id: 1) }
    case 2: store.act { $1.restart(\.self) }
    case 3: store.stop()
    default: history.removeAll()
    }
    #expect(data == nil && !history.canUndo && history.canRedo == (way < 2))
  }

  @Test func eachRootHasItsOwnHistoryUnlessOneIsSet() {
    let (first, second) = (Store(Screen()), Store(Screen()))
    let heir = Store(Screen(), inheriting: first)
    first.send(rename(\.name, "a"))
    #expect(
      first.findServices().undoHistory.canUndo && first.findServices()[UndoHistory.self].canUndo)
    #expect(!second.findServices()[UndoHistory.self].canUndo)
    #expect(!heir.findServices().undoHistory.canUndo)
    weak let released = Store(Screen(onStart: rename(\.name, "a"))).findServices().undoHistory
    #expect(released == nil)
  }

  @Test func aSharedFeaturesEditBelongsToTheWindowThatAskedForIt() async {
    let app = makeStore()
    let (left, right) = (UndoHistory(), UndoHistory())
    let windows = [left, right].map { own in
      Store(Screen(), inheriting: app) { $0.undoHistory = own }
    }
    windows[0].act { $1.services.cache.send(rename(\.name, "left")) }
    await windows[1].act { $1.run { $0.services.session.send(rename(\.name, "right")) } }.finish()
    #expect([left, right, history].map(\.undoName) == ["Set left", "Set right", nil])
    left.undo()
    #expect(app.cache.name == "cache" && left.canRedo && !history.canRedo && !history.canUndo)
    app.child(\.cache).send(rename(\.name, "direct"))
    #expect(history.undoName == "Set direct")
  }

  @Test func aSharedFeatureThatIsARootOfItsOwnServesWindowsAlike() async {
    let cache = Store(Cache())
    let window = Store(Screen()) {
      $0[shared: Cache.self] = cache
      $0.undoHistory = history
    }
    window.act { $1.services.cache.send(rename(\.name, "now")) }
    await window.act { $1.run { $0.services.cache.send(rename(\.name, "later")) } }.finish()
    history.undo()
    #expect(cache.name == "now" && history.undoName == "Set now")
  }

  @Test func observersHearAfterTheStepAndOnlyOfAChange() {
    let store = makeStore()
    var seen: [String] = []
    withObservationTracking {
      _ = history.canRedo
    } onChange: {
      Issue.record("Nothing can be redone.")
    }
    let note: @MainActor () -> Void = { seen.append(store.name) }
    withObservationTracking {
      _ = history.canUndo
    } onChange: {
      MainActor.assumeIsolated(note)
    }
    store.send(rename(\.name, "a"))
    #expect(seen == ["a"])
  }
}
