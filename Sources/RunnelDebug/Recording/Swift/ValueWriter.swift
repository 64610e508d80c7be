import Runnel
import RunnelCoding
import RunnelReflection

/// Writes an app's values as Swift for a recorded test, without their secrets.
///
/// Reflection can't see initializers, so a `Codable` struct is a call of RunnelTesting's `recorded`.
final class ValueWriter {
  /// The most values that are written for one step, and the most bytes of JSON in one of them.
  private static let limits = (values: 2000, bytes: 1 << 16)

  struct Facts {
    let name: String
    /// The modules of the type and of its generic arguments.
    let modules: [String]
    /// Whether it is the app's, so that a test can set its properties.
    let isOwn: Bool
    let isFoundation: Bool
    let codable: (any Decodable.Type)?
    let hasOwnMirror: Bool
  }

  let lens: MirrorLens
  private var facts: [ObjectIdentifier: Facts] = [:]
  private var valuesLeft = 0
  private var modules: Set<String> = ["Swift", "Runnel", "_Concurrency", "__C"]
  private var newModules: [String] = []

  init(lens: MirrorLens) {
    self.lens = lens
  }

  /// A writer with a whole step's allowance.
  func begin() -> ExpressionWriter {
    valuesLeft = Self.limits.values
    return writer(hiding: lens.secrets.veil.overState)
  }

  /// The expression for a step's action, within the step's allowance.
  func write(action: Any) -> String {
    let veil = lens.secrets.veil
    return veil.namingFields { writer(hiding: veil).write(action) }
  }

  private func writer(hiding veil: Veil) -> ExpressionWriter {
    ExpressionWriter(depth: 24) { self.write($0, with: $1, hiding: veil) }
  }

  var isSpent: Bool { valuesLeft < 0 }

  /// The expression for a value that has no struct and no secret in it.
  func plain(_ value: Any) -> String? {
    var isPlain = true
    let writer = ExpressionWriter(depth: 6) { [self] value, _ in
      if lens.secrets.veil.hides(value) { isPlain = false }
      if !facts(of: type(of: value)).modules.isEmpty, !Self.isEnumOrTuple(value) { isPlain = false }
      return isPlain ? nil : ""
    }
    let text = writer.write(value)
    return isPlain ? text : nil
  }

  /// Whether a part of a value has the app's own description or mirror, which may be there to keep
  /// something out of logs. A value that is too large to look through is taken to have one.
  func mayConceal(_ value: Any) -> Bool {
    var (parts, count) = ([value], 0)
    while let part = parts.popLast() {
      let facts = facts(of: type(of: part))
      if facts.isFoundation || type(of: part) == String.self { continue }
      guard let mirror = Secrecy.unlessRevealing({ Mirror(reflecting: part) }) else { return true }
      let isDescribed = mirror.displayStyle != .enum && SourceText.hasOwnDescription(part)
      if facts.isOwn, facts.hasOwnMirror || isDescribed { return true }
      if mirror.displayStyle == .class { continue }
      count += mirror.children.count
      if count > Self.limits.values { return true }
      parts += mirror.children.map(\.value)
    }
    return false
  }

  /// Notes that the test must import a type's modules.
  func use(_ type: Any.Type) {
    for module in facts(of: type).modules where modules.insert(module).inserted {
      newModules.append(module)
    }
  }

  func takeNewModules() -> [String] {
    defer { newModules = [] }
    return newModules
  }

  func facts(of type: Any.Type) -> Facts {
    if let known = facts[ObjectIdentifier(type)] { return known }
    let names = String(reflecting: type).split { "<>(),: ".contains($0) }
    let modules = names.filter { $0.contains(".") && $0.first != "." && $0.first != "$" }.map {
      let module = String($0.prefix { $0 != "." })
      return ["FoundationEssentials", "FoundationInternationalization"].contains(module)
        ? "Foundation" : module
    }
    let library = modules.first.flatMap { Library(module: $0[...]) }
    let (isBuiltIn, isFoundation) = (
      library == .swift || library == .runnel, library == .foundation
    )
    let hasOwnMirror = type is any CustomReflectable.Type
    // An app's own mirror may be there to hide something.
    let isDecoded = !isBuiltIn && type is any Encodable.Type && (isFoundation || !hasOwnMirror)
    let new = Facts(
      name: Spelling.type(type), modules: modules.filter { $0 != "Swift" },
      isOwn: library == nil || library == .system,
      isFoundation: isFoundation, codable: isDecoded ? type as? any Decodable.Type : nil,
      hasOwnMirror: hasOwnMirror)
    facts[ObjectIdentifier(type)] = new
    return new
  }

  private func write(_ value: Any, with writer: ExpressionWriter, hiding veil: Veil) -> String? {
    valuesLeft -= 1
    if isSpent { return "<#too many values#>" }
    let type = type(of: value)
    if type is any SecretWrapper.Type || veil.hides(value) { return "<#secret#>" }
    if type == Int.self || type == Bool.self { return "\(value)" }
    if type == String.self || type == Substring.self { return Spelling.literal("\(value)") }
    if let rows = value as? any Rows, rows.count > valuesLeft { return "<#too many values#>" }
    let facts = facts(of: type)
    guard let codable = facts.codable else { return nil }
    // An enum that describes itself hides the names of its cases.
    if Self.isEnumOrTuple(value), !SourceText.hasOwnDescription(value) { return nil }
    // The JSON leaves out the texts that are known to be secret, and nothing else.
    if veil.hidesMoreThanKnownTexts(in: value) { return "<#secret#>" }
    return decoding(value, as: codable, with: writer) ?? Spelling.placeholder(for: type)
  }

  private func decoding(_ value: Any, as type: any Decodable.Type, with writer: ExpressionWriter)
    -> String?
  {
    guard let outline = try? CodingLens().whole(.closed(value), depth: 0) else { return nil }
    var printer = LinePrinter(secrets: lens.secrets)
    printer.data(outline)
    valuesLeft -= printer.bytes.count / 256
    guard printer.bytes.count <= Self.limits.bytes,
      let json = try? JSONParser.parse(printer.bytes[...]),
      let decoded = try? DeclaredDefaults.using({
        try JSONValueDecoder(fillsWithEmptyValues: true).decode(type, from: json)
      })
    else { return nil }
    use(type)
    // Secrets and transient properties don't come back from the JSON.
    var rest = Assignments(values: self, writer: writer)
    rest.compareWhole(decoded, value)
    let text = Spelling.literal(String(decoding: printer.bytes, as: UTF8.self))
    let edits = rest.statements.isEmpty ? "" : " { \(rest.statements.joined(separator: "; ")) }"
    return "recorded(\(facts(of: type).name).self, from: \(text))" + edits
  }

  private static func isEnumOrTuple(_ value: Any) -> Bool {
    let style = Secrecy.unlessRevealing { Mirror(reflecting: value) }?.displayStyle
    return style == .enum || style == .tuple
  }
}
