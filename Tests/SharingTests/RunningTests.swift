import Observation
import Runnel
import RunnelTesting
import Testing

private struct Loader: Feature {
  /// A property may have this name, since the runtime's is a subscript.
  var isRunning = false
  var sawLoading: Bool?

  enum Action {
    case load(EffectPolicy, AsyncStream<Void>)
    case look, cancel, restart
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .load(let policy, let gate):
      context.run(id: "load", policy: policy) { store in
        if !Task.isCancelled { #expect(store[isRunning: "load"] && !store.isRunning) }
        for await _ in gate {}
      }
    case .look: sawLoading = context.isRunning("load")
    case .cancel: context.cancel(id: "load")
    case .restart: context.restart(\.self)
    }
  }
}

@MainActor @Suite(.timeLimit(.minutes(15)))
struct RunningTests {
  private let store = Store(Loader())
  private let gate = AsyncStream<Void>.makeStream()

  enum Ending: CaseIterable { case returns, cancelled, viewGoes, restarts, stops }

  @Test(arguments: Ending.allCases) func aViewSeesAnEffectBeginAndEnd(ending: Ending) async {
    var seen: [Bool] = []
    let token = observe { [store] in seen.append(store[isRunning: "load"]) }
    let load = store.send(.load(.restart, gate.stream))
    await Task.yield()
    switch ending {
    case .returns: gate.continuation.finish()
    case .cancelled: store.send(.cancel)
    case .viewGoes: Task { await load.finish() }.cancel()
    case .restarts: store.send(.restart)
    case .stops: store.stop()
    }
    while seen.count < 3 { await Task.yield() }
    #expect(seen == [false, true, false])
    token.cancel()
  }

  @Test func anEffectThatReplacesAnotherWakesNoOne() {
    store.send(.load(.restart, gate.stream))
    nonisolated(unsafe) var isWoken = false
    _ = withObservationTracking {
      store[isRunning: "load"]
    } onChange: {
      isWoken = true
    }
    store.send(.load(.debounce(.seconds(3600)), gate.stream))
    store.send(.look)
    #expect(store.sawLoading == true)
    #expect(!isWoken)
    store.send(.cancel)
    #expect(isWoken)
  }

  @Test func aSendThatIsSkippedWaitsForTheEffectThatIsRunning() async {
    store.send(.load(.skip, gate.stream))
    let skipped = store.send(.load(.skip, AsyncStream { $0.finish() }))
    Task { gate.continuation.finish() }
    await skipped.finish()
    #expect(!store[isRunning: "load"])
  }

  @Test func cancellingASkippedSendLeavesTheRunningEffect() async {
    let test = TestStore(Loader())
    await test.send(.load(.skip, gate.stream))
    await test.send(.load(.skip, gate.stream))?.cancel()
    #expect(test[isRunning: "load"])
    await test.stop()
  }
}
