import Runnel
import RunnelStyles
import RunnelTesting
import Testing

private struct Tally: Reactor {
  var count = 0
  var bootsWith: Int?

  enum Action {
    case increment
    case run(@MainActor (ReactorContext<Tally>) -> Void)
  }
  enum InternalAction { case double }
  enum Mutation: Equatable {
    case set(Int)
    case add(Int)
  }
  enum Output { case done }

  func bootstrap(_ context: ReactorContext<Self>) {
    guard let bootsWith else { return }
    context.apply(.set(bootsWith))
    context.forward(.double)
  }

  func mutate(_ action: Action, _ context: ReactorContext<Self>) {
    switch action {
    case .increment: context.apply(.set(count + 1))
    case .run(let body): body(context)
    }
  }

  func mutate(internal action: InternalAction, _ context: ReactorContext<Self>) {
    context.apply(.add(count))
  }

  mutating func reduce(_ mutation: Mutation) {
    switch mutation {
    case .set(let value): count = value
    case .add(let amount): count += amount
    }
  }
}

@MainActor
struct ReactorTests {
  @Test func mutationsAreVisibleWhenSendReturnsAndBeforeOutputsArrive() {
    let store = Store(Tally())
    var seen: [Int] = []
    let token = store.onOutput { _ in seen.append(store.count) }
    store.send(
      .run {
        $0.emit(.done)
        $0.apply(.set(2))
        $0.apply(.add(3))
      })
    #expect(store.count == 5)
    #expect(seen == [5])
    token.cancel()
  }

  @Test func aQueuedActionSeesTheMutationsOfTheOneBeforeIt() {
    let store = Store(Tally())
    Store(Puppet()).send { _, _ in for _ in 1...3 { store.send(.increment) } }
    #expect(store.count == 3)
  }

  @Test func monitorsSeeEachMutationByName() async {
    let spy = Spy()
    let store = Store(Tally(bootsWith: 1), monitors: [spy])
    await store.send(
      .run {
        $0.apply(.add(5))
        $0.apply(.add(6))
        $0.run { $0.apply(.set(0)) }
      }
    ).finish()
    #expect(
      spy.steps.map { $0.mutations.compactMap { $0 as? Tally.Mutation } }
        == [[.set(1)], [.add(1)], [.add(5), .add(6)], [.set(0)]])
  }

  @Test func aTestStoreAssertsStartUpInternalActionsAndMutations() async {
    let test = TestStore(Tally(bootsWith: 2))
    await test.expectStart { $0.count = 2 }
    test.expectMutations([.set(2)])
    await test.receive(internal: .double) { $0.count = 4 }

    await test.send(
      .run {
        $0.run {
          $0.apply(.add(1))
          $0.forward(.double)
          $0.send(.increment)
          $0.emit(.done)
        }
      })
    await test.receive(mutation: .add(1)) { $0.count = 5 }
    await test.receive(internal: .double) { $0.count = 10 }
    await test.receive { _ in
      true
    } assert: {
      $0.count = 11
    }
    await test.expectOutput(.done)
    await test.finish()
  }

  @Test func effectsHaveIdsPoliciesAndErrorHandlers() async {
    let test = TestStore(Tally())
    func later(_ amount: Int, _ policy: EffectPolicy) -> Tally.Action {
      .run {
        $0.run(id: "later", policy: policy) { store in
          try await store.sleep(for: .seconds(1))
          if amount == 0 { throw Oops() }
          store.apply(.set(store.count + amount))
        } catch: { _, store in
          store.apply(.set(-1))
        }
      }
    }
    for action in [later(1, .restart), later(2, .restart), later(4, .skip), later(0, .queue)] {
      await test.send(action)
    }
    await test.advance(by: .seconds(2))
    await test.receive(mutation: .set(2)) { $0.count = 2 }
    await test.receive(mutationMatching: { $0 == .set(-1) }, assert: { $0.count = -1 })

    await test.send(later(8, .restart))
    await test.send(.run { $0.cancel(id: "later") })
    await test.finish()
  }

  @Test func outsideValuesBecomeMutationsOrActions() async {
    let source = Store(Puppet(count: 7))
    let (stream, continuation) = AsyncThrowingStream<Int, any Error>.makeStream()
    let test = TestStore(Tally())
    await test.send(.run { $0.follow(source, \.count, mutation: { .set($0) }) }) { $0.count = 7 }
    source.send { puppet, _ in puppet.count = 8 }
    await test.receive(mutation: .set(8)) { $0.count = 8 }

    await test.send(
      .run {
        $0.feed(stream, mutation: { .add($0) }, catch: { _ in .set(0) })
        $0.onChange(of: \.count) { $0 == 0 ? .increment : nil }
      })
    continuation.yield(2)
    await test.receive(mutation: .add(2)) { $0.count = 10 }
    continuation.finish(throwing: Oops())
    await test.receive(mutation: .set(0)) { $0.count = 0 }
    await test.receive { _ in
      true
    } assert: {
      $0.count = 1
    }
    await test.finish()
  }

  @Test func aContextThatWasKeptChangesNothing() {
    let spy = Spy()
    let store = Store(Tally(count: 1), monitors: [spy])
    var kept: ReactorContext<Tally>?
    defer { kept = nil }
    store.send(.run { kept = $0 })
    kept?.apply(.set(2))
    kept?.forward(.double)
    #expect(store.count == 1)
    #expect(spy.faults.map { $0.cause.prefix { $0 != " " } } == ["`apply`", "`forward`"])
  }

  @Test func aStubbedReactorDoesNothing() {
    let stub = Stub(Tally(bootsWith: 1))
    stub.store.send(.increment)
    #expect(stub.state.count == 0)
    #expect(stub.actions.count == 1)
  }
}
