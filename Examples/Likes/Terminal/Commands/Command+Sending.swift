import LikesLogic
import Runnel
import RunnelResources
import RunnelStyles

@MainActor
extension Command {
  /// Sends the actions that the command stands for on the screen in front.
  ///
  /// - Returns: The effects of each action.
  func send(to navigator: Navigator) throws(InputError) -> [EffectGroup] {
    defer { navigator.synchronize() }
    let root = navigator.root
    switch (navigator.front, self) {
    case (.confirmation(let history, _), .yes):
      return [
        history.dismiss(\.alert, sending: history.alert?.buttons.first?.action.map { .edit($0) })
      ]
    case (.confirmation(let history, _), .no), (.confirmation(let history, _), .back):
      return [history.dismiss(\.alert)]
    case (.alert(let view, _), .yes), (.alert(let view, _), .no), (.alert(let view, _), .back):
      return view.answer(agreeing: self == .yes)
    case (.confirmation, _), (.alert, _):
      throw InputError(.answerFirst)

    case (.rename(let sheet), .name(let text)):
      return [sheet.send(.typed(text))]
    case (.rename(let sheet), .save):
      guard sheet.canSave else { throw InputError(.blankName) }
      return [sheet.send(.saveTapped)]
    case (.rename(let sheet), .back):
      return [sheet.send(.cancelTapped)]
    case (.rename, _):
      throw InputError(.finishRenaming)

    case (.history(let history), .open(let number)):
      return [try row(number, of: history.children(\.rows)).send(.tapped)]
    case (.history(let history), .delete(let number)):
      return [try row(number, of: history.children(\.rows)).send(.deleteTapped)]
    case (.history(let history), .rename(let number)):
      return [try row(number, of: history.children(\.rows)).send(.renameTapped)]
    case (.history(let history), .retry) where history.rows.contains { $0.failure != nil }:
      return history.children(\.rows).map { $0.send(.retryTapped) } + [history.send(.load(.retry))]
    case (.history(let history), .more), (.history(let history), .refresh),
      (.history(let history), .retry):
      return [history.send(.load(try request(for: history.paging)))]
    case (.history, .back):
      throw InputError(.firstScreen)

    case (.itemReport(let report), .more), (.itemReport(let report), .refresh),
      (.itemReport(let report), .retry):
      return [report.send(.load(try request(for: report.paging)))]
    case (.userInfo(let info), .refresh), (.userInfo(let info), .retry):
      try checkRetry(after: info.phase)
      return [info.send(.reload)]
    case (.blockHistory(let blocks), .refresh), (.blockHistory(let blocks), .retry):
      try checkRetry(after: blocks.phase)
      return [blocks.send(.reload)]

    case (.search(let search), .search(let text)):
      return [search.send(.typed(text))]
    case (.search(let search), .open(let number)):
      return [search.send(.userTapped(try row(number, of: Array(search.users)).id))]
    case (.search(let search), .more), (.search(let search), .refresh),
      (.search(let search), .retry):
      return [search.send(.load(try request(for: search.paging)))]

    case (.catalog(let view), .delete(let number)):
      return [view.model.send(.deleteTapped(try row(number, of: view.rows).id))]
    case (.catalog(let view), .refresh):
      return [view.model.send(.refreshed)]

    case (.account(let account), .name(let text)) where account.userName == nil:
      return [account.send(.edit(.set(\.text, to: text)))]
    case (.account(let account), .signIn) where account.userName == nil:
      guard account.canSignIn else { throw InputError(.blankName) }
      return [account.send(.signInTapped)]
    case (.account(let account), .signOut) where account.userName != nil:
      return [account.send(.signOutTapped)]

    case (.blockHistory, .blocks), (.itemReport, .report), (.catalog, .catalog),
      (.account, .account), (.settings, .settings):
      return []
    case (_, .search):
      root.send(.open(.search(UserSearch())))
      navigator.synchronize()
      return try send(to: navigator)
    case (_, .catalog):
      return [root.send(.open(.catalog(Catalog())))]
    case (_, .account):
      return [root.send(.open(.account(Account())))]
    case (_, .blocks):
      return [root.send(.open(.blockHistory(BlockHistory())))]
    case (_, .report):
      return [root.send(.open(.itemReport(ItemReport())))]
    case (_, .settings):
      return [root.send(.open(.settings))]
    case (_, .back):
      navigator.goBack()
      return []
    default:
      throw InputError(.noEffect)
    }
  }

  private func row<Row>(_ number: Int, of rows: [Row]) throws(InputError) -> Row {
    guard !rows.isEmpty else { throw InputError(.noRows) }
    guard (1...rows.count).contains(number) else {
      throw InputError(.noSuchRow(number, rows.count))
    }
    return rows[number - 1]
  }

  private func request(for paging: Paging) throws(InputError) -> Paging.Request {
    try checkRetry(after: paging.phase)
    guard self == .more else { return self == .retry ? .retry : .refresh }
    guard paging.hasMore else { throw InputError(.noNextPage) }
    return .more
  }

  private func checkRetry(after phase: LoadPhase) throws(InputError) {
    if self == .retry, phase.errorMessage == nil { throw InputError(.nothingToRetry) }
  }
}
