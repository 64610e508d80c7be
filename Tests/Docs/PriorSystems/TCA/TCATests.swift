import Runnel
import RunnelStyles
import RunnelTesting
import Testing

@MainActor
struct TCATests {
  let gallery = Gallery(rows: [Artwork(id: 1), Artwork(id: 2)])
  let requests = Reply<Artwork.ID, Void>()

  func makeTest() -> TestStore<Gallery> {
    TestStore(gallery) { $0.bookmarks = BookmarkClient { try await requests($0) } }
  }

  func load(_ store: Store<Gallery>) -> GalleryController {
    let controller = GalleryController(store: store)
    controller.viewDidLoad()
    return controller
  }

  // MARK: Logic

  @Test func rowsThatUseOneEffectIdDoNotCancelEachOther() async {
    let test = makeTest()
    await test.child(\.rows, id: 1).send(.bookmarkTapped) { $0.isBookmarked = true }
    await test.child(\.rows, id: 2).send(.bookmarkTapped) { $0.isBookmarked = true }
    await requests.answer(2)
    await requests.fail(1)
    await test.child(\.rows, id: 1).receive(.bookmarkFailed) { $0.isBookmarked = false }
    await test.finish()
  }

  @Test func aRowAsksItsParentToRemoveItWhichCancelsItsWork() async {
    let test = makeTest()
    await test.child(\.rows, id: 1).send(.bookmarkTapped) { $0.isBookmarked = true }
    await test.child(\.rows, id: 1).send(.hideTapped)
    await test.receive(.hide(1)) { $0.rows.remove(id: 1) }
    await test.finish()
  }

  @Test func aPresentedChildGivesItsResultAndDismissesItself() async {
    let test = makeTest()
    await test.send(.renameTapped) { $0.rename = Rename(text: "Gallery") }
    await test.child(\.rename).send(.typed("Cats")) { $0.text = "Cats" }
    await test.child(\.rename).send(.saveTapped)
    await test.receive(.renamed("Cats")) { $0.title = "Cats" }
    await test.expectDismissal { $0.rename = nil }
    await test.finish()
  }

  @Test func aPathHoldsAScreenThatHasNoFeature() async {
    let test = makeTest()
    await test.send(.open(.artist(name: "Ren"))) { $0.path.push(.artist(name: "Ren")) }
    await test.send(.open(.artwork(Artwork(id: 3)))) { $0.path.push(.artwork(Artwork(id: 3))) }
    await test.child(\.path, at: 1, case: Gallery.Route.artwork).send(.bookmarkTapped) {
      $0.isBookmarked = true
    }
    await test.pop(\.path, from: 0) { $0.path = [] }
    await test.finish()
  }

  // MARK: Views

  @Test func eachObserveBlockRerunsOnlyForWhatItRead() async {
    let stub = Stub(gallery)
    let controller = load(stub.store)
    stub.state.title = "Cats"
    stub.state.rows[id: 1]?.isBookmarked = true
    await nextTurn()
    #expect(controller.titleLabel.value == "Cats")
    #expect(controller.table.drawCount == 1)

    stub.state.rows.remove(id: 1)
    await nextTurn()
    #expect(controller.table.value?.map(\.id) == [2])
    #expect(controller.titleLabel.drawCount == 2)
    #expect(controller.sheet.drawCount == 1 && controller.navigation.drawCount == 1)
  }

  @Test func aReadInsideATaskIsNotTrackedButAValueReadBeforeItIs() async {
    let stub = Stub(gallery)
    let (inside, before) = (Display<String>(), Display<String>())
    let tokens = [
      observe { Task { inside.value = stub.store.title } },
      observe {
        let title = stub.store.title
        Task { before.value = title }
      },
    ]
    await nextTurn()
    stub.state.title = "Cats"
    await nextTurn()
    await nextTurn()
    #expect(inside.value == "Gallery")
    #expect(before.value == "Cats")
    for token in tokens { token.cancel() }
  }

  @Test func aReusedCellShowsAndSendsToItsNewRowOnly() async throws {
    let stub = Stub(gallery)
    let old = try #require(stub.child { $0.child(\.rows, id: 1) })
    let new = try #require(stub.child { $0.child(\.rows, id: 2) })
    let cell = ArtworkCell()
    cell.binder.store = old.store
    cell.binder.store = new.store

    old.state.isBookmarked = true
    await nextTurn()
    #expect(cell.star.value == false)
    new.state.isBookmarked = true
    await nextTurn()
    #expect(cell.star.value == true)

    cell.starButton.simulate(())
    #expect(old.actions.isEmpty && new.actions == [.bookmarkTapped])
  }

  @Test func theSheetFollowsTheStateAndASwipeClearsIt() async {
    let stub = Stub(gallery)
    let controller = load(stub.store)
    stub.state.rename = Rename(text: "Cats")
    await nextTurn()
    #expect(controller.sheet.value?.text == "Cats")

    stub.store.dismiss(\.rename)
    await nextTurn()
    #expect(stub.state.rename == nil && controller.sheet.value == nil)
  }

  @Test func thePathDrivesOldAndNewScreensAndGoingBackPopsIt() async {
    let stub = Stub(gallery)
    let controller = load(stub.store)
    stub.state.path = [.artwork(Artwork(id: 1)), .artist(name: "Ren")]
    await nextTurn()
    #expect(controller.navigation.value == ["Artwork 1", "Old screen for Ren"])

    stub.store.pop(\.path, from: stub.state.path.ids[1])
    await nextTurn()
    #expect(controller.navigation.value == ["Artwork 1"])
  }
}
