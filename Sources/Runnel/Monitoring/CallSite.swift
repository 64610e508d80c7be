/// A line of source code.
public struct CallSite: Sendable, CustomStringConvertible {
  /// The module and the file, as `#fileID` gives them.
  public let file: StaticString
  /// The line number.
  public let line: UInt

  package init(_ file: StaticString = #fileID, _ line: UInt = #line) {
    (self.file, self.line) = (file, line)
  }

  /// The file and the line, as in `App/Search.swift:12`.
  public var description: String { "\(file):\(line)" }
}

extension CallSite: Hashable {
  /// Whether two sites are one line of one file.
  public static func == (left: Self, right: Self) -> Bool {
    left.line == right.line && left.file.description == right.file.description
  }

  /// Hashes the line.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(line)
  }
}
