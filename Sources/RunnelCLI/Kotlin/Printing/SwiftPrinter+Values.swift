// How Swift writes and reads each value. `KotlinPrinter+Codecs` is the other half.
extension SwiftPrinter {
  var writeHead: String { "public func write(to writer: BridgeWriter)" }
  var readHead: String {
    "public static func read(from reader: BridgeReader) throws -> Self"
  }
  var changeHead: String {
    "public func writeChange(from old: Self, to writer: BridgeWriter) -> \(spell(.scalar(.bool)))"
  }

  func conformances(of type: TypeModel) -> [Lines] {
    func conform(to name: String, _ body: Lines) -> Lines {
      let conditions = type.genericParameters.map { "\($0): \(name)" }.commaSeparated
      return block(
        conformance(type.name, to: name) + (conditions.isEmpty ? "" : " where " + conditions), body)
    }
    let writing = Lines(paragraphs: [
      block(writeHead, write(type)), block(changeHead, writeChange(type)),
    ])
    return [
      conform(to: "BridgeWritable", writing),
      type.isRebuilt ? conform(to: "BridgeReadable", block(readHead, rebuild(type))) : [],
      type.fields.map { form(type.name, fields: $0) } ?? [],
    ]
  }

  private func pattern(_ item: TypeModel.Case, _ prefix: String) -> String {
    var values = item.values.indices.map { "let \(prefix)\($0 + 1)" }
    for answer in item.answers { values.insert("_", at: answer.position) }
    return ".\(escape(item.name))" + (values.isEmpty ? "" : "(\(values.commaSeparated))")
  }

  /// An expression that reads a case's values, and makes the case.
  func read(_ item: TypeModel.Case, of type: String = "") -> String {
    var arguments = item.values.map { read([$0]) }
    for answer in item.answers {
      let value = answer.result == nil ? ".init()" : "reader.answer()"
      arguments.insert(label(answer.label) + value, at: answer.position)
    }
    return (item.values.isEmpty ? "" : "try ") + "\(type).\(escape(item.name))"
      + (arguments.isEmpty ? "" : "(\(arguments.commaSeparated))")
  }

  private func write(_ type: TypeModel) -> Lines {
    let properties = type.properties.map { "writer.write(self.\(escape($0.name)))" }
    guard let cases = type.cases else { return properties }
    if cases.isEmpty, !type.hasExcludedCases { return [] }
    var body = cases.enumerated().flatMap { tag, item in
      ["case \(pattern(item, "value")):", "  writer.write(tag: \(tag))"]
        + item.values.indices.map { "  writer.write(value\($0 + 1))" }
    }
    if type.hasExcludedCases {
      body += [
        "default:",
        "  writer.write(tag: \(cases.count))  // An excluded case, which Kotlin refuses.",
      ]
    }
    return body.wrapped("switch self {", indent: 0) + properties
  }

  private func writeChange(_ type: TypeModel) -> Lines {
    func properties(after count: Int) -> Lines {
      type.properties.enumerated().map {
        "writer.field(\(count + $0 + 1), old.\(escape($1.name)), self.\(escape($1.name)))"
      }
    }
    guard let cases = type.cases else { return block("writer.fields", properties(after: 0)) }
    if cases.isEmpty, !type.hasExcludedCases { return [] }
    if type.isPlainEnum { return ["old != self && writer.replace(with: self)"] }
    var body = cases.flatMap { item in
      let fields =
        item.values.indices.map { "writer.field(\($0 + 1), old\($0 + 1), new\($0 + 1))" }
        + properties(after: item.values.count)
      return ["case (\(pattern(item, "old")), \(pattern(item, "new"))):"]
        + (fields.isEmpty ? ["false"] : block("writer.sameCase", fields)).map { "  " + $0 }
    }
    if cases.count > 1 || type.hasExcludedCases {
      body += ["default:", "  writer.otherCase(self)"]
    }
    return body.wrapped("switch (old, self) {", indent: 0)
  }

  private func rebuild(_ type: TypeModel) -> Lines {
    guard let recipe = type.recipe else {
      let cases = (type.cases ?? []).enumerated().map { "case \($0): return \(read($1))" }
      return (cases + ["default: throw reader.refusal()"]).wrapped(
        "switch try reader.readTag() {", indent: 0)
    }
    let stored = type.properties.filter(\.isStored)
    var scope = Namespace(["reader", "result", "self"])
    let locals = Dictionary(
      uniqueKeysWithValues: stored.map { ($0.name, escape(scope.claim($0.name))) })
    let lines = stored.map {
      "let \(locals[$0.name, default: ""]) = try reader.read(\(spell($0.type)).self)"
    }
    let arguments = recipe.arguments.map { label($0.label) + locals[$0.name, default: ""] }
    let call = "Self(\(list(arguments, adding: recipe.identities)))"
    guard !recipe.assignments.isEmpty else { return lines + ["return \(call)"] }
    let assignments = recipe.assignments.map { "result.\(escape($0)) = \(locals[$0, default: ""])" }
    return lines + ["var result = \(call)"] + assignments + ["return result"]
  }

  private func form(_ name: QualifiedName, fields: [TypeModel.Property]) -> Lines {
    let reads = fields.enumerated().map {
      "case \($0 + 1): return .set(\\.\(escape($1.name)), to: try reader.read(\(spell($1.type)).self))"
    }
    let writes = fields.enumerated().flatMap {
      block(
        "if let value = edit.value(for: \\.\(escape($1.name)))",
        ["writer.write(tag: \($0 + 1))", "return writer.write(value)"])
    }
    let methods = [
      block(
        "public static func readEdit(from reader: BridgeReader) throws -> FieldEdit<Self>",
        (reads + ["default: throw reader.refusal()"]).wrapped(
          "switch try reader.readTag() {", indent: 0)),
      block(
        "public static func writeEdit(_ edit: FieldEdit<Self>, to writer: BridgeWriter)",
        writes + ["writer.write(tag: 0)"]),
    ]
    return block(conformance(name, to: "BridgedForm"), Lines(paragraphs: methods))
  }

  func formSupport() -> [Lines] {
    guard model.types.contains(where: { $0.fields != nil }) else { return [] }
    let requirements = [
      "static func readEdit(from reader: BridgeReader) throws -> FieldEdit<Self>",
      "static func writeEdit(_ edit: FieldEdit<Self>, to writer: BridgeWriter)",
    ]
    return [
      block("\(spi) @MainActor public protocol BridgedForm", requirements),
      wholeValue(
        "Runnel.FieldEdit", condition: " where Form: BridgedForm",
        write: ["Form.writeEdit(self, to: writer)"], read: ["try Form.readEdit(from: reader)"]),
    ]
  }

  func wholeValue(_ name: String, condition: String = "", write: Lines, read: Lines)
    -> Lines
  {
    let change = block(changeHead, ["old != self && writer.replace(with: self)"])
    return block(
      "\(spi) extension \(name): RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable\(condition)",
      Lines(paragraphs: [block(writeHead, write), change, block(readHead, read)]))
  }
}
