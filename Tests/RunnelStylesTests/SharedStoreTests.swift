import Runnel
import RunnelTesting
import Testing

@MainActor
struct SharedStoreTests {
  private enum Greeting: ServiceKey {
    static var live: String { "live" }
  }

  /// It expires a minute after it starts.
  private struct Login: SharedFeature {
    var greeting = ""
    var isValid = true

    mutating func start(_ context: Context) {
      greeting = context.services[Greeting.self]
      context.run { store in
        try await store.sleep(for: .seconds(60))
        store.send(false)
      }
    }

    mutating func update(_ isValid: Bool, _ context: Context) { self.isValid = isValid }
  }

  private struct Screen: Feature {
    var isValid = true

    mutating func start(_ context: Context) {
      context.follow(context.services[shared: Login.self], \.isValid, into: \.isValid)
    }

    mutating func update(_ action: Never, _ context: Context) {}
  }

  private func start() -> TestStore<Screen> {
    TestStore(Screen()) { $0[Greeting.self] = "fake" }
  }

  @Test func eachTestHasItsOwnWhichRunsOnItsServicesAndClock() async {
    let (first, second) = (start(), start())
    #expect(first.services[shared: Login.self].greeting == "fake")
    await first.advance(by: .seconds(60))
    await first.expectUpdate { $0.isValid = false }
    #expect(second.services[shared: Login.self].isValid)
    await first.finish()
    await second.finish()
  }

  @Test func itEndsWithItsTest() async {
    weak var login: Store<Login>?
    do {
      let test = start()
      login = test.services[shared: Login.self]
      #expect(login != nil)
      await test.finish()
    }
    #expect(login == nil)
  }
}
