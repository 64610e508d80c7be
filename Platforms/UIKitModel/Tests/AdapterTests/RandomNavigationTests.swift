import Runnel
import RunnelUI
import Testing
import UIKit

extension Adapters {
  @MainActor
  struct RandomNavigation {
    @Test(arguments: 1...6 as ClosedRange<UInt64>)
    func theScreenEndsUpShowingTheState(seed: UInt64) async throws {
      var random = Random(state: seed)
      let root = Store(Room(id: 0))
      let window = await launch(root)
      for round in 1...100 {
        for step in 0...random.below(8) {
          switch random.below(12) {
          case 0..<5: changeState(under: root, number: round * 10 + step, &random)
          case 5, 6: actAsUser(in: window, &random)
          case 7: actAsOtherCode(in: window, &random)
          default: passTime(abandoning: random.below(2) == 0, &random)
          }
          if random.below(3) > 0 { await pass() }
        }
        await settle()
        try expectAgreement(of: window, with: root, "round \(round)")
      }
      #expect(Set(Device.calls.map(\.name)) == ["present", "dismiss", "push", "pop", "set"])
    }

    /// With no finished gesture the state is the only author, so the drivers must never write to it.
    @Test(arguments: 1...4 as ClosedRange<UInt64>)
    func refusalsAndAbandonedSwipesNeverChangeTheState(seed: UInt64) async throws {
      var random = Random(state: seed)
      let spy = Spy()
      let root = Store(Room(id: 0), monitors: [spy])
      let window = await launch(root)
      for number in 1...500 {
        switch random.below(7) {
        case 0, 1: changeState(under: root, number: number, &random)
        case 2: window.navigation?.beginBackSwipe()
        case 3: window.layers.last?.beginSwipeDown()
        default: passTime(abandoning: true, &random)
        }
        if random.below(3) > 0 { await pass() }
      }
      #expect(Device.exceptions + Device.warnings == [])
      #expect(!spy.causes.contains("dismissal") && Device.calls.count > 10)
    }

    private func rooms(under store: Store<Room>) -> [Store<Room>] {
      let single = [store.route(\.sheet), store.route(\.cover), store.route(\.detail)]
      return [store]
        + (store.routes(\.path) + single.compactMap(\.self)).compactMap(\.room).flatMap(rooms)
    }

    private func changeState(under root: Store<Room>, number: Int, _ random: inout Random) {
      let rooms = rooms(under: root)
      let room = rooms[random.below(rooms.count)]
      let route: Room.Route =
        random.below(4) == 0 ? .plain(random.below(2)) : .room(Room(id: number))
      let place = ([\.sheet, \.cover, \.detail] as [RoomController.Place])[random.below(3)]
      let position = random.below(max(room.path.count, 1))
      if random.below(8) == 0 { withoutNavigationAnimation {} }

      switch rooms.count > 8 ? 5 + random.below(7) : random.below(12) {
      case 0: room.edit { $0.path.push(route) }
      case 1, 2: room.edit { $0[keyPath: place] = route }
      case 3: room.edit { $0.path = [route, .room(Room(id: number, sheet: .plain(0)))] }
      case 4:
        room.edit {
          $0.ask("alert \(number)", style: number % 2 == 0 ? .alert : .confirmationDialog)
        }
      case 5: room.edit { $0.path.pop() }
      case 6 where !room.path.isEmpty: room.edit { $0.path[id: $0.path.ids[position]] = nil }
      case 7 where !room.path.isEmpty: room.edit { $0.path[position] = route }
      case 8: room.send { $1.restart(place) }
      case 9: room.edit { $0.alert = nil }
      case 10: room.send { $1.restart(\.self) }
      default: room.edit { $0[keyPath: place] = nil }
      }
    }

    private func passTime(abandoning: Bool, _ random: inout Random) {
      switch random.below(12) {
      case 0: (Device.refusals, Device.completesRefusals) = (random.below(4), random.below(2) == 0)
      case 1: Device.queuesAlongside.toggle()
      case 2: endPause()
      default: Device.endTransition(abandoning: abandoning)
      }
    }

    private func actAsUser(in window: UIWindow, _ random: inout Random) {
      if let alert = window.front as? UIAlertController {
        alert.tap(random.below(3))
      } else if random.below(2) == 0 {
        window.navigation?.beginBackSwipe()
      } else {
        window.layers.last?.beginSwipeDown()
      }
    }

    private func actAsOtherCode(in window: UIWindow, _ random: inout Random) {
      guard !Device.isBusy else { return }
      let (screen, animated) = (RoomController(title: "old"), random.below(2) == 0)
      switch random.below(5) {
      case 0 where window.navigation?.viewIfLoaded?.window != nil:
        window.navigation?.present(screen.inNavigation(), animated: animated)
      case 1 where window.layers.count > 1: window.rootViewController?.dismiss(animated: animated)
      case 2:
        guard let navigation = window.navigation else { return }
        navigation.popToViewController(navigation.viewControllers[0], animated: animated)
      default: window.navigation?.pushViewController(screen, animated: animated)
      }
    }

    private func expectAgreement(of window: UIWindow, with root: Store<Room>, _ moment: Comment)
      throws
    {
      for layer in window.screens {
        guard let screens = layer as? [RoomController] else {
          let titles = rooms(under: root).compactMap { $0.alert.map { String($0.title) } }
          try #require(titles.contains { $0 == layer[0].title }, moment)
          continue
        }
        let stack = screens.filter { $0.source == nil }.compactMap(\.entry)
        try #require(stack == (screens[0].store?.routes(\.path) ?? []), moment)
        for screen in screens {
          try #require(screen.store?.hasStopped != true, moment)
          guard let (store, place) = screen.source else { continue }
          try #require(!store.hasStopped && store.route(place) == screen.entry, moment)
        }
      }
      // Anything that the front screen's state has would be showing over it.
      guard let front = (window.front as? RoomController)?.store else { return }
      try #require(
        [front.sheet, front.cover, front.detail] == [nil, nil, nil] && front.alert == nil, moment)
    }
  }
}
