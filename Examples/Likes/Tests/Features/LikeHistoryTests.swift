import Foundation
import LikesLogic
import Runnel
import RunnelResources
import RunnelTesting
import Testing

@MainActor
struct LikeHistoryTests {
  let server = FakeRepository()

  func start(_ history: LikeHistory, exhaustive: Bool = true) -> TestStore<LikeHistory> {
    TestStore(history, exhaustive: exhaustive) { $0.repository = server }
  }

  // MARK: Exhaustive tests state everything that happens

  @Test func loadsAPageAsItStartsAndAnotherWhenAsked() async {
    let test = start(LikeHistory())
    await test.answerRequest()
    await test.receive(.pageLoaded(Page(items: [.aoi, .ren], next: 2))) {
      $0 = LikeHistory(.aoi, .ren, next: 2)
    }

    await test.send(.load(.more)) {
      $0.paging.phase = .loading
      $0.paging.cursor = 2
    }
    await test.answerRequest()
    await test.receive(.pageLoaded(Page(items: [.mei], next: nil))) {
      $0.show([.aoi, .ren, .mei])
      $0.paging.phase = .loaded
      $0.paging.next = nil
    }
    await test.finish()
  }

  @Test func aFailedRefreshKeepsTheRowsAndCanBeRetried() async {
    let test = start(LikeHistory(.aoi))
    await test.send(.load(.refresh)) { $0.paging.phase = .loading }
    await server.pages.fail(with: RepositoryError.unreachable)
    await test.expectUpdate { $0.paging.phase = .failed(.unreachable) }

    await test.send(.load(.retry)) { $0.paging.phase = .loading }
    let page = Page(items: [Like.ren], next: nil)
    await server.pages.answer(with: page)
    await test.receive(.pageLoaded(page)) { $0 = LikeHistory(.ren) }
    await test.finish()
  }

  @Test func aRefusedDeleteIsRolledBackWithAToast() async {
    let test = start(LikeHistory(.aoi, .ren))
    await test.child(\.rows, id: 1).send(.deleteTapped)
    await test.receive(.row(1, .delete)) {
      $0.alert = AlertState(
        .deleteLikeQuestion("Aoi"),
        buttons: [.destructive(.delete, .delete(id: 1)), .cancel(.cancel)])
    }
    await test.choose(.delete, in: \.alert, action: LikeHistory.Action.edit) {
      $0.pendingEdits = [.delete(id: 1)]
      $0.rows.remove(id: 1)
    }

    let error = RepositoryError.refused(status: 500)
    await server.saves.fail(.delete(id: 1), with: error)
    await test.receive(.editAnswered(.delete(id: 1), error)) {
      $0.pendingEdits = []
      $0.rows.insert(LikeRow(like: .aoi, failure: .init(edit: .delete(id: 1), error: error)), at: 0)
    }
    await test.expectOutput(.toast(.notDeleted(LocalizedText.serverRefused(500))))
    await test.finish()
  }

  // MARK: Lenient tests suit races, where only the outcome matters

  @Test func aRefusedDeleteReturnsToItsPlaceAfterTheListHasChanged() async {
    let test = start(LikeHistory(.aoi, .ren, .mei), exhaustive: false)
    await test.send(.edit(.delete(id: 2)))
    await test.send(.edit(.delete(id: 1)))
    await server.saves.answer(.delete(id: 1))
    await server.saves.fail(.delete(id: 2))
    #expect(test.currentState.rows.ids == [2, 3])
  }

  @Test func aPageReadBeforeADeleteDoesNotBringTheRowBack() async {
    let test = start(LikeHistory(.aoi, .ren), exhaustive: false)
    await test.send(.load(.refresh))
    await test.send(.edit(.delete(id: 1)))
    await server.saves.answer(.delete(id: 1))

    // The refresh was made again, and its first request no longer counts.
    await server.pages.answer(with: Page(items: [.ren], next: nil))
    await server.pages.answer(nil, with: Page(items: [.aoi, .ren], next: nil))
    #expect(test.currentState.rows.ids == [2])
  }

  @Test func aRefreshDropsThePageThatWasOnItsWay() async {
    let test = start(LikeHistory(.aoi, .ren, next: 2), exhaustive: false)
    await test.send(.load(.more))
    await test.send(.load(.refresh))
    #expect(server.pages.pending == [nil])
  }

  @Test func aRepeatedRowIsShownOnce() async {
    let test = start(LikeHistory(.aoi, .ren, next: 1), exhaustive: false)
    await test.send(.load(.more))
    await test.answerRequest()
    #expect(test.currentState.rows.ids == [1, 2, 3])
  }

  @Test func aRestoredStateResumesItsPageAndItsEdits() async throws {
    let before = start(LikeHistory(.aoi, .ren, next: 2), exhaustive: false)
    await before.send(.load(.more))
    await before.send(.edit(.delete(id: 1)))
    let saved = try JSONEncoder().encode(before.currentState)
    await before.finish()

    let test = start(try JSONDecoder().decode(LikeHistory.self, from: saved), exhaustive: false)
    await test.answerRequest()
    await test.answerRequest()
    #expect(test.currentState.rows.ids == [2, 3] && server.stored.ids == [2, 3])
  }
}
