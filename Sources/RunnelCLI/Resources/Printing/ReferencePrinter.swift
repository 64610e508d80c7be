/// Prints the Swift: a static member for each text, colour, image and font.
struct ReferencePrinter {
  let set: ResourceSet

  func file() -> String {
    let tables = Dictionary(grouping: set.texts, by: \.table).sorted { $0.key < $1.key }
    let texts = tables.map { table, entries in
      let members = Lines(paragraphs: entries.map(member))
      guard table != TextEntry.defaultTable else { return members }
      return ["/// The entries of the catalog \(table.swiftLiteral)."]
        + members.wrapped(
          "public nonisolated enum \(ResourceNames.swift(table: table)) {", indent: 2)
    }
    let extensions = [
      ("LocalizedText", texts),
      ("NamedColor", set.colors.map { member($0.name, type: "NamedColor") }),
      ("NamedImage", set.images.map { member($0.name, type: "NamedImage") }),
      ("NamedFont", set.fonts.map { member($0.name, type: "NamedFont") }),
    ]
    .filter { !$1.isEmpty }
    .map { Lines(paragraphs: $1).wrapped("extension RunnelResources.\($0) {", indent: 2) }

    let header = ["// swift-format-ignore-file", "// \(GeneratedFile.notice)"]
    let imports = extensions.isEmpty ? [] : ["public import RunnelResources"]
    return Lines(paragraphs: [header, imports] + extensions).joined(separator: "\n") + "\n"
  }

  private func member(_ name: String, type: String) -> Lines {
    [
      "/// The asset \(name.swiftLiteral).",
      "public nonisolated static var \(ResourceNames.swift(name)): \(type) { "
        + ".init(rawValue: \(name.swiftLiteral)) }",
    ]
  }

  private func member(_ entry: TextEntry) -> Lines {
    var parameters: [String] = []
    var values: [String] = []
    for (index, argument) in entry.arguments.enumerated() {
      let name = "value\(index + 1)"
      let (type, value) =
        switch argument.kind {
        case .text: ("some LocalizedTextConvertible", ".text(\(name).localizedText)")
        case .integer: ("Int", ".integer(\(name))")
        case .number: ("Double", ".number(\(name))")
        }
      let label = argument.label.flatMap { ResourceNames.isBare($0) ? $0 : nil } ?? "_"
      parameters.append((label == name ? "" : label + " ") + "\(name): \(type)")
      values.append(value)
    }

    var call = ["key: " + entry.key.swiftLiteral]
    if entry.table != TextEntry.defaultTable { call.append("table: " + entry.table.swiftLiteral) }
    if !values.isEmpty { call.append("arguments: [\(values.commaSeparated)]") }
    let name = ResourceNames.swift(entry.key)
    let head = values.isEmpty ? "var \(name):" : "func \(name)(\(parameters.commaSeparated)) ->"
    return documentation(entry)
      + [".init(\(call.commaSeparated))"].wrapped(
        "public nonisolated static \(head) LocalizedText {", indent: 2)
  }

  private func documentation(_ entry: TextEntry) -> Lines {
    let words = entry.source.choosing(.other).map { segment in
      switch segment {
      case .literal(let text): text
      case .argument(_, let specifier): specifier.text
      case .plural: ""
      }
    }
    let comment = (entry.comment ?? "").split(whereSeparator: \.isNewline).map { line in
      "/// " + String(line.unicodeScalars.map { $0.isInvisible ? " " : Character($0) })
    }
    return ["/// " + words.joined().swiftLiteral] + (comment.isEmpty ? [] : ["///"] + comment)
  }
}
