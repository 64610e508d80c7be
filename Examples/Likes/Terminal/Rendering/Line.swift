/// A line of output. All text is shown through one, so none can carry a terminal escape.
struct Line: Equatable {
  enum Style { case plain, heading, faint, error, selected, notice }

  let text: String
  let style: Style

  init(_ text: String = "", _ style: Style = .plain) {
    self.text = text.printable
    self.style = style
  }

  /// Two columns, the first as wide as its longest entry.
  static func table(_ rows: [(String, String)]) -> [Line] {
    let width = rows.map(\.0.columns).max() ?? 0
    return rows.map { Line($0 + String(repeating: " ", count: width - $0.columns + 2) + $1) }
  }
}

extension String {
  /// The text with U+FFFD for each character that a terminal would obey and not print.
  var printable: String {
    String(
      UnicodeScalarView(
        unicodeScalars.map { scalar in
          switch scalar.properties.generalCategory {
          case .control, .lineSeparator, .paragraphSeparator: "\u{FFFD}"
          default: scalar.properties.isBidiControl ? "\u{FFFD}" : scalar
          }
        }))
  }

  /// The cells that the text fills in a terminal, where East Asian characters and emoji take two.
  var columns: Int {
    reduce(0) { columns, character in
      let scalar = character.unicodeScalars[character.unicodeScalars.startIndex]
      let isWide =
        switch scalar.value {
        case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF01...0xFF60,
          0xFFE0...0xFFE6, 0x20000...0x3FFFD:
          true
        default: scalar.properties.isEmojiPresentation
        }
      return columns + (isWide ? 2 : 1)
    }
  }

  func rightAligned(to width: Int) -> String {
    String(repeating: " ", count: Swift.max(0, width - columns)) + self
  }
}
