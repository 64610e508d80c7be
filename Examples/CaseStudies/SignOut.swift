// How do I sign out, so that nothing of one account is left for the next?
//
// Make the root an enum, and keep all that belongs to an account inside its signed-in case.
// Changing the case removes that state and cancels every read under it, so there is no list of
// things to reset. The mailbox is a unique feature, so a switch of accounts does the same.
// Erase the stored token in that step, and don't make the user wait for the server to revoke it.

import Runnel
import RunnelTesting
import Testing

enum MailApp: Feature {
  case signedOut
  case signedIn(Mailbox)

  enum Action {
    case signedIn(account: String, token: Secret<String>)
    case signOutTapped
  }

  static var children: Children<Self> {
    Child(\.self, case: MailApp.signedIn)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .signedIn(let account, let token):
      context.services[MailAPI.self].keepToken(token.wrappedValue)
      self = .signedIn(Mailbox(account: account, token: token))
    case .signOutTapped:
      guard case .signedIn(let mailbox) = self else { return }
      context.services[MailAPI.self].keepToken(nil)
      self = .signedOut
      // Nothing cancels detached work. If the request fails, the token is left to expire.
      context.runDetached { try? await $0[MailAPI.self].revoke(mailbox.token.wrappedValue) }
    }
  }
}

struct Mailbox: UniqueFeature {
  var identity = Identity()
  let account: String
  let token: Secret<String>
  var subjects: [String] = []

  enum Output { case couldNotLoad }

  mutating func start(_ context: Context) {
    context.run { [token] store in
      let subjects = try await store.services[MailAPI.self].subjects(token.wrappedValue)
      store.update { $0.subjects = subjects }
    } catch: { _, store in
      store.emit(.couldNotLoad)
    }
  }

  mutating func update(_ action: Never, _ context: Context) {}
}

struct MailAPI: ServiceKey {
  var subjects: @MainActor (_ token: String) async throws -> [String]
  var revoke: @MainActor (_ token: String) async throws -> Void
  var keepToken: @MainActor (String?) -> Void

  // An app calls its server and its keychain here.
  static let live = MailAPI(subjects: { _ in [] }, revoke: { _ in }, keepToken: { _ in })
}

// MARK: Tests

@MainActor final class SignOutTests {
  let loads = Reply<String, [String]>()
  let revocations = Reply<String, Void>()
  var keptToken: String?

  /// Returns a store whose "work" account is signed in, and waiting for its mail.
  func loadingWorkMail() async -> TestStore<MailApp> {
    let test = TestStore(MailApp.signedOut) {
      $0[MailAPI.self] = MailAPI(
        subjects: { try await self.loads($0) }, revoke: { try await self.revocations($0) },
        keepToken: { self.keptToken = $0 })
    }
    await test.send(.signedIn(account: "work", token: Secret("w"))) {
      $0 = .signedIn(Mailbox(account: "work", token: Secret("w")))
    }
    #expect(loads.pending == ["w"] && keptToken == "w")
    return test
  }

  @Test func signingOutCancelsWorkInFlightAndNeedsNoNetwork() async {
    let test = await loadingWorkMail()
    await test.send(.signOutTapped) { $0 = .signedOut }
    #expect(loads.pending.isEmpty && keptToken == nil)
    await loads.answer("w", with: ["Payroll"])
    await revocations.fail("w")
    await test.finish()
  }

  @Test func aLateAnswerNeverReachesTheNextAccount() async {
    let test = await loadingWorkMail()
    await test.send(.signedIn(account: "home", token: Secret("h"))) {
      $0 = .signedIn(Mailbox(account: "home", token: Secret("h")))
    }
    await loads.answer("w", with: ["Payroll"])
    await loads.answer("h", with: ["Picnic"])
    await test.child(\.self, case: MailApp.signedIn).expectUpdate { $0.subjects = ["Picnic"] }
    await test.finish()
  }
}
