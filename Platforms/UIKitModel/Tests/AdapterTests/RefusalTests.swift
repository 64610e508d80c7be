import Runnel
import RunnelUI
import Testing
import UIKit

extension Adapters {
  @MainActor
  struct Refusals {
    let store = Store(Room(id: 0))

    @Test(arguments: [false, true], [false, true])
    func aRefusedSheetIsPresentedAfterAPause(isPutOff: Bool, isCompleted: Bool) async {
      let window = await launch(store)
      (Device.putsOffPresentations, Device.completesRefusals) = (isPutOff, isCompleted)
      Device.refusals = 20
      store.edit { $0.sheet = .room(Room(id: 1)) }
      await settle(endingPauses: false)
      #expect(window.titles == [["root"]] && store.sheet != nil)
      #expect(Device.refusals > 15, "It must not spin.")

      await settle()
      #expect(window.titles == [["root"], ["1"]])
    }

    @Test func aRefusedScreenThatTheAppKeepsDoesNotBlockTheNext() async {
      let (root, kept) = (UIViewController(), [UIViewController(), UIViewController()])
      var dismissals = 0
      root.present(item: \.sheet, of: store) {
        dismissals += 1
      } makeScreen: {
        kept[$0.route == .plain(0) ? 0 : 1]
      }
      let window = await launch(root)
      Device.refusals = 20
      store.edit { $0.sheet = .plain(0) }
      await settle(endingPauses: false)
      Device.refusals = 0
      store.edit { $0.sheet = .plain(1) }
      await settle(endingPauses: false)
      #expect(window.layers == [root, kept[1]] && dismissals == 0)
    }

    @Test(arguments: ["alert", "detail", "push", "set"])
    func aRefusedCallNeitherChangesTheStateNorLeavesAScreen(kind: String) async {
      let window = await launch(store)
      Device.refusals = 5
      store.edit {
        switch kind {
        case "alert": $0.ask("1")
        case "detail": $0.detail = .room(Room(id: 1))
        case "push": $0.path = [.room(Room(id: 1))]
        default: $0.path = [.plain(0), .room(Room(id: 1))]
        }
      }
      await settle(endingPauses: false)
      #expect(window.titles == [["root"]])
      await settle()
      #expect(window.front?.title == "1")

      (Device.refusals, Device.completesRefusals) = (5, true)
      store.edit { $0 = Room(id: 0) }
      await settle(endingPauses: false)
      #expect(window.front?.title == "1")
      await settle()
      #expect(window.titles == [["root"]])
    }

    @Test func aSheetThatIsPutOffIsPresentedOnce() async {
      let window = await launch(store)
      Device.putsOffPresentations = true
      store.edit { $0.sheet = .plain(1) }
      await settle()
      #expect(window.titles == [["root"], ["plain 1"]] && Device.calls.map(\.name) == ["present"])
    }
  }
}
