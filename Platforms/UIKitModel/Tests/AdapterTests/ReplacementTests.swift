import Runnel
import RunnelUI
import Testing
import UIKit

private struct House: UniqueFeature {
  var identity = Identity()
  var hall = Room(id: 0)
  var path: RouteStack<Room.Route> = []

  enum Action { case push, startOver }

  static var children: Children<Self> {
    Child(\.hall)
    Child(\.path, case: Room.Route.room)
  }

  mutating func update(_ action: Action, _ context: Context) {
    if action == .push { path.push(.plain(1)) } else { self = House() }
  }
}

extension UIWindow {
  fileprivate var frontStore: Store<Room>? { (front as? RoomController)?.store }
}

extension Adapters {
  @MainActor
  struct Replacement {
    let store = Store(Room(id: 0))

    private func open(_ way: String) async -> UIWindow {
      let route = Room.Route.room(Room(id: 1))
      let places: [String: RoomController.Place] = [
        "sheet": \.sheet, "cover": \.cover, "detail": \.detail,
      ]
      store.edit {
        if let place = places[way] { $0[keyPath: place] = route } else { $0.path = [route] }
      }
      let window = await launch(store)
      Device.calls = []
      return window
    }

    @Test(arguments: ["sheet", "cover", "detail", "path"], 0...2)
    func aScreenIsSwappedWithNoAnimationAndASwipeThenClosesIt(way: String, refusals: Int)
      async throws
    {
      let window = await open(way)
      let root = try #require(window.screens[0][0] as? RoomController)
      Device.refusals = refusals
      window.frontStore?.edit { $0 = Room(id: 2) }
      await settle()
      #expect(window.front?.title == "2" && window.frontStore?.hasStopped == false)
      #expect(window.screens.joined().count == 2 && root.dismissals.isEmpty)
      #expect(Set(Device.calls.map(\.isAnimated)) == [false])

      window.navigation?.beginBackSwipe()
      window.layers.last?.beginSwipeDown()
      await settle()
      #expect(store.currentState == Room(id: 0) && window.titles == [["root"]])
      #expect(root.dismissals.count == (way == "sheet" ? 1 : 0))
    }

    @Test(arguments: 1...4)
    func aSheetThatClosesWhileItIsSwappedIsDismissedOnce(passes: Int) async throws {
      let window = await open("sheet")
      let root = try #require(window.screens[0][0] as? RoomController)
      window.frontStore?.edit { $0 = Room(id: 2) }
      for _ in 1..<passes { await pass() }
      await nextTurn()
      store.edit { $0.sheet = nil }
      await settle()
      #expect(window.titles == [["root"]] && root.dismissals.count == 1)
    }

    @Test func aPushedChildIsSwappedBeneathAStacksScreen() async {
      let window = await open("detail")
      let detail = window.frontStore
      store.edit { $0.path = [.plain(3)] }
      await settle()
      detail?.edit { $0 = Room(id: 2) }
      await settle()
      #expect(window.titles == [["root", "2", "plain 3"]])
    }

    @Test(arguments: [false, true])
    func aFixedChildsScreenFollowsARootThatStartsOver(isDuringAPush: Bool) async {
      let house = Store(House())
      let navigation = StoreNavigationController(
        path: \.path, of: house, root: RoomController(title: "none")
      ) { RoomController($0) }
      var count = 0
      navigation.bind(child: \.hall, of: house) { [weak navigation] in
        count += 1
        navigation?.viewControllers[0] = RoomController(title: "hall \(count)", store: $0)
      }
      let window = await launch(navigation)
      house.send(.push)
      if isDuringAPush { await pass() } else { await settle() }
      house.send(.startOver)
      await settle()
      #expect(window.titles == [["hall 2"]] && window.frontStore === house.child(\.hall))
    }
  }
}
