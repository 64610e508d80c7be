import LikesLogic
import Runnel
import RunnelTesting
import Testing

@MainActor
struct NavigationTests {
  let server = FakeRepository()
  let test: TestStore<LikesRoot>

  init() {
    var app = LikesRoot()
    app.history = LikeHistory(.aoi)
    test = TestStore(app) { [server] in $0.repository = server }
  }

  func openAoi() async -> TestScope<UserInfo> {
    await test.child(\.history).child(\.rows, id: 1).send(.tapped)
    await test.child(\.history).receive(.row(1, .open))
    await test.receive(.history(.showUser(1))) { $0.path = [.userInfo(UserInfo(id: 1))] }
    return test.child(\.path, at: 0, case: LikesRoot.Route.userInfo)
  }

  @Test func aProfileThatFailsShowsAToastAndCanBeRetried() async {
    let profile = await openAoi()
    await server.users.fail(1, with: RepositoryError.malformed)
    await profile.expectUpdate { $0.phase = .failed(.malformed) }
    await test.receive(.userInfo(.toast(.profileNotLoaded)))
    await test.expectOutput(.toast(.profileNotLoaded))

    await profile.send(.reload) { $0.phase = .loading }
    await server.users.answer(1, with: .sample(id: 1))
    await profile.expectUpdate {
      $0.user = .sample(id: 1)
      $0.phase = .loaded
    }
    await test.finish()
  }

  @Test func goingBackCancelsTheProfilesRequest() async {
    _ = await openAoi()
    await test.pop(\.path, from: 0) { $0.path = [] }
    #expect(server.users.pending == [])
    await test.finish()
  }

  @Test func aRenameIsSavedAfterItsSheetHasClosed() async {
    let (history, sheet) = (test.child(\.history), test.child(\.rename))
    let edit = LikeEdit.rename(id: 1, name: "Aoi K.")
    await test.send(.history(.showRename(.aoi))) { $0.rename = Rename(.aoi) }
    await sheet.send(.typed(" Aoi  K. ")) { $0.text = " Aoi  K. " }
    await sheet.send(.saveTapped)
    await test.receive(.rename(.submitted(edit)))
    await history.receive(.edit(edit)) {
      $0.pendingEdits = [edit]
      $0.rows[id: 1]?.like.name = "Aoi K."
    }
    await test.expectDismissal { $0.rename = nil }

    await server.saves.answer(edit)
    await history.receive(.editAnswered(edit, nil)) {
      $0.pendingEdits = []
      $0.likes[id: 1]?.name = "Aoi K."
    }
    await test.finish()
  }

  @Test func settingsIsPushedAndPoppedWithNoFeature() async {
    await test.send(.open(.settings)) { $0.path = [.settings] }
    await test.pop(\.path, from: 0) { $0.path = [] }
    await test.finish()
  }
}
