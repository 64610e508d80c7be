/// Turns one language's part of an entry into a message in which every argument has a position.
struct MessageBuilder {
  typealias Node = StringCatalog.Node

  /// The arguments that the entry is known to take, for a plural whose forms don't show the number.
  var known: [Int: TextArgument]
  /// The kind of device whose variation is taken.
  var device = "iphone"
  private var substitutions: [String: Node] = [:]
  /// The substitutions that are being expanded, innermost last.
  private var enclosing: [(name: String, position: Int, specifier: FormatSpecifier)] = []

  init(known: [Int: TextArgument], device: String = "iphone") {
    self.known = known
    self.device = device
  }

  /// Gives `nil` if the node hasn't been translated.
  func message(_ node: Node) throws -> Message? {
    var builder = self
    builder.substitutions.merge(node.substitutions ?? [:]) { $1 }
    guard let variations = node.variations, !variations.isEmpty else {
      guard let unit = node.stringUnit, let text = unit.value,
        !text.isEmpty || unit.state == "translated"
      else { return nil }
      return try builder.message(text)
    }
    if let devices = variations["device"] {
      let order = [device, "other"] + devices.keys.sorted()
      return try order.lazy.compactMap { devices[$0] }.compactMap(builder.message).first
    }
    guard let forms = variations["plural"] else {
      let kind = variations.keys.min() ?? ""
      throw InputProblem("it varies by '\(kind)', which can't be shared.", isUnsupported: true)
    }
    return try builder.plural(forms).map { [.plural($0)] }
  }

  func message(_ text: String) throws -> Message {
    // In a substitution, specifiers with no position count from the substitution's own.
    var next = enclosing.last?.position ?? 1
    func position(_ explicit: Int?) -> Int {
      if let explicit { return explicit }
      next += 1
      return next - 1
    }
    return try FormatToken.parse(text).map { token in
      switch token {
      case .literal(let text):
        return .literal(text)
      case .lonePercent:
        return .literal("%")
      case .specifier(let explicit, let specifier):
        return .argument(position: position(explicit), specifier)
      case .substitution(let explicit, let name):
        return .plural(try substitution(name, position: position(explicit)))
      case .substitutedArgument:
        guard let owner = enclosing.last else {
          throw InputProblem("'%arg' is outside a substitution.", isUnsupported: true)
        }
        return .argument(position: owner.position, owner.specifier)
      }
    }
  }

  private func substitution(_ name: String, position: Int) throws -> Plural {
    guard let node = substitutions[name], let forms = node.variations?["plural"] else {
      throw InputProblem("'%#@\(name)@' has no substitution with plural forms.")
    }
    guard !enclosing.contains(where: { $0.name == name }) else {
      throw InputProblem("the substitution '\(name)' contains itself.")
    }
    let format = "%" + (node.formatSpecifier ?? "lld")
    guard case .specifier(_, let specifier) = try FormatToken.parse(format).first,
      specifier.kind != .text
    else { throw InputProblem("the substitution '\(name)' counts '\(format)', not a number.") }

    var builder = self
    builder.enclosing.append(
      (name, try FormatToken.checked(position: node.argNum ?? position), specifier))
    guard let plural = try builder.plural(forms) else {
      throw UnfinishedPlural(message: "the substitution '\(name)' has no text.")
    }
    return plural
  }

  private func plural(_ nodes: [String: Node]) throws -> Plural? {
    var forms: [Plural.Category: Message] = [:]
    for (name, node) in nodes.sorted(by: { $0.key < $1.key }) {
      guard let category = Plural.Category(rawValue: name) else {
        throw InputProblem("'\(name)' is not a plural form, such as one, few or other.")
      }
      forms[category] = try message(node)
    }
    if forms.isEmpty { return nil }
    guard forms[.other] != nil else {
      throw UnfinishedPlural(message: "a plural has no 'other' form.")
    }
    if let owner = enclosing.last {
      return Plural(
        position: owner.position, kind: owner.specifier.kind, name: owner.name, forms: forms)
    }
    // A whole message varies with its first number, which needn't be shown.
    let shown = try Plural.Category.allCases.flatMap { forms[$0] ?? [] }.arguments()
    for arguments in [shown, known] {
      for kind in [FormatSpecifier.Kind.integer, .number] {
        if let position = arguments.filter({ $0.value.kind == kind }).keys.min() {
          return Plural(position: position, kind: kind, forms: forms)
        }
      }
    }
    let last = (Array(shown.keys) + known.keys).max() ?? 0
    return Plural(position: last + 1, kind: .integer, forms: forms)
  }
}

/// A plural that lacks the form that every language needs, as one does while it is being translated.
struct UnfinishedPlural: Error {
  let message: String
}
