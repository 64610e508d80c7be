import Runnel
import RunnelTesting
import Testing

/// Feeds, reactions, debouncing and throttling.
@MainActor
struct SourceTests {
  private struct Log: Feature {
    var entries: [Int] = []
    var child = Puppet()

    enum Action {
      case add(Int)
      case run(@MainActor (inout Log, Context) -> Void)
    }

    static var children: Children<Self> { Child(\.child) }

    mutating func update(_ action: Action, _ context: Context) {
      switch action {
      case .add(let entry): entries.append(entry)
      case .run(let body): body(&self, context)
      }
    }
  }

  private let test = TestStore(Log(), exhaustive: false)

  private var entries: [Int] {
    get async {
      await test.advance(by: .zero)
      return test.currentState.entries
    }
  }

  // MARK: Feeds

  @Test func aFeedSendsEachElementAndEndsWithItsFeature() async {
    let (stream, continuation) = AsyncStream<Int>.makeStream()
    await test.send(.run { $1.feed(stream) { $0 > 0 ? .add($0) : nil } })
    for element in [1, 0, 2] { continuation.yield(element) }
    #expect(await entries == [1, 2])

    await test.stop()
    guard case .terminated = continuation.yield(3) else {
      Issue.record("The stream is still being read.")
      return
    }
  }

  @Test func neitherAGroupNorAnExhaustiveTestWaitsForAFeed() async {
    let (stream, continuation) = AsyncStream<Int>.makeStream()
    test.isExhaustive = true
    let group = await test.send(.run { $1.feed(stream) { .add($0) } })
    await group?.finish()
    continuation.yield(1)
    await test.receive { _ in
      true
    } assert: {
      $0.entries = [1]
    }
    await test.finish()
  }

  @Test func aFeedIsReplacedAndCancelledByItsId() async {
    let streams = (0..<2).map { _ in AsyncStream<Int>.makeStream() }
    for (stream, _) in streams {
      await test.send(.run { $1.feed(stream, id: "feed") { .add($0) } })
    }
    for (index, pair) in streams.enumerated() { pair.continuation.yield(index) }
    #expect(await entries == [1])
    await test.send(.run { $1.cancel(id: "feed") })
    streams[1].continuation.yield(2)
    #expect(await entries == [1])
  }

  @Test func aSequenceThatIsNotSendableAndIgnoresCancellationStillEnds() async {
    final class Ticks: AsyncSequence, AsyncIteratorProtocol {
      var count = 0

      func makeAsyncIterator() -> Ticks { self }

      func next() async -> Int? {
        count += 1
        return count
      }
    }
    await test.send(
      .run { _, context in
        context.feed(Ticks(), id: "ticks") { $0 < 3 ? .add($0) : .run { $1.cancel(id: "ticks") } }
      })
    #expect(await entries == [1, 2])
  }

  @Test func aFeedsErrorIsAnActionOrElseAFault() async {
    let failing = { AsyncThrowingStream<Int, any Error> { $0.finish(throwing: Oops()) } }
    await test.send(
      .run {
        $1.feed(failing()) {
          .add($0)
        } catch: { _ in
          .add(-1)
        }
      })
    #expect(await entries == [-1])

    let spy = Spy()
    let store = Store(Log(), monitors: [spy])
    store.send(.run { $1.feed(failing()) { .add($0) } })
    await withCheckedContinuation { continuation in spy.onFault = { continuation.resume() } }
    #expect(spy.faults.map { $0.error is Oops } == [true])
    #expect(spy.faults.first?.fix.contains("`feed`") == true)
    store.stop()
  }

  // MARK: Reactions

  @Test func aReactionHearsChangesFromTheFeatureItsEffectsAndItsChildren() async {
    await test.send(
      .run {
        $1.onChange(of: \.child.count) { .add($0) }
        $0.child.count = 1
      })
    await test.send(.run { log, _ in log.child.count = 2 })
    await test.child(\.child).send({ puppet, _ in puppet.count = 3 })
    await test.child(\.child).send({ puppet, _ in puppet.title = "same count" })
    await test.send(.run { $1.run { $0.update { $0.child.count = 4 } } })
    #expect(await entries == [2, 3, 4])
  }

  @Test func aReactionToAParentsEditBelongsToTheParentsGroup() async {
    let store = Store(Log())
    store.child(\.child).send {
      $1.onChange(of: \.count) { count in { $1.run { $0.update { $0.title = "saw \(count)" } } } }
    }
    await store.send(.run { log, _ in log.child.count = 5 }).finish()
    #expect(store.currentState.child.title == "saw 5")
  }

  // MARK: Debouncing and throttling

  /// Starts an effect at each of some moments, in milliseconds, and gives those that ran.
  private func play(_ moments: [Int], id: String?, _ policy: EffectPolicy, until end: Int) async
    -> [Int]
  {
    var now = 0
    for moment in moments {
      await test.advance(by: .milliseconds(moment - now))
      now = moment
      await test.send(.run { $1.run(id: id, policy: policy) { $0.send(.add(moment)) } })
    }
    await test.advance(by: .milliseconds(end - now))
    return await entries
  }

  @Test(arguments: ["id", nil]) func aDebounceRunsTheLastOfEachBurst(id: String?) async {
    #expect(
      await play([0, 99, 198, 298, 350], id: id, .debounce(.milliseconds(100)), until: 449) == [198]
    )
    await test.advance(by: .milliseconds(1))
    #expect(await entries == [198, 350])
  }

  @Test(arguments: ["id", nil]) func aThrottleRunsTheFirstAtOnceAndTheNewestAtEachIntervalsEnd(
    id: String?
  ) async {
    let moments = [0, 10, 90, 150, 400, 499]
    #expect(
      await play(moments, id: id, .throttle(.milliseconds(100)), until: 499) == [0, 90, 150, 400])
    await test.advance(by: .milliseconds(1))
    #expect(await entries.last == 499)
  }

  @Test func aThrottleLeavesNothingRunningAndCanBeCancelled() async {
    #expect(await play([0, 10], id: "id", .throttle(.seconds(1)), until: 20) == [0])
    await test.send(.run { $1.cancel(id: "id") })
    test.isExhaustive = true
    await test.finish()
  }
}
