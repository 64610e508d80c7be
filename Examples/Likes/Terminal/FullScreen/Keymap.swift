import LikesLogic
import Runnel
import RunnelResources

/// Which key stands for which command.
@MainActor
enum Keymap {
  static let summaries: [(String, LocalizedText)] = [
    ("↑ ↓  k j", .helpMove),
    ("enter →", .helpOpen),
    ("d", .helpDelete),
    ("e", .helpRename),
    ("m", .helpMore),
    ("r", .refresh),
    ("t", .helpRetry),
    ("b", .helpBlocks),
    ("i", .helpReport),
    ("/", .helpSearch),
    ("c", .helpCatalog),
    ("a", .helpSignInOrOut),
    ("s", .helpSettings),
    ("esc ←", .helpBack),
    ("[ ]", .helpTravelKeys),
    ("?", .helpKeys),
    ("q", .helpLeave),
  ]

  private static let common = LocalizedText.hintCommon

  /// The keys that matter most on a screen.
  static func hint(for destination: Destination) -> LocalizedText {
    switch destination {
    case .history: .hintHistory
    case .confirmation, .alert: .hintQuestion
    case .rename: .hintRename
    case .itemReport: .hintPages(common)
    case .userInfo, .blockHistory: .hintReload(common)
    case .search(let search): search.hasFailed ? .hintSearchFailed : .hintSearch
    case .catalog: .hintCatalog(common)
    case .account(let account):
      account.userName == nil ? .hintSignIn : .hintSignOut(common)
    case .settings: .hintCommon
    }
  }

  static func command(for key: Key, at destination: Destination, row: Int) -> Command? {
    switch (destination, key) {
    case (_, .escape): .back
    case (.rename, .enter): .save
    case (.rename(let sheet), _): key.editing(sheet.text).map(Command.name)
    case (.search(let search), .enter): search.hasFailed ? .retry : .open(row: row)
    case (.search, .right): .open(row: row)
    case (.search(let search), _): key.editing(search.text).map(Command.search)
    case (.account(let account), .enter): account.userName == nil ? .signIn : .signOut
    case (.account(let account), _) where account.userName == nil:
      key.editing(account.text).map(Command.name)
    case (.confirmation, .character("y")), (.alert, .character("y")): .yes
    case (.confirmation, .character("n")), (.alert, .character("n")): .no
    case (.history, .enter), (.history, .right): .open(row: row)
    case (.history, .character("d")), (.catalog, .character("d")): .delete(row: row)
    case (.history, .character("e")): .rename(row: row)
    case (_, .character("m")): .more
    case (_, .character("r")): .refresh
    case (_, .character("t")): .retry
    case (_, .character("b")): .blocks
    case (_, .character("i")): .report
    case (_, .character("/")): .search("")
    case (_, .character("c")): .catalog
    case (_, .character("a")): .account
    case (_, .character("s")): .settings
    case (_, .left), (_, .backspace): .back
    case (_, .character("?")): .help
    case (_, .character("q")): .quit
    default: nil
    }
  }
}
