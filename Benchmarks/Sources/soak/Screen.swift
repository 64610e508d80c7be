import LikesLogic
import Runnel
import RunnelStyles
import RunnelUI

/// Stands for a view: it watches its store while it exists, and can be tapped.
@MainActor
final class Screen {
  let tap: () -> Void
  private var tokens: [SubscriptionToken] = []

  init(tap: @escaping () -> Void = {}) {
    self.tap = tap
  }

  private convenience init<F, Value: Equatable>(
    _ store: Store<F>, showing value: KeyPath<F, Value>, _ dice: Dice, _ actions: [F.Action]
  ) {
    self.init {
      let effects = store.send(dice.pick(actions))
      if dice.roll(20) == 0 { effects.cancel() }
    }
    tokens = [observe { _ = store[dynamicMember: value] }, store.subscribe(value) { _ in }]
    store.onDismiss {}
    Task { [values = store.valueStream(value)] in for await _ in values {} }
  }

  static func make(for entry: RouteEntry<LikesRoot.Route>, dice: Dice) -> Screen {
    switch entry.route {
    case .userInfo(let state):
      return Screen(entry.store(for: state), showing: \.fields, dice, [.reload])
    case .blockHistory(let state):
      return Screen(entry.store(for: state), showing: \.sections, dice, [.reload])
    case .itemReport(let state):
      return Screen(
        entry.store(for: state), showing: \.records, dice,
        [.load(.refresh), .load(.more), .load(.retry)])
    case .search(let state):
      return Screen(
        entry.store(for: state), showing: \.users, dice,
        [.typed(""), .typed("a"), .typed("b"), .load(.more), .load(.retry), .userTapped(1)])
    case .account(let state):
      return Screen(
        entry.store(for: state), showing: \.userName, dice,
        [.edit(.set(\.text, to: "Kai")), .signInTapped, .signOutTapped])
    case .catalog(let state):
      let model = CatalogModel(entry.store(for: state))
      let screen = Screen { model.send(dice.pick([.refreshed, .deleteTapped(dice.roll(10))])) }
      screen.tokens = [
        observe { _ = model.sections },
        model.onOutput { if case .alert(_, let completion) = $0 { model.send(completion) } },
      ]
      return screen
    case .settings:
      return Screen()
    }
  }
}

/// Stands for a navigation controller.
@MainActor
final class ScreenStack: StackHost {
  var screens = [Screen()]

  func push(_ screen: Screen) { screens.append(screen) }
  func pop(to screen: Screen) { screens = screens.prefix { $0 !== screen } + [screen] }
  func set(_ screens: [Screen]) { self.screens = screens }
  func waitForTransition(then resume: @escaping @MainActor () -> Void) -> Bool { false }
}
