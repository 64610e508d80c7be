import LikesLogic
import Runnel
import RunnelUI

/// One launch of the example, and the things that a user and the views can do to it.
@MainActor
final class App {
  let root: Store<LikesRoot>
  private let history: Store<LikeHistory>
  private let dice: Dice
  private let tally: Tally
  private let stack = ScreenStack()
  private let driver: StackDriver<LikesRoot, LikesRoot.Route, ScreenStack>
  /// Each is replaced in its turn.
  private var watchers = [SubscriptionToken?](repeating: nil, count: 8)

  init(_ root: Store<LikesRoot>, dice: Dice, tally: Tally) {
    self.root = root
    self.dice = dice
    self.tally = tally
    history = root.child(\.history)
    driver = StackDriver(root, \.path, host: stack) {
      tally[.screen] += 1
      return Screen.make(for: $0, dice: dice)
    }
  }

  func move() {
    switch dice.roll(16) {
    case 0, 1: history.send(.load(dice.pick([.refresh, .more, .retry])))
    case 2...4: tapRow()
    case 5: answerAlert()
    case 6, 7: useSheet()
    case 8: open()
    case 9: goBack()
    case 10...14: stack.screens.last?.tap()
    default: watchers[dice.roll(watchers.count)] = makeWatcher()
    }
  }

  /// Closes every screen and ends every watcher.
  func goHome() {
    if let id = root.path.ids.first { root.pop(\.path, from: id) }
    root.dismiss(\.rename)
    history.dismiss(\.alert)
    for index in watchers.indices { watchers[index] = nil }
    driver.synchronize()
  }

  private func tapRow() {
    let rows = history.children(\.rows)
    if rows.isEmpty { return }
    dice.pick(rows).send(dice.pick([.tapped, .renameTapped, .deleteTapped, .retryTapped]))
  }

  private func answerAlert() {
    guard let alert = history.route(\.alert) else { return }
    tally[.alert] += 1
    let edit = dice.pick(alert.route.buttons).action
    history.dismiss(\.alert, id: alert.id, sending: edit.map { .edit($0) })
  }

  private func useSheet() {
    guard let sheet = root.child(\.rename) else { return }
    sheet.send(.typed(dice.pick(["", "Ren", "A name that is too long to be stored inline"])))
    switch dice.roll(3) {
    case 0: root.dismiss(\.rename)
    default: sheet.send(dice.pick([.saveTapped, .cancelTapped]))
    }
    if sheet.hasStopped { tally[.sheet] += 1 }
  }

  private func open() {
    let routes: [LikesRoot.Route] = [
      .blockHistory(BlockHistory()), .itemReport(ItemReport()), .search(UserSearch()),
      .catalog(Catalog()), .account(Account()), .settings,
    ]
    root.send(.open(dice.pick(routes)))
  }

  private func goBack() {
    let ids = root.path.ids
    if dice.roll(2) == 0, !ids.isEmpty {
      root.pop(\.path, from: dice.pick(ids))
    } else {
      stack.pop(to: dice.pick(stack.screens))
      driver.hostDidChange()
    }
  }

  private func makeWatcher() -> SubscriptionToken {
    let (row, screen) = (history.rows.last?.id, root.path.ids.last)
    let (root, history) = (root, history)
    return switch dice.roll(8) {
    case 0: root.subscribe(\.path) { _ in }
    case 1: history.subscribe(\.total) { _ in }
    case 2: history.onOutput { _ in }
    case 3: observe { _ = (root.currentState, root.route(\.rename)) }
    case 4: observe { _ = history.children(\.rows).map(\.like) }
    case 5: observe { _ = row.flatMap { history.child(\.rows, id: $0) }?.errorMessage }
    case 6:
      observe { _ = screen.flatMap { root.child(\.path, id: $0, case: LikesRoot.Route.userInfo) } }
    default: root.onOutput { _ in }
    }
  }
}
