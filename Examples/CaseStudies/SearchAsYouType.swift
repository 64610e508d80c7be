// How do I search as the user types, and never show the answer to an older query?
//
// Give every search the same effect id, and debounce it. Each keystroke then cancels the search
// before it, whether that one is still pausing or already waiting for the server. A cancelled
// effect can't change the state, so a late answer or a late error needs no check of its own. The
// view shows progress while `store[isRunning: "search"]`.

import Runnel
import RunnelTesting
import Testing

struct CitySearch: Feature {
  var query = ""
  var results: [String] = []
  var hasFailed = false

  enum Action {
    case typed(String)
    case retryTapped
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let text):
      query = text
      search(.debounce(.milliseconds(300)), context)
    case .retryTapped:
      search(.restart, context)
    }
  }

  @MainActor private mutating func search(_ policy: EffectPolicy, _ context: Context) {
    hasFailed = false
    if query.allSatisfy(\.isWhitespace) {
      // No new search replaces the running one, which would otherwise refill the empty list.
      context.cancel(id: "search")
      results = []
      return
    }
    context.run(id: "search", policy: policy) { [query] store in
      let found = try await store.services[CityAPI.self].search(query)
      store.update { $0.results = found }
    } catch: { _, store in
      store.update { ($0.results, $0.hasFailed) = ([], true) }
    }
  }
}

struct CityAPI: ServiceKey {
  var search: @MainActor (_ query: String) async throws -> [String]

  static let live = CityAPI { _ in [] }  // An app calls its server here.
}

// MARK: Tests

@MainActor struct SearchAsYouTypeTests {
  let server = Reply<String, [String]>()

  /// Returns a store whose search for "L" is waiting for the server.
  func searchingForL() async -> TestStore<CitySearch> {
    let test = TestStore(CitySearch()) { $0[CityAPI.self] = CityAPI { try await server($0) } }
    await test.send(.typed("L")) { $0.query = "L" }
    #expect(test[isRunning: "search"])
    await test.advance(by: .milliseconds(300))
    return test
  }

  @Test func onlyAPauseInTypingAsksTheServer() async {
    let test = await searchingForL()
    await test.send(.typed("Li")) { $0.query = "Li" }
    await test.advance(by: .milliseconds(299))
    #expect(server.pending.isEmpty)
    await test.send(.typed("Lim")) { $0.query = "Lim" }
    await test.advance(by: .milliseconds(300))
    #expect(server.pending == ["Lim"])
    await test.stop()
  }

  @Test func aLateAnswerToAnOlderQueryIsDropped() async {
    let test = await searchingForL()
    await test.send(.typed("Li")) { $0.query = "Li" }
    await test.advance(by: .milliseconds(300))
    await server.answer("Li", with: ["Lima"])
    await test.expectUpdate { $0.results = ["Lima"] }
    await server.answer("L", with: ["Lagos", "Lima"])
    await test.finish()
  }

  @Test func clearingTheFieldCancelsTheSearch() async {
    let test = await searchingForL()
    await test.send(.typed(" ")) { $0.query = " " }
    #expect(!test[isRunning: "search"])
    await server.answer("L", with: ["Lagos", "Lima"])
    await test.finish()
  }

  @Test func aFailedSearchIsRetriedWithNoPause() async {
    let test = await searchingForL()
    await server.fail("L")
    await test.expectUpdate { $0.hasFailed = true }
    await test.send(.retryTapped) { $0.hasFailed = false }
    await server.answer("L", with: ["Lagos"])
    await test.expectUpdate { $0.results = ["Lagos"] }
    await test.finish()
  }
}
