import ReaderLogic

extension ReaderWindow {
  package var rows: [Row] { timeline?.pages.flatMap(\.rows) ?? [] }

  package var unreadCount: Int { sidebar.flatMap(\.feeds).map(\.unreadCount).reduce(0, +) }

  /// What the window shows.
  var lines: [String] {
    let sections = sidebar.map { section in
      "\(section.id): "
        + section.feeds.map { "\($0.title) (\($0.unreadCount))" }.joined(separator: ", ")
    }
    let titles = rows.prefix(3).map { row in
      (row.article.isRead ? "" : "• ") + row.article.title + (row.article.isStarred ? " ★" : "")
    }
    let more = rows.count > 3 ? ["and \(rows.count - 3) more"] : []
    return [
      "Sidebar   " + sections.joined(separator: " | "),
      timeline.map { _ in "Timeline  " + (titles + more).joined(separator: ", ") },
      timeline?.article.map { "Article   \($0.title): \($0.text)" },
      addFeed?.problem.map { "Add Feed  \($0)" },
    ].compactMap { $0 }
  }
}
