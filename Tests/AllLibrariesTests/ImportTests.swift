import Foundation
import Runnel
import RunnelBridge
import RunnelDebug
import RunnelPersistence
import RunnelResources
import RunnelServices
import RunnelStyles
import RunnelTesting
import RunnelUI
import Testing

/// A name that two libraries both declare is ambiguous only in a file that imports both.
@MainActor
struct ImportTests {
  struct Diary: Reactor, Codable {
    var dates: [Date] = []
    var title = LocalizedText(verbatim: "Diary")

    func mutate(_ action: Void, _ context: ReactorContext<Self>) {
      context.run { store in
        try await store.sleep(for: .seconds(60))
        store.apply(store.services.date())
      }
    }

    mutating func reduce(_ date: Date) { dates.append(date) }
  }

  @Test func oneFileUsesEveryLibrary() async throws {
    let (storage, recorder, noon) = (
      MemoryStorage(), Recorder(), Date(timeIntervalSince1970: 43_200)
    )
    let test = TestStore(Diary(), savedIn: storage, monitors: [recorder]) {
      $0.clock = ImmediateClock()
      $0.date = { noon }
    }
    await test.send(())
    await test.receive(mutation: noon) { $0.dates = [noon] }
    await test.finish()

    #expect(TestStore(Diary(), savedIn: storage).currentState.dates == [noon])
    #expect(
      try Recording(bytes: recorder.export()).state(of: Diary.self, afterStep: 2).dates == [noon])
  }

  @Test func theBridgeAndTheUIKeepTheirNames() {
    #expect(String(reflecting: KotlinError.self) == "RunnelBridge.KotlinError")
    #expect(String(reflecting: (any TransitionHost).self) == "RunnelUI.TransitionHost")
  }
}
