import LikesLogic

/// A screen laid out to fill a terminal.
struct Frame {
  var screen: Screen
  /// The entry to mark and to keep in view.
  var selection: Int?
  var toast: String?
  var hint: String
  var size: Console.Size
  var language = Language.english

  /// The escapes and text that draw the frame over the last one.
  var drawing: String {
    lines.enumerated().map { index, line in
      "\u{1B}[\(index + 1);1H\u{1B}[2K\u{1B}[\(Self.code(for: line.style))m \(line.text) \u{1B}[0m"
    }.joined()
  }

  var lines: [Line] {
    let rule = Line(String(repeating: "─", count: max(0, size.columns - 2)), .faint)
    let header = [Line("\(language(.appName)) › \(screen.title)", .heading), rule]
    let footer = [
      screen.status ?? Line(), toast.map { Line($0, .notice) } ?? rule, Line(hint, .faint),
    ]
    let body = body(height: max(1, size.rows - header.count - footer.count))
    return Array((header + body + footer).prefix(size.rows))
  }

  private func body(height: Int) -> [Line] {
    var lines = Array(screen.entries.joined())
    var top = 0
    if let selection, screen.entries.indices.contains(selection) {
      let heading = screen.entries[selection].dropLast().prefix { $0.style == .heading }
      let position = screen.entries[..<selection].joined().count + heading.count
      lines[position] = Line(lines[position].text, .selected)
      top = max(0, min(position - height / 2, lines.count - height))
    }
    return (top..<top + height).map { $0 < lines.count ? lines[$0] : Line() }
  }

  private static func code(for style: Line.Style) -> String {
    switch style {
    case .plain: "0"
    case .heading: "1"
    case .faint: "2"
    case .error: Palette.current.error
    case .selected: "7"
    case .notice: Palette.current.notice
    }
  }
}
