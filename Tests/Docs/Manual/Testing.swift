import Runnel
import RunnelTesting
import Testing

// snippet: held-api
struct HeldAPI: SearchAPI {
  let reply = Reply<String, [String]> { query in [query + "nt"] }

  func search(_ query: String) async throws -> [String] { try await reply(query) }
}
// end snippet

@MainActor
struct TestingTests {
  // snippet: test-store
  @Test func typingFindsAnimals() async {
    let test = TestStore(Search()) { $0.api = Animals() }
    await test.send(.typed("b")) { $0.query = "b" }
    await test.expectUpdate { $0.results = ["bee"] }
    await test.finish()
  }
  // end snippet

  @Test func aLateAnswerIsDropped() async {
    // snippet: reply
    let api = HeldAPI()
    let test = TestStore(Search()) { $0.api = api }
    await test.send(.typed("a")) { $0.query = "a" }
    await test.send(.typed("b")) { $0.query = "b" }

    await api.reply.fail("b")
    await test.expectOutput(.failed)
    await api.reply.answer("a", with: ["ant"])  // too late: nothing happens
    await test.finish()
    // end snippet
  }

  @Test func childrenAreTestedThroughScopes() async {
    // snippet: test-children
    let test = TestStore(Notes(rows: [Note(id: 1)]))
    await test.child(\.rows, id: 1).send(.deleteTapped)
    await test.receive {
      if case .deleted(1) = $0 { true } else { false }
    } assert: {
      $0.rows = []
    }
    await test.finish()
    // end snippet
  }

  @Test func aLenientTestChecksWhatItMentions() async {
    // snippet: lenient
    let test = TestStore(Notes(), exhaustive: false) { $0.api = Animals() }
    await test.child(\.search).send(.typed("a"))
    await test.wait { $0.search.results.count == 2 }
    // end snippet
  }

  @Test func aStubStandsInForTheLogic() {
    // snippet: stub
    let stub = Stub(Notes(rows: [Note(id: 1)]))
    let store = stub.store  // give this to the view

    stub.state.search.query = "ant"  // the view redraws
    store.child(\.rows, id: 1)?.send(.deleteTapped)  // as the view would

    let row = stub.child { $0.child(\.rows, id: 1) }
    #expect(row?.actions == [.deleteTapped])
    // end snippet
  }

  @Test func theExplorerFindsNoRace() async {
    // snippet: explorer
    var explorer = Explorer(Search()) { $0.api = HeldAPI() }
    explorer.actions { _ in [.typed("a"), .typed("b")] }
    explorer.invariant("nothing is found before typing") { !$0.query.isEmpty || $0.results.isEmpty }
    await explorer.run(sequences: 20)
    // end snippet
  }
}
