/// Makes the entries of one catalog, and checks each translation against its source.
struct TextEntryBuilder {
  let path: String
  let table: String
  let catalog: StringCatalog
  let findings: Findings

  func build() throws -> [TextEntry] {
    let codes = Set(catalog.strings.values.flatMap { ($0.localizations ?? [:]).keys })
    var languages: [String: LanguageTag] = [:]
    for code in codes.union([catalog.sourceLanguage]).sorted() {
      let language = try LanguageTag(code)
      if let twin = languages.first(where: { $0.value == language }) {
        throw InputProblem("'\(twin.key)' and '\(code)' are the same language. Keep one.")
      }
      languages[code] = language
    }
    return catalog.strings.sorted { $0.key < $1.key }.compactMap { key, item in
      // Xcode extracts the empty key from `Text("")`.
      if key.isEmpty { return nil }
      let origin = TextEntry.origin(path: path, key: key)
      return checking(origin, item, isSource: true) {
        try entry(key, item, origin: origin, languages: languages)
      }
    }
  }

  /// Reports what `body` throws. What no code uses, or no code can, doesn't stop the run.
  private func checking<Value>(
    _ origin: @autoclosure () -> String, _ item: StringCatalog.Item, isSource: Bool,
    _ body: () throws -> Value?
  ) -> Value? {
    do {
      return try body()
    } catch {
      let (problem, unfinished) = (error as? InputProblem, error as? UnfinishedPlural)
      let message = problem?.message ?? unfinished?.message ?? "\(error)"
      let isExcused = isSource ? problem?.isUnsupported == true : unfinished != nil
      if isExcused || item.extractionState == "stale" {
        findings.warn(origin(), message + " It is left out.")
      } else {
        findings.error(origin(), message)
      }
      return nil
    }
  }

  private func entry(
    _ key: String, _ item: StringCatalog.Item, origin: String, languages: [String: LanguageTag]
  ) throws -> TextEntry? {
    let nodes = item.localizations ?? [:]
    let sourceNode = nodes[catalog.sourceLanguage] ?? StringCatalog.Node()
    guard let sourceLanguage = languages[catalog.sourceLanguage] else { return nil }
    guard sourceNode.stringSet == nil else {
      throw InputProblem("it is a set of phrases for Siri.", isUnsupported: true)
    }

    // A key that was extracted from code shows what the code passes, even if its text doesn't use it.
    let keyBuilder = MessageBuilder(known: [:])
    var known = (try? keyBuilder.message(key).arguments()) ?? [:]
    let source = try MessageBuilder(known: known).message(sourceNode) ?? keyBuilder.message(key)
    known.merge(try source.arguments()) { $1 }
    for variation in try otherDevices(sourceNode, known: known) {
      known.merge(try variation.arguments()) { first, _ in first }
      try check(variation, against: known)
    }
    let arguments = try (0..<known.count).map { index in
      guard let argument = known[index + 1] else {
        throw InputProblem(
          "argument \(index + 1) is never used, so its type is unknown. "
            + "Number the arguments from 1, with no gaps.")
      }
      return argument
    }

    var entry = TextEntry(
      path: path, table: table, key: key, comment: item.comment,
      isTranslatable: item.shouldTranslate ?? true, arguments: arguments,
      sourceLanguage: sourceLanguage, source: source, translations: [])
    let losses = TextLosses(findings: findings, hasArguments: !arguments.isEmpty)
    losses.report(source, sourceNode, key: key, language: sourceLanguage, origin: origin)

    let required = Set(source.specifiers.map(\.position))
    for (code, node) in nodes.sorted(by: { $0.key < $1.key }) where code != catalog.sourceLanguage {
      guard let language = languages[code] else { continue }
      let origin = "\(origin), in \(code)"
      let message: Message? = checking(origin, item, isSource: false) {
        guard let message = try MessageBuilder(known: known).message(node) else { return nil }
        try check(message, against: known, using: message.isEmpty ? [] : required)
        for other in try otherDevices(node, known: known) { try check(other, against: known) }
        return message
      }
      guard let message else { continue }
      losses.report(message, node, key: nil, language: language, origin: origin)
      entry.translations.append((language, message))
    }
    return entry
  }

  /// Android never shows these, but Apple's platforms format them with the same arguments.
  private func otherDevices(_ node: StringCatalog.Node, known: [Int: TextArgument]) throws
    -> [Message]
  {
    try (node.variations?["device"] ?? [:]).keys.sorted().compactMap {
      try MessageBuilder(known: known, device: $0).message(node)
    }
  }

  private func check(
    _ message: Message, against known: [Int: TextArgument], using required: Set<Int> = []
  ) throws {
    let used = try message.arguments()
    for (position, argument) in used.sorted(by: { $0.key < $1.key }) {
      guard let expected = known[position]?.kind else {
        throw InputProblem("it uses argument \(position), which the source doesn't have.")
      }
      guard argument.kind == expected else {
        throw InputProblem(
          "argument \(position) is \(argument.kind.rawValue), but in the source it is "
            + "\(expected.rawValue). To reorder arguments, number them, as in %2$@.")
      }
    }
    if let missing = required.subtracting(used.keys).min() {
      throw InputProblem("it leaves out argument \(missing), which the source shows.")
    }
  }
}
