// How do I refresh an expired token once, when many requests find out at the same moment?
//
// Keep the token in a shared child. A request that is refused reports the token that it used, waits
// for what that action leads to, and tries once more. The refresh uses `.skip`, so a later report
// waits for the one that is running. The refresh belongs to the shared child, so it goes on even if
// the screen that caused it closes.

import Runnel
import RunnelTesting
import Testing

struct Credentials: SharedFeature {
  var token = Secret("")

  nonisolated init() {}

  enum Action { case refused(Secret<String>) }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .refused(let usedToken):
      // A slow request can be refused after its token has already been replaced.
      guard usedToken == token else { return }
      context.run(id: "refresh", policy: .skip) { store in
        guard let fresh = try? await store.services[TokenAPI.self].refresh() else { return }
        store.update { $0.token = Secret(fresh) }
      }
    }
  }
}

extension Services {
  /// Runs a request with the current token, and once more with a new one if that has expired.
  func withToken<Value>(_ request: (String) async throws -> Value) async throws -> Value {
    let credentials = self[shared: Credentials.self]
    let token = credentials.token
    do {
      return try await request(token.wrappedValue)
    } catch let error as TokenAPI.Expired {
      await credentials.send(.refused(token)).finish()
      try Task.checkCancellation()
      guard credentials.token != token else { throw error }
      return try await request(credentials.token.wrappedValue)
    }
  }
}

struct TokenAPI: ServiceKey {
  struct Expired: Error {}

  var refresh: @MainActor () async throws -> String

  static let live = TokenAPI { throw Expired() }  // An app calls its server here.
}

// MARK: Tests

@MainActor struct TokenRefreshTests {
  /// This feature makes one request for each `load`, as any screen of an app might.
  @MainActor struct Dashboard: @MainActor Feature {
    var credentials = Credentials()
    var answers: [Int: String] = [:]

    enum Action {
      case load(Int, from: Reply<String, String>)
      case cancel(Int)
    }

    static var children: Children<Self> { Child(shared: \.credentials) }

    mutating func update(_ action: Action, _ context: Context) {
      switch action {
      case .load(let id, let server):
        context.run(id: id) { store in
          let answer = try? await store.services.withToken { try await server($0) }
          store.update { $0.answers[id] = answer ?? "failed" }
        }
      case .cancel(let id): context.cancel(id: id)
      }
    }
  }

  let server = Reply<String, String>()
  let refreshes = Reply<Void, String>()

  /// Returns a store with three requests. The first two have been refused, and the third is slow.
  func refusedTwice() async -> TestStore<Dashboard> {
    var dashboard = Dashboard()
    dashboard.credentials.token = Secret("old")
    let test = TestStore(dashboard, exhaustive: false) {
      $0[TokenAPI.self] = TokenAPI { try await refreshes() }
    }
    for id in 1...3 { await test.send(.load(id, from: server)) }
    for _ in 1...2 { await server.fail("old", with: TokenAPI.Expired()) }
    return test
  }

  @Test func oneRefreshServesEveryRequest() async {
    let test = await refusedTwice()
    await refreshes.answer(with: "new")
    await server.fail("old", with: TokenAPI.Expired())
    #expect(refreshes.pending.isEmpty && server.pending == ["new", "new", "new"])
    for _ in 1...3 { await server.answer("new", with: "ok") }
    #expect(test.currentState.answers == [1: "ok", 2: "ok", 3: "ok"])
  }

  @Test func aFailedRefreshFailsAllWhoWaitedAndALaterRefusalTriesAgain() async {
    let test = await refusedTwice()
    await refreshes.fail()
    #expect(refreshes.pending.isEmpty && test.currentState.answers == [1: "failed", 2: "failed"])
    await server.fail("old", with: TokenAPI.Expired())
    #expect(refreshes.pending.count == 1)
  }

  @Test func theRefreshOutlivesTheRequestThatCausedIt() async {
    let test = await refusedTwice()
    await test.send(.cancel(1))
    await test.send(.cancel(2))
    await refreshes.answer(with: "new")
    #expect(test.currentState.credentials.token == Secret("new") && server.pending == ["old"])
  }
}
