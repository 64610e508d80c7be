import Runnel
import RunnelTesting
import Testing

private protocol Mailer { var name: String { get } }

private struct NamedMailer: Mailer { let name: String }

private enum ConcreteKey: ServiceKey {
  static var live: any Mailer { NamedMailer(name: "live") }
  static let test = NamedMailer(name: "test")
  static let preview = NamedMailer(name: "preview")
}

private enum CardReader: ServiceKey {
  static var live: Int { fatalError("The card was charged.") }
}

private enum MismatchedKey: ServiceKey {
  static let live = 1.5
  static let preview = "free"
}

private struct Till: Feature {
  mutating func update(_ action: Void, _ context: Context) { _ = context.services[CardReader.self] }
}

struct LiveServiceTests {
  @MainActor @Test func aKeysOtherValuesMayHaveAConcreteType() async {
    let test = TestStore(Till())
    #expect(test.services[ConcreteKey.self].name == "test")
    #expect(Services.preview[ConcreteKey.self].name == "preview")
    #expect(Services()[ConcreteKey.self].name == "live")
    await test.finish()
  }

  #if os(macOS) || os(Linux)
    private func errorText(of result: ExitTest.Result?) -> String {
      String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    }

    @Test func aTestStopsBeforeALiveServiceIsMade() async {
      let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
        await sendToATill()
      }
      let text = errorText(of: result)
      #expect(
        text.contains(
          "A test asked for the live service CardReader. Set the service when you create the test "
            + "store, give CardReader a `test` value, or call `$0.allowLive(CardReader.self)`."))
      #expect(!text.contains("Fatal error: The card was charged."))
    }

    @Test func aValueOfAnUnrelatedTypeStopsTheProgramAndNamesTheKey() async {
      let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
        await MainActor.run { _ = Services.preview[MismatchedKey.self] }
      }
      #expect(
        errorText(of: result).contains("`MismatchedKey.preview` is a String, which isn't a Double"))
    }
  #endif
}

@MainActor
private func sendToATill() async {
  await TestStore(Till()).send(())
}
