import Dispatch
import Runnel
import RunnelTesting
import Testing

/// A feature whose actions carry an answer, and the code to run with it.
private struct Desk: Feature {
  typealias Body = @MainActor (inout Desk, Answer<Int>, FeatureContext<Desk>) -> Void
  enum Action {
    case ask(Answer<Int>, Body)
    /// The answer is on the heap, where monitors get the real one.
    case askAll([Answer<Int>], Body)
    case act(@MainActor (inout Desk, FeatureContext<Desk>) -> Void)
  }

  var kept: Answer<Int>?
  var queue: [Answer<Int>] = []
  var clerks: IdentifiedList<Clerk> = []

  static var children: Children<Self> { Child(\.clerks) }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .ask(let answer, let body): body(&self, answer, context)
    case .askAll(let answers, let body): body(&self, answers[0], context)
    case .act(let body): body(&self, context)
    }
  }
}

private struct Clerk: Feature, Identifiable {
  enum Action {
    case keep(Answer<Int>)
    case ignore(Answer<Int>)
    case give(Int)
    case forget
  }
  var id = 0
  var kept: Answer<Int>?

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .keep(let answer): kept = answer
    case .ignore: break
    case .give(let number): kept.take()?.succeed(number)
    case .forget: kept = nil
    }
  }
}

extension Task where Failure == any Error {
  /// Unlike `value`, it passes on the cancellation of a test that has run out of time.
  fileprivate var answer: Success {
    get async throws {
      try await withTaskCancellationHandler(operation: { try await value }, onCancel: { cancel() })
    }
  }
}

/// Every promise holds with no monitor, and with one that keeps each action and state for good.
@MainActor
@Suite(.timeLimit(.minutes(15)))
struct AskingTests {
  enum Watching: CaseIterable { case unwatched, watched, watchedInAnArray }

  @MainActor private struct Office {
    let spy = Spy()
    let store: Store<Desk>
    let watching: Watching

    init(_ watching: Watching) {
      self.watching = watching
      store = Store(Desk(clerks: [Clerk()]), monitors: watching == .unwatched ? [] : [spy])
    }

    func ask(_ body: @escaping Desk.Body) async throws -> Int {
      try await store.ask { watching == .watchedInAnArray ? .askAll([$0], body) : .ask($0, body) }
    }

    /// Returns once the feature has handled the action.
    func begin(_ body: @escaping Desk.Body) async -> Task<Int, any Error> {
      let handled = Gate()
      let task = Task {
        try await ask {
          body(&$0, $1, $2)
          handled.open()
        }
      }
      await handled.wait()
      return task
    }
  }

  private func reason(_ work: () async throws -> Int) async -> UnansweredError.Reason? {
    do {
      _ = try await work()
      return nil
    } catch {
      return (error as? UnansweredError)?.reason
    }
  }

  @Test(arguments: Watching.allCases)
  func anAnswerComesFromUpdateOrFromAnEffect(_ watching: Watching) async throws {
    let office = Office(watching)
    #expect(try await office.ask { _, answer, _ in answer.succeed(1) } == 1)
    #expect(
      try await office.ask { _, answer, context in context.run { _ in answer.succeed(2) } } == 2)
    await #expect(throws: RequestFailure()) {
      try await office.ask { _, answer, context in
        context.run { _ in answer.fail(RequestFailure()) }
      }
    }
    #expect(office.spy.faults.isEmpty)
  }

  @Test(arguments: [Watching.unwatched, .watched])
  func anAnswerCanBeLeftToAnotherThread(_ watching: Watching) async throws {
    let (office, go) = (Office(watching), DispatchSemaphore(value: 0))
    for answers in [true, false] {
      let asker = await office.begin { _, answer, _ in
        DispatchQueue.global().async {
          go.wait()
          if answers { answer.succeed(3) }
        }
      }
      go.signal()
      #expect(await reason { try await asker.answer } == (answers ? nil : .dropped))
    }
  }

  @Test(arguments: Watching.allCases)
  func aDroppedAnswerThrows(_ watching: Watching) async {
    let office = Office(watching)
    office.store.send(.act { $1.run(id: "busy") { _ in await Gate().wait() } })
    let ways: [Desk.Body] = [
      { _, _, _ in },
      { _, answer, context in context.run { _ in _ = answer } },
      { _, answer, context in context.run(id: "busy", policy: .skip) { _ in answer.succeed(0) } },
      { _, answer, context in
        context.run(id: "brief") { _ in answer.succeed(0) }
        context.cancel(id: "brief")
      },
      { $2.send(.ignore($1), to: \.clerks, id: 0) },
      { $2.send(.keep($1), to: \.clerks, id: 99) },
    ]
    for way in ways { #expect(await reason { try await office.ask(way) } == .dropped) }
  }

  @Test(arguments: Watching.allCases)
  func aStateKeepsAnAnswerUntilItLetsGo(_ watching: Watching) async throws {
    let office = Office(watching)
    let first = await office.begin { desk, answer, _ in desk.kept = answer }
    let second = await office.begin { desk, answer, _ in desk.queue.append(answer) }
    let third = await office.begin { $2.send(.keep($1), to: \.clerks, id: 0) }
    #expect(office.store.currentState.kept != office.store.currentState.queue[0])

    office.store.send(.act { desk, _ in desk.kept = nil })
    #expect(await reason { try await first.answer } == .dropped)
    let gate = Gate()
    office.store.send(
      .act { desk, context in
        let answer = desk.queue.removeFirst()
        context.run { _ in
          await gate.wait()
          answer.succeed(2)
        }
      })
    office.store.child(\.clerks, id: 0)?.send(.forget)
    #expect(await reason { try await third.answer } == .dropped)
    gate.open()
    #expect(try await second.answer == 2)
  }

  @Test(arguments: Watching.allCases, [nil, Answer<Int>()])
  func observersDoNotKeepAnAnswer(_ watching: Watching, next: Answer<Int>?) async {
    let office = Office(watching)
    let asker = await office.begin { desk, answer, _ in desk.kept = answer }
    let tokens = [office.store.subscribe(\.kept) { _ in }, observe { _ = office.store.kept }]
    office.store.send(.act { desk, _ in desk.kept = next })
    #expect(await reason { try await asker.answer } == .dropped)
    for token in tokens { token.cancel() }
  }

  @Test(arguments: Watching.allCases, [false, true])
  func stoppingEndsAnAskThatTheStateKeeps(_ watching: Watching, restarts: Bool) async {
    let office = Office(watching)
    let asker = await office.begin { desk, answer, _ in desk.kept = answer }
    if restarts { office.store.send(.act { $1.restart(\.self) }) } else { office.store.stop() }
    #expect(await reason { try await asker.answer } == .stopped)
    if !restarts { #expect(await reason { try await office.ask { _, _, _ in } } == .stopped) }
    office.store.currentState.kept?.succeed(1)
    #expect(office.spy.faults.isEmpty)
  }

  @Test(arguments: Watching.allCases, [false, true])
  func aWriteHoldsItsAnswerAfterTheFeatureStops(_ watching: Watching, answers: Bool) async {
    let (office, gate) = (Office(watching), Gate())
    let asker = await office.begin { desk, answer, context in
      desk.kept = answer
      context.run(id: "save", policy: .queue) { _ in
        await gate.wait()
        if answers { answer.succeed(1) }
      }
    }
    office.store.stop()
    gate.open()
    #expect(await reason { try await asker.answer } == (answers ? nil : .stopped))
  }

  @Test(arguments: Watching.allCases)
  func aChildThatLeavesEndsItsAsks(_ watching: Watching) async throws {
    let (office, sent) = (Office(watching), Gate())
    let clerk = try #require(office.store.child(\.clerks, id: 0))
    let asker = Task {
      try await clerk.ask {
        sent.open()
        return .keep($0)
      }
    }
    await sent.wait()
    office.store.send(.act { desk, _ in desk.clerks = [] })
    #expect(await reason { try await asker.answer } == .stopped)
  }

  @Test(arguments: Watching.allCases)
  func cancellingTheAskerLeavesTheWorkRunning(_ watching: Watching) async {
    let (office, gate, done) = (Office(watching), Gate(), Gate())
    let asker = await office.begin { _, answer, context in
      context.run { _ in
        await gate.wait()
        #expect(!Task.isCancelled)
        answer.succeed(1)
        done.open()
      }
    }
    asker.cancel()
    await #expect(throws: CancellationError.self) { try await asker.answer }
    gate.open()
    await done.wait()
    #expect(office.spy.faults.isEmpty)
  }

  @Test func aSecondAnswerIsAFault() async throws {
    let office = Office(.watched)
    let result = try await office.ask { _, answer, _ in
      answer.succeed(1)
      answer.succeed(2)
    }
    #expect(result == 1)
    #expect(office.spy.faults.map { $0.cause.contains("answered a second time") } == [true])
  }

  @Test func aStubDropsTheAnswerAndTheErrorNamesTheCall() async {
    let stub = Stub(Clerk())
    let error = await #expect(throws: UnansweredError.self) {
      try await stub.store.ask { .keep($0) }
    }
    #expect(
      error?.description.hasPrefix("Clerk dropped the answer to the `ask` at \(#fileID)") == true)
    #expect(stub.actions.count == 1)
  }

  @Test func aMonitorThatKeepsAnAnswerIsNotKeptByIt() async {
    weak var spy: Spy?
    do {
      let office = Office(.watchedInAnArray)
      spy = office.spy
      _ = await reason { try await office.ask { _, _, _ in } }
    }
    #expect(spy == nil)
  }
}
