import LikesLogic
import Runnel
import RunnelTesting
import Testing

@MainActor
struct ExplorationTests {
  @Test func noOrderOfTapsAndAnswersBreaksTheApp() async {
    var server = FakeRepository()
    var explorer = Explorer(LikesRoot()) {
      server = FakeRepository()
      $0.repository = server
    }

    let screens: [LikesRoot.Route] = [
      .blockHistory(BlockHistory()), .itemReport(ItemReport()), .search(UserSearch()),
      .catalog(Catalog()), .account(Account()),
    ]
    explorer.actions { app in app.path.isEmpty ? screens.map { .open($0) } : [] }
    explorer.actions(for: LikeHistory.self) { _ in [.load(.refresh), .load(.more), .load(.retry)] }
    explorer.alerts(at: \LikeHistory.alert, action: LikeHistory.Action.edit)
    explorer.actions(for: LikeRow.self) { _ in
      [.tapped, .renameTapped, .deleteTapped, .retryTapped]
    }
    explorer.actions(for: Rename.self) { _ in [.typed("Kai"), .saveTapped] }
    explorer.actions(for: UserInfo.self) { _ in [.reload] }
    explorer.actions(for: UserSearch.self) { _ in
      [.typed(""), .typed("a"), .typed("b"), .load(.more), .load(.retry), .userTapped(1)]
    }
    explorer.actions(for: Catalog.self) { _ in [.reload, .requestRemoval(0), .remove(0)] }
    explorer.actions(for: Account.self) { _ in
      [.edit(.set(\.text, to: "Kai")), .signInTapped, .signOutTapped]
    }

    explorer.invariant("a spinner always has a request behind it") { app in
      app.history.paging.phase.isLoading == !server.pages.pending.isEmpty
    }
    explorer.invariant("a like that is being deleted isn't shown") { app in
      app.history.rows.allSatisfy { !app.history.pendingEdits.contains(.delete(id: $0.id)) }
    }
    explorer.invariant("with no edit on its way, each row is as the server has it") { app in
      !app.history.pendingEdits.isEmpty
        || app.history.rows.allSatisfy { $0.like == server.stored[id: $0.id] }
    }
    explorer.invariant("search results are for the query in the field") { app in
      app.path.allSatisfy { route in
        guard case .search(let search) = route else { return true }
        return search.users.allSatisfy { $0.name == search.query }
      }
    }
    explorer.invariant("the screens agree on who is signed in") { app in
      app.path.allSatisfy { route in
        guard case .account(let account) = route else { return true }
        return account.userName == app.history.userName
      }
    }
    await explorer.run(seed: 1, sequences: repeats(20, long: 100), length: 50)
  }
}
