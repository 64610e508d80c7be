/// A command's words, sorted into options and operands.
struct Arguments {
  private(set) var operands: [String] = []
  private let known: [String]
  private var values: [String: [String]] = [:]

  static func asksForHelp(_ words: [String]) -> Bool {
    words.prefix { $0 != "--" }.contains { $0 == "--help" || $0 == "-h" }
  }

  /// An option's value follows it, or an equals sign. Every word after `--` is an operand.
  /// `aliases` gives the option that each other spelling stands for.
  init(
    _ words: [String], options: [String], repeatable: [String] = [], flags: [String] = [],
    aliases: [String: String] = [:]
  ) throws {
    known = options + repeatable + flags + aliases.keys.sorted() + ["--help"]
    var rest = words[...]
    while let word = rest.popFirst(), word != "--" {
      if flags.contains(word) {
        values[word] = []
      } else if word.hasPrefix("-") {
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        let spelling = String(parts[0])
        let name = aliases[spelling] ?? spelling
        guard !flags.contains(name) else { throw UsageError("\(name) takes no value") }
        guard (options + repeatable).contains(name) else {
          throw UsageError(unknown: "option", word, known: known)
        }
        let value = parts.count == 2 ? String(parts[1]) : rest.popFirst() ?? ""
        guard !value.isEmpty, !value.hasPrefix("--") else {
          throw UsageError("\(spelling) needs a value")
        }
        guard repeatable.contains(name) || values[name] == nil else {
          throw UsageError("\(name) is given twice")
        }
        values[name, default: []].append(value)
      } else {
        operands.append(word)
      }
    }
    operands += rest
  }

  subscript(option: String) -> String? { values[option]?.first }

  func all(_ option: String) -> [String] { values[option] ?? [] }

  func has(_ flag: String) -> Bool { values[flag] != nil }

  /// Throws for a word that is no option's value, such as an option whose dashes were left out.
  func refuseOperands() throws {
    if let stray = operands.first { throw UsageError(unknown: "option", stray, known: known) }
  }

  func required(_ option: String) throws -> String {
    guard let value = self[option] else { throw UsageError("\(option) is missing") }
    return value
  }
}
