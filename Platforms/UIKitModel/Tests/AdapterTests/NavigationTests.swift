import Runnel
import RunnelUI
import Testing
import UIKit

extension Adapters {
  @MainActor
  struct Navigation {
    let store = Store(Room(id: 0))

    @Test(arguments: [false, true])
    func onlyABackSwipeThatIsFinishedPopsTheState(queuesAlongside: Bool) async {
      store.edit { $0.path = [.plain(1), .plain(2)] }
      let window = await launch(store)
      Device.queuesAlongside = queuesAlongside
      for isAbandoned in [true, false] {
        window.navigation?.beginBackSwipe()
        await pass()
        #expect(store.path.count == 2)
        Device.endTransition(abandoning: isAbandoned)
        await settle()
      }
      #expect(store.path == [.plain(1)] && window.titles == [["root", "plain 1"]])
    }

    @Test func aScreenThatOtherCodeTakesFromTheMiddleLeavesTheState() async {
      store.edit { $0.path = [.plain(1), .plain(2)] }
      let window = await launch(store)
      window.navigation?.viewControllers.remove(at: 1)
      await settle()
      #expect(store.path == [.plain(2)])
    }

    @Test func aStackKeepsAScreenThatIsPushedAsADetailCloses() async {
      store.edit { $0.detail = .plain(1) }
      let window = await launch(store)
      store.edit { ($0.detail, $0.path) = (nil, [.plain(2)]) }
      await settle()
      #expect(store.path == [.plain(2)] && window.titles == [["root", "plain 2"]])
    }

    @Test func aSheetWaitsForOtherCodesCoverToGo() async {
      let window = await launch(store)
      let cover = RoomController(title: "old")
      cover.modalPresentationStyle = .fullScreen
      window.front?.present(cover, animated: true)
      store.edit { $0.sheet = .plain(1) }
      await settle()
      #expect(window.titles == [["root"], ["old"]])
      cover.dismiss(animated: false)
      await settle()
      #expect(window.titles == [["root"], ["plain 1"]])
    }

    @Test func onDismissComesOnceBetweenAScreenAndTheNext() async throws {
      let window = await launch(store)
      let root = try #require(window.front as? RoomController)
      store.edit { $0.sheet = .plain(1) }
      await settle()
      window.layers.last?.beginSwipeDown()
      await pass()
      Device.endTransition(abandoning: true)
      await settle()
      #expect(root.dismissals.isEmpty)

      store.edit { $0.sheet = .plain(2) }
      await settle()
      #expect(root.dismissals == [[["root"]]] && window.front?.title == "plain 2")
      window.layers.last?.beginSwipeDown()
      await settle()
      #expect(root.dismissals.count == 2 && store.sheet == nil)
    }

    @Test func anActionSheetsButtonArrivesAfterItHasGone() async {
      store.edit { $0.ask("Sure?", style: .confirmationDialog) }
      let window = await launch(store)
      (window.front as? UIAlertController)?.tap(1)
      await settle()
      #expect(store.answers == [2] && store.alert == nil && window.titles == [["root"]])
    }

    @Test func aDeepLinkIsShownWithoutAnimationAndTheNextChangeWithIt() async {
      let window = await launch(store)
      let inner = Room(id: 2, detail: .room(Room(id: 3, cover: .plain(4))))
      withoutNavigationAnimation {
        store.edit { $0.path = [.room(Room(id: 1, sheet: .room(inner)))] }
      }
      await settle()
      #expect(window.titles == [["root", "1"], ["2", "3"], ["plain 4"]])
      #expect(Device.calls.map(\.isAnimated) == [false, false, false, false])

      store.edit { $0.path = [] }
      await settle()
      #expect(window.titles == [["root"]] && Device.calls.last?.isAnimated == true)
    }

    @Test func aControllerCanTurnOffItsOwnAnimations() async {
      let window = await launch(store)
      window.front?.animatesStoreNavigation = false
      for place in [\Room.sheet, \.detail] as [RoomController.Place] {
        for route in [Room.Route.plain(1), nil] {
          store.edit { $0[keyPath: place] = route }
          await settle()
        }
      }
      store.edit { $0.path = [.plain(1)] }
      await settle()
      window.navigation?.animatesStoreNavigation = false
      store.edit { $0.path = [] }
      await settle()
      #expect(Device.calls.map(\.isAnimated) == [false, false, false, false, true, false])
    }

    @Test func closedScreensAreReleased() async {
      store.edit { $0.path = [.room(Room(id: 1, sheet: .room(Room(id: 2, detail: .plain(3)))))] }
      let window = await launch(store)
      let isAlive = window.screens.joined().map { screen in { [weak screen] in screen != nil } }
      store.edit { $0.path = [] }
      await settle()
      #expect(isAlive.map { $0() } == [true, false, false, false])
    }
  }
}
