import LikesLogic
import Runnel
import RunnelStyles

/// The text of a screen, which each mode lays out in its own way.
struct Screen {
  var title: String
  /// The entries of a list. Each has a line or more.
  var entries: [[Line]] = []
  /// How loading stands, or what the user can answer.
  var status: Line?
}

@MainActor
extension Screen {
  /// Reads the stores, so inside `observe` it tracks just what the destination shows.
  init(_ destination: Destination, options: Options) {
    let say = options.language
    switch destination {
    case .history(let history):
      self.init(
        title: say(history.userName.map { .likeHistoryOf($0) } ?? .likeHistory),
        entries: history.children(\.rows).enumerated().map { Self.entry(at: $0, $1, say) },
        status: history.isEmpty
          ? Line(say(.noLikes), .faint)
          : history.total.map { Line(say($0), .faint) } ?? Self.status(history.paging, say))
    case .confirmation(_, let question), .alert(_, let question):
      self.init(
        title: say(.delete), entries: [[Line(say(question))]], status: Line("[yes] [no]", .faint))
    case .rename(let sheet):
      self.init(
        title: say(.rename), entries: [[Line(say(.nameField(sheet.text)))]],
        status: Line(sheet.canSave ? "[save] [back]" : "\(say(.enterName)) [back]", .faint))
    case .userInfo(let info):
      self.init(
        title: say(.userInfo),
        entries: Line.table(info.fields.map { (say($0.label), say($0.value)) }).map { [$0] },
        status: Self.status(info.phase, say))
    case .blockHistory(let blocks):
      self.init(
        title: say(.blockHistory), entries: blocks.sections.flatMap(Self.entries),
        status: blocks.isEmpty ? Line(say(.noBlockedRooms), .faint) : Self.status(blocks.phase, say)
      )
    case .itemReport(let report):
      self.init(
        title: say(.itemReport),
        entries: report.records.map {
          [Line("\($0.day.text)  \($0.changeText.rightAligned(to: 4))  \($0.item)")]
        }, status: report.isEmpty ? Line(say(.noItems), .faint) : Self.status(report.paging, say))
    case .search(let search):
      self.init(
        title: say(.searchTitle(search.text)),
        entries: search.users.enumerated().map { [Self.line(at: $0, $1.fullName)] },
        status: Self.status(search, say))
    case .catalog(let view):
      self.init(
        title: say(.catalog), entries: Self.entries(in: view.model.sections, say),
        status: view.rows.isEmpty ? Line("\(say(.noItems)) [refresh]", .faint) : nil)
    case .account(let account):
      let text = say(account.userName.map { .signedInAs($0) } ?? .nameField(account.text))
      self.init(
        title: say(.account), entries: [[Line(text)]],
        status: Line(account.userName == nil ? "[signin]" : "[signout]", .faint))
    case .settings:
      self.init(title: say(.settings), entries: Line.table(Self.settings(options)).map { [$0] })
    }
  }

  private static func line(at index: Int, _ text: String) -> Line {
    Line("\(String(index + 1).rightAligned(to: 3))  \(text)")
  }

  private static func entry(at index: Int, _ row: Store<LikeRow>, _ say: Language) -> [Line] {
    let line = line(at: index, "\(row.like.day.text)  \(row.like.name)")
    return [line] + (row.errorMessage.map { [Line("     \(say($0)) [retry]", .error)] } ?? [])
  }

  private static func entries(in section: BlockHistory.Section) -> [[Line]] {
    [[Line(section.title, .heading)]] + section.rooms.map { [Line("  \($0.day.text)  \($0.name)")] }
  }

  /// A heading is part of its first row's entry, so that entries and rows have the same numbers.
  private static func entries(in sections: [CatalogUI.Section], _ say: Language) -> [[Line]] {
    sections.reduce(into: []) { entries, section in
      for row in section.rows {
        let heading = row == section.rows.first ? [Line(say(section.title), .heading)] : []
        entries.append(heading + [line(at: entries.count, say(row.title))])
      }
    }
  }

  private static func settings(_ options: Options) -> [(String, String)] {
    let say = options.language
    if let api = options.api { return [(say(.data), api.absoluteString)] }
    return [
      (say(.data), say(.embeddedSamples)), (say(.latency), say(.seconds("\(options.latency)"))),
      (say(.failRate), "\(options.failRate)"),
    ]
  }

  private static func status(_ search: Store<UserSearch>, _ say: Language) -> Line {
    if search.query.isEmpty { return Line(say(.searchPrompt), .faint) }
    return search.isEmpty ? Line(say(.nobodyFound), .faint) : status(search.paging, say)
  }

  private static func status(_ phase: LoadPhase, _ say: Language) -> Line? {
    phase.isLoading
      ? Line(say(.loading), .faint) : phase.errorMessage.map { Line("\(say($0)) [retry]", .error) }
  }

  private static func status(_ paging: Paging, _ say: Language) -> Line {
    status(paging.phase, say) ?? Line(paging.hasMore ? "[more]" : say(.endOfList), .faint)
  }
}
