import Runnel
import RunnelDebug
import RunnelTesting
import Testing

/// It counts each second up to five, unless a time limit of 3.5 seconds ends that first.
private struct Reps: Feature {
  var count = 0

  enum Action {
    case count(throughServices: Bool)
    case limit, timeUp
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .count(let throughServices):
      context.run(id: "count") { store in
        while store.count < 5 {
          if throughServices {
            try await store.services.clock.sleep(for: .seconds(1))
          } else {
            try await store.sleep(for: .seconds(1))
          }
          store.update { $0.count += 1 }
        }
      }
    case .limit:
      context.run(id: "limit", policy: .debounce(.milliseconds(3500))) { $0.send(.timeUp) }
    case .timeUp:
      context.cancel(id: "count")
    }
  }
}

@MainActor
struct PausedClockTests {
  @Test(arguments: [false, true], [false, true])
  func lookingAtThePastDoesNotChangeATimersResult(throughServices: Bool, hasLimit: Bool) async {
    let recorder = Recorder()
    let test = TestStore(Reps(), exhaustive: false, monitors: [recorder])
    await test.send(.count(throughServices: throughServices))
    if hasLimit { await test.send(.limit) }
    await test.advance(by: .milliseconds(1500))

    recorder.stepBack()
    await test.advance(by: .seconds(60))
    recorder.resume()
    await test.advance(by: .milliseconds(499))
    #expect(test.currentState.count == 1)
    await test.advance(by: .milliseconds(1))
    #expect(test.currentState.count == 2)

    await test.advance(by: .seconds(60))
    #expect(test.currentState.count == (hasLimit ? 3 : 5))
    await test.finish()
  }
}
