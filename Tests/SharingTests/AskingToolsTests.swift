import Runnel
import RunnelDebug
import RunnelPersistence
import RunnelServices
import RunnelStyles
import RunnelTesting
import Testing

/// It isn't `Equatable`, `Sendable` or `Codable`.
private final class Receipt {}

private struct Shelf: SharedFeature, Codable {
  var books: [String] = []
  var pending: Answer<Receipt>?
  var waiters: [Answer<Void>] = []

  nonisolated init() {}

  enum Action: Equatable {
    case add(String, Answer<Int?>)
    case hold(Answer<Receipt>)
    case wait(Answer<Void>)
    case release, removeLast
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .add(let title, let answer):
      books.append(title)
      context.registerUndo("Add", .removeLast)
      context.run { [count = books.count] store in
        try await store.sleep(for: .seconds(1))
        answer.succeed(title.isEmpty ? nil : count)
      }
    case .hold(let answer): pending = answer
    case .wait(let answer): waiters.append(answer)
    case .release:
      pending.take()?.succeed(Receipt())
      for waiter in waiters { waiter.succeed() }
      waiters = []
    case .removeLast: _ = books.popLast()
    }
  }
}

private struct Reader: Feature {
  var shelf = Shelf()
  var place: Int?

  enum Action: Equatable { case add, undo }

  static var children: Children<Self> { Child(shared: \.shelf) }

  mutating func update(_ action: Action, _ context: Context) {
    guard action == .add else { return context.services.undoHistory.undo() }
    context.run { store in
      let place = try await store.services[shared: Shelf.self].ask { .add("Emma", $0) }
      store.update { $0.place = place }
    }
  }
}

private struct Tally: Reactor {
  enum Action { case add(Int, Answer<Int>) }
  var count = 0

  func mutate(_ action: Action, _ context: ReactorContext<Self>) {
    guard case .add(let amount, let answer) = action else { return }
    context.apply(amount)
    context.run { store in
      store.registerUndo("Add", .add(-amount, Answer()))
      answer.succeed(store.currentState.count)
    }
  }

  mutating func reduce(_ amount: Int) { count += amount }
}

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct AskingToolsTests {
  @Test func aTestAsksAndGoesOnUntilTheAnswerComes() async throws {
    let test = TestStore(Shelf())
    let first = await test.ask {
      .add("Emma", $0)
    } assert: {
      $0.books = ["Emma"]
    }
    let second = await test.ask {
      .add("", $0)
    } assert: {
      $0.books.append("")
    }
    #expect(first.isWaiting)
    await test.advance(by: .seconds(1))
    #expect(try await first.value == 1)
    #expect(try await second.value == nil)

    let dropped = await test.ask {
      .hold($0)
    } assert: {
      $0.pending = Answer()
    }
    let held = await test.ask {
      .hold($0)
    } assert: {
      $0.pending = Answer()
    }
    await #expect(throws: UnansweredError.self) { _ = try await dropped.value }
    await test.send(.release) { $0.pending = nil }
    _ = try await held.value
    await test.finish()
  }

  @Test func aTestFailsRatherThanWaitForAnAnswerThatCannotCome() async {
    let test = TestStore(Shelf(), exhaustive: false)
    let waiting = await test.ask { .wait($0) }
    await withKnownIssue {
      try? await waiting.value
    } matching: {
      $0.description.contains("an answer")
    }
  }

  @Test func aTestReceivesWhatAnEffectAsksAndWhatUndoSends() async {
    let test = TestStore(Reader())
    await test.send(.add)
    await test.child(\.shelf).receive(.add("Emma", Answer())) { $0.books = ["Emma"] }
    await test.advance(by: .seconds(1))
    await test.expectUpdate { $0.place = 1 }
    await test.send(.undo)
    await test.child(\.shelf).receive(.removeLast) { $0.books = [] }
    await test.finish()
  }

  @Test func theExplorerAsksAndUndoes() async {
    var (explorer, sawUndo, sawAnswer) = (Explorer(Reader()), false, false)
    explorer.actions { _ in [.add, .undo] }
    explorer.actions(for: Shelf.self) { _ in [.hold(Answer()), .wait(Answer()), .release] }
    explorer.invariant("it runs") {
      if $0.place != nil { sawAnswer = true }
      if $0.place ?? 0 > $0.shelf.books.count { sawUndo = true }
      return true
    }
    await explorer.run(sequences: 10)
    #expect(sawAnswer && sawUndo)
  }

  @Test func theExplorerWritesAnAnswerAsCode() async {
    var explorer = Explorer(Shelf())
    explorer.actions { _ in [.hold(Answer())] }
    explorer.invariant("nothing is held") { $0.pending == nil }
    await withKnownIssue {
      await explorer.run(sequences: 1)
    } matching: {
      $0.description.contains("await test.send(.hold(Answer()))")
    }
  }

  @Test func aReactorAnswersAndUndoes() async throws {
    let history = UndoHistory()
    let store = Store(Tally()) { $0[UndoHistory.self] = history }
    #expect(try await store.ask { .add(2, $0) } == 2)
    history.undo()
    #expect(store.count == 0)
  }

  @Test func anAnswerIsLoggedRecordedAndSavedAsNothing() async throws {
    var lines: [String] = []
    let (recorder, storage) = (Recorder(), MemoryStorage())
    let store = Store(
      Shelf(), savedIn: storage, monitors: [recorder, LogMonitor { lines.append($0) }])
    let (held, waiting) = (PendingAnswer<Receipt>(), PendingAnswer<Void>())
    held.send({ .hold($0) }, to: store, at: CallSite())
    waiting.send({ .wait($0) }, to: store, at: CallSite())
    #expect(lines.contains { $0.contains(".hold(Answer())") })

    let text = String(decoding: recorder.export(), as: UTF8.self)
    #expect(text.contains("pending = Answer()") && !text.contains("<#"), "\(text)")
    let recording = try Recording(bytes: recorder.export())
    #expect(try recording.state(of: Shelf.self, afterStep: 2).waiters.count == 1)

    store.stop()
    let restored = Store(Shelf(), savedIn: storage, onProblem: { Issue.record("\($0)") })
    #expect(restored.pending == nil && restored.waiters.count == 1)
  }

  @Test func timeTravelDoesNotDropAnAnswer() async throws {
    let recorder = Recorder()
    let (store, waiting) = (Store(Shelf(), monitors: [recorder]), PendingAnswer<Void>())
    waiting.send({ .wait($0) }, to: store, at: CallSite())
    recorder.jump(to: 0)
    #expect(store.waiters.isEmpty)
    recorder.resume()
    store.send(.release)
    try await waiting.value
  }
}
