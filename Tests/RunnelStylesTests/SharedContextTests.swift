import Runnel
import RunnelStyles
import RunnelTesting
import Testing

extension FeatureContextProtocol {
  fileprivate func emitLater(_ output: F.Output) {
    run { try await $0.emit(output, after: .seconds(1)) }
  }
}

extension EffectContextProtocol {
  fileprivate func emit(_ output: F.Output, after delay: Duration) async throws {
    try await sleep(for: delay)
    emit(output)
  }
}

@MainActor
struct SharedContextTests {
  struct Plain: Feature {
    typealias Output = Int

    func update(_ number: Int, _ context: Context) { context.emitLater(number) }
  }

  struct Reacting: Reactor {
    typealias Output = Int

    func mutate(_ number: Int, _ context: ReactorContext<Self>) { context.emitLater(number) }
    func reduce(_ mutation: Never) {}
  }

  @Test func anAppsOwnMethodServesFeaturesAndReactors() async {
    func check<F: Feature>(_ feature: F) async where F.Action == Int, F.Output == Int {
      let test = TestStore(feature)
      await test.send(7)
      await test.advance(by: .seconds(1))
      await test.expectOutput(7)
      await test.finish()
    }
    await check(Plain())
    await check(Reacting())
  }
}
