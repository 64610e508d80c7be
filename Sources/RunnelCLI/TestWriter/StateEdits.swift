import RunnelCoding

/// Reads a step's edits to `state` as Swift, for a step that has no `swift` line.
struct StateEdits {
  let step: JSONValue
  /// The number of parts in the path to the feature whose step it is.
  let depth: Int

  var statements: [String] {
    (step["state"].array ?? []).flatMap { edit in
      statements(for: edit) ?? [
        SourceLines.comment("Recorded: \(edit)"), CheckedSwift.placeholder("the change above"),
      ]
    }
  }

  /// The call with which a user closes what the step closed, without its scope.
  var gesture: String? {
    guard let edit = step["state"].array?.first, let path = path(of: edit) else { return nil }
    return edit["at"].int.map { "pop(\\\(path), from: \($0))" } ?? "dismiss(\\\(path))"
  }

  static func text(of json: JSONValue) -> String {
    CheckedSwift.literal(String(decoding: JSONPrinter.print(json), as: UTF8.self))
  }

  private func statements(for edit: JSONValue) -> [String]? {
    guard let path = path(of: edit), let members = edit.object else { return nil }
    let coded = step["data"].array?.first { $0["path"] == edit["path"] && $0["at"] == edit["at"] }
    if let value = members["set"] {
      return ["$0\(path) = \(expression(for: value, coded: coded?.object?["set"]))"]
    }
    guard let start = edit["at"].int, let count = edit["remove"].int, count <= 100 else {
      return nil
    }
    let removal = step["cause"] == "dismissal" ? "pop()" : "remove(at: \(start))"
    let rows = expression(for: edit["insert"], coded: coded?["insert"])
    let insertion = "$0\(path).insert(contentsOf: \(rows), at: \(start))"
    return Array(repeating: "$0\(path).\(removal)", count: count)
      + (edit["insert"].array?.isEmpty == false ? [insertion] : [])
  }

  private func path(of edit: JSONValue) -> String? {
    let parts = (edit["path"].array ?? []).dropFirst(depth).map { part in
      part.int.map { "[\($0)]" } ?? part.string.flatMap(CheckedSwift.name).map { "." + $0 }
    }
    return parts.isEmpty || parts.contains(nil) ? nil : parts.compactMap(\.self).joined()
  }

  private func expression(for value: JSONValue, coded: JSONValue?) -> String {
    switch value {
    case .null: return "nil"
    case .bool, .integer, .largeInteger, .double: return "\(value)"
    case .string("<secret>"): return CheckedSwift.placeholder("secret")
    case .string(let text):
      // The text of a case is all that tells it from a string.
      let name = text.hasPrefix(".") ? CheckedSwift.name(String(text.dropFirst())) : nil
      // A date, for one, is a description here and something else in `data`.
      if name == nil, let coded, coded != value { return "recorded(from: \(Self.text(of: coded)))" }
      return name.map { "." + $0 } ?? CheckedSwift.literal(text)
    case .array(let rows):
      let coded = coded?.array.flatMap { $0.count == rows.count ? $0 : nil }
      let elements = rows.indices.map { expression(for: rows[$0], coded: coded?[$0]) }
      return "[\(SourceLines.list(elements))]"
    case .object(let members):
      return coded.map { "recorded(from: \(Self.text(of: $0)))" }
        ?? CheckedSwift.placeholder("a value with \(members.keys.sorted().joined(separator: ", "))")
    }
  }
}
