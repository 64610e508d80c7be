import Runnel
import RunnelTesting
import Testing

/// The test store as it is on iOS 17, which has no task executors.
@MainActor struct FallbackTests {
  @Test func effectsHaveNoPreferredExecutor() async {
    struct Probe: Feature {
      var prefersAnExecutor: Bool?

      mutating func update(_ action: Bool?, _ context: Context) {
        prefersAnExecutor = action
        guard action == nil else { return }
        context.run { $0.send(withUnsafeCurrentTask { $0?.unownedTaskExecutor != nil }) }
      }
    }
    let test = TestStore(Probe())
    await test.send(nil)
    await test.receive(false) { $0.prefersAnExecutor = false }
    await test.finish()
  }

  @Test func sleepsFollowTheTestClock() async {
    let test = TestStore(Tally())
    await test.send(.addLater(times: 3))
    await test.advance(by: .seconds(3))
    for count in 1...3 { await test.receive(.add) { $0.count = count } }
    await test.finish()
  }

  @Test func actionThatNoOneExpectedFails() async {
    await withKnownIssue {
      let test = TestStore(Tally())
      await test.send(.addLater(times: 1))
      await test.advance(by: .seconds(1))
      await test.finish()
    }
  }
}
