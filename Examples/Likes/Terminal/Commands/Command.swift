import LikesLogic
import RunnelResources

/// What a user can ask for, by a line of text or by a key. Rows are numbered from 1.
enum Command: Equatable {
  case more, refresh, retry
  case open(row: Int)
  case delete(row: Int)
  case yes, no
  case rename(row: Int)
  case name(String)
  case save
  case search(String)
  case signIn, signOut
  case blocks, report, catalog, account, settings
  case back, help, quit
  case travel(Travel)

  static let summaries: [(String, LocalizedText)] = [
    ("more", .helpMore),
    ("refresh", .helpRefresh),
    ("retry", .helpRetry),
    ("open N", .helpOpenRow),
    ("delete N", .helpDeleteRow),
    ("rename N", .helpRenameRow),
    ("blocks", .helpBlocks),
    ("report", .helpReport),
    ("search TEXT", .helpSearchText),
    ("catalog", .helpCatalog),
    ("account", .helpAccount),
    ("settings", .helpSettings),
    ("back", .helpClose),
    ("earlier", .helpEarlier),
    ("help", .helpCommands),
    ("quit", .helpLeave),
  ]
}

extension Command {
  private static var plain: [String: Command] {
    [
      "more": .more, "refresh": .refresh, "retry": .retry, "yes": .yes, "no": .no, "save": .save,
      "blocks": .blocks, "report": .report, "settings": .settings, "back": .back, "help": .help,
      "quit": .quit, "catalog": .catalog, "account": .account, "signin": .signIn,
      "signout": .signOut,
    ]
  }

  private static var forRows: [String: (Int) -> Command] {
    ["open": Command.open, "delete": Command.delete, "rename": Command.rename]
  }

  /// Gives `nil` for a blank line.
  init?(parsing line: String) throws(InputError) {
    let words = line.split(whereSeparator: \.isWhitespace)
    guard let first = words.first else { return nil }
    let verb = first.lowercased()
    let argument = words.dropFirst().joined(separator: " ")

    if let command = Self.plain[verb] ?? Travel(rawValue: verb).map(Command.travel) {
      guard argument.isEmpty else { throw InputError(.takesNoArgument(verb)) }
      self = command
    } else if let command = Self.forRows[verb] {
      guard let row = Int(argument) else {
        throw InputError(.needsRowNumber(verb))
      }
      self = command(row)
    } else if verb == "name" {
      self = .name(argument)
    } else if verb == "search" {
      self = .search(argument)
    } else {
      throw InputError(.unknownCommand(String(first)))
    }
  }
}
