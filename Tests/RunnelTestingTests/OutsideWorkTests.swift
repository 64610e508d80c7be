import Dispatch
import Runnel
import RunnelTesting
import Testing

/// Work on a database's queue, which ends only once the main queue has gone round `passes` times.
@MainActor
private func slowly(_ passes: Int) async {
  await withCheckedContinuation { (done: CheckedContinuation<Void, Never>) in
    @Sendable func pass(_ left: Int) {
      if left == 0 { return done.resume() }
      DispatchQueue.global().async { DispatchQueue.main.async { pass(left - 1) } }
    }
    pass(passes)
  }
}

private struct Outbox: Feature {
  let passes: Int
  var sent = 0
  var count = 0
  var total = 0
  var key: Int?

  enum Action { case flush, look, saved }

  mutating func start(_ context: Context) {
    func results(_ value: Int, after passes: Int) async -> AsyncStream<Int> {
      await slowly(passes)
      return AsyncStream { $0.yield(value) }
    }
    context.query(\.key, into: \.count) { [passes] key, _ in await results(key, after: passes) }
    context.query(\.key, into: \.total) { key, _ in await results(key * 10, after: 100) }
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .flush:
      context.run { [passes] store in
        for _ in 0..<2 {
          await slowly(passes)
          try await store.sleep(for: .seconds(2))
        }
        await slowly(passes)
        store.update { $0.sent += 1 }
      }
    case .look:
      key = (key ?? 0) + 1
      context.run { store in
        await slowly(150)
        store.send(.saved)
      }
    case .saved: break
    }
  }
}

@MainActor @Suite(.timeLimit(.minutes(15)))
struct OutsideWorkTests {
  private func makeTest(passes: Int, exhaustive: Bool = true) -> TestStore<Outbox> {
    let test = TestStore(Outbox(passes: passes), exhaustive: exhaustive)
    test.patience = .seconds(600)
    return test
  }

  @Test(arguments: [0, 300]) func timeWaitsForWorkOnAQueue(passes: Int) async {
    let test = makeTest(passes: passes, exhaustive: false)
    await test.send(.flush)
    await test.advance(by: .seconds(3))
    #expect(test.currentState.sent == 0)
    await test.advance(by: .seconds(1))
    #expect(test.currentState.sent == 1)
  }

  @Test(arguments: [0, 300], [false, true])
  func resultsMayBeAssertedInAnyOrderOrNotAtAll(passes: Int, assertsResults: Bool) async {
    let test = makeTest(passes: passes)
    await test.send(.look) { $0.key = 1 }
    await test.receive(.saved)
    if assertsResults {
      await test.expectResult { $0.total = 10 }
      await test.expectResult { $0.count = 1 }
      #expect(test.currentState.count == 1)
    }
    await test.finish()
  }

  @Test func aWrongResultFailsWithTheDifference() async {
    let test = makeTest(passes: 0)
    await test.send(.look) { $0.key = 1 }
    await test.wait { $0.count == 1 }
    await test.send(.look) { $0.key = 2 }
    await test.advance(by: .zero)
    test.patience = .zero
    await withKnownIssue {
      await test.expectResult { $0.count = 3 }
    } matching: {
      "\($0)".contains("The state isn't as expected")
    }
    test.isExhaustive = false
  }

  @Test func anEffectThatNeverEndsIsGivenUpOn() async {
    struct Listener: Feature {
      mutating func update(_ stream: AsyncStream<Void>, _ context: Context) {
        context.run { _ in for await _ in stream {} }
      }
    }
    let (test, stream) = (TestStore(Listener(), exhaustive: false), AsyncStream<Void>.makeStream())
    await test.send(stream.stream)
    test.patience = .zero
    await test.advance(by: .seconds(1))
    // Were the effect waited for again, this would outlast the suite's limit.
    test.patience = .seconds(6000)
    await test.advance(by: .seconds(1))
    await test.stop()
    #expect(stream.continuation.yield().isTerminated)
  }

  @Test func theExplorerSeesEachQuerysFirstResult() async {
    var explorer = Explorer(Outbox(passes: 50))
    explorer.patience = .seconds(600)
    explorer.actions { _ in [.look] }
    explorer.invariant("the results are those of the key") {
      $0.count == $0.key ?? 0 && $0.total == $0.count * 10
    }
    await explorer.run(sequences: 2, length: 3)
  }
}

extension AsyncStream.Continuation.YieldResult {
  fileprivate var isTerminated: Bool { if case .terminated = self { true } else { false } }
}
