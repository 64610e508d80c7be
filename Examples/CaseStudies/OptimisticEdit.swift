// How do I show an edit at once, and take it back if the server refuses it?
//
// Keep what the server has confirmed apart from what the user last asked for, and show the second
// while there is one. Taking an edit back is then forgetting it. Restoring "the value before the
// edit" goes wrong when two edits overlap, since that value may never have been saved. The saves
// use `.queue`, so the server gets them in the order in which they were made, even if the screen closes.

import Runnel
import RunnelTesting
import Testing

struct PlaylistName: Feature {
  var saved: String
  var unsaved: String?
  var editCount = 0

  var shown: String { unsaved ?? saved }

  enum Action { case renamed(String) }
  enum Output { case couldNotRename }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .renamed(let name):
      unsaved = name
      editCount += 1
      context.run(id: "save", policy: .queue) { [edit = editCount] store in
        let accepted = try await store.services[PlaylistAPI.self].rename(name)
        store.update {
          $0.saved = accepted
          if $0.editCount == edit { $0.unsaved = nil }
        }
      } catch: { [edit = editCount] _, store in
        // A failure doesn't matter to the user if a newer edit is about to be saved.
        guard store.editCount == edit else { return }
        store.update { $0.unsaved = nil }
        store.emit(.couldNotRename)
      }
    }
  }
}

struct PlaylistAPI: ServiceKey {
  /// Returns the name as the server stored it, which may differ from the one sent.
  var rename: @MainActor (String) async throws -> String

  static let live = PlaylistAPI { $0 }  // An app calls its server here.
}

// MARK: Tests

@MainActor struct OptimisticEditTests {
  let server = Reply<String, String>()

  /// Returns a store that has been renamed from "Mix" to "Jazz" and then "Soul", with neither saved.
  func renamedTwice() async -> TestStore<PlaylistName> {
    let test = TestStore(PlaylistName(saved: "Mix")) {
      $0[PlaylistAPI.self] = PlaylistAPI { try await server($0) }
    }
    await test.send(.renamed("Jazz")) { ($0.unsaved, $0.editCount) = ("Jazz", 1) }
    await test.send(.renamed("Soul")) { ($0.unsaved, $0.editCount) = ("Soul", 2) }
    #expect(server.pending == ["Jazz"])
    return test
  }

  @Test func aFailedFirstEditLeavesTheSecondOnScreen() async {
    let test = await renamedTwice()
    await server.fail("Jazz")
    #expect(test.currentState.shown == "Soul")
    await server.answer("Soul", with: "Soul 2")
    await test.expectUpdate { ($0.saved, $0.unsaved) = ("Soul 2", nil) }
    await test.finish()
  }

  @Test func aFailedSecondEditGoesBackToTheFirst() async {
    let test = await renamedTwice()
    await server.answer("Jazz", with: "Jazz")
    await test.expectUpdate { $0.saved = "Jazz" }
    await server.fail("Soul")
    await test.expectUpdate { $0.unsaved = nil }
    await test.expectOutput(.couldNotRename)
    #expect(test.currentState.shown == "Jazz")
    await test.finish()
  }

  @Test func twoFailedEditsGoBackToTheSavedName() async {
    let test = await renamedTwice()
    await server.fail("Jazz")
    await server.fail("Soul")
    await test.expectUpdate { $0.unsaved = nil }
    await test.expectOutput(.couldNotRename)
    #expect(test.currentState.shown == "Mix")
    await test.finish()
  }
}
