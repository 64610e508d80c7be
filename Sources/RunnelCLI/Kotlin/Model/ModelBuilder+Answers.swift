/// A value of an enum case that holds answers. Kotlin never sees one, so the glue makes it.
struct AnswerArgument {
  var label: String?
  /// The number of the case's values that come before it.
  var position: Int
  /// The type that Kotlin gets, if this is the answer that it waits for.
  var result: ValueType?
}

// An `Answer` stays in Swift. In a feature's action, it gives the store a function that waits for it.
extension ModelBuilder {
  private static let answerID = "s:6Runnel6AnswerV"

  /// Whether a property is one that Kotlin never sees.
  func staysInSwift(_ property: Symbol) -> Bool {
    let type = DeclarationParser.type(of: property)
    return type.isIdentity || holdsAnswers(type)
  }

  /// Whether a type is an `Answer`, or an optional or a collection of them.
  func holdsAnswers(_ type: TypeSyntax) -> Bool {
    switch unaliased(type) {
    case .optional(let element), .array(let element), .dictionary(_, let element):
      return holdsAnswers(element)
    case .path(let components):
      guard let last = components.last else { return false }
      let isCollection = ["s:Sa", "s:Sh", "s:SD"].contains(last.id)
      return last.id == Self.answerID
        || isCollection && last.arguments.contains(where: holdsAnswers)
    default:
      return false
    }
  }

  func answers(among values: [SignatureSyntax.Parameter]) -> [AnswerArgument] {
    values.enumerated().filter { holdsAnswers($1.type) }.map {
      AnswerArgument(label: $1.label, position: $0)
    }
  }

  /// Finds what Kotlin gets by asking with each case of an action. Without that, it can still send it.
  mutating func findResults(of action: ValueType) {
    guard let name = action.name, let symbol = resolver.declarations[name] else { return }
    for (index, item) in (types[name]?.cases ?? []).enumerated() where !item.answers.isEmpty {
      let members = symbols.members(of: symbol.id)
      guard let member = members.first(where: { $0.kind == .enumCase && $0.name == item.name })
      else { continue }
      let values = DeclarationParser.signature(of: member).parameters
      let result = attempt("function that asks with '\(member.qualifiedName)'", at: member) {
        $0.includeResult(of: values, for: member, in: symbol)
      }
      types[name]?.cases?[index].answers[0].result = result ?? nil
    }
  }

  private mutating func includeResult(
    of values: [SignatureSyntax.Parameter], for member: Symbol, in owner: Symbol
  ) -> ValueType? {
    let answers = values.map(\.type).filter(holdsAnswers)
    guard answers.count == 1, let value = answeredType(answers[0]) else {
      report(member, Unsupported(reason: "it has several answers", advice: "Keep one"))
      return nil
    }
    guard types[QualifiedName(owner)]?.genericParameters.isEmpty == true else {
      report(member, Unsupported(reason: "its enum is generic", advice: "Nest it in the feature"))
      return nil
    }
    if value.isEmptyTuple { return .scalar(.void) }
    return include(for: member) { (resolver) throws(Unsupported) in
      let type = try resolver.resolve(value, in: owner)
      if type.hasParameters { throw Specializations.needed }
      return type
    }
  }

  /// The `Value` of an `Answer`, or of an optional one.
  private func answeredType(_ type: TypeSyntax) -> TypeSyntax? {
    switch unaliased(type) {
    case .optional(let wrapped): answeredType(wrapped)
    case .path(let components) where components.last?.id == Self.answerID:
      components.last?.arguments.first
    default: nil
    }
  }
}

extension TypeSyntax {
  /// Whether this is `()` or `Void`.
  var isEmptyTuple: Bool {
    switch self {
    case .void: true
    case .path(let components): components.last?.id == "s:s4Voida"
    default: false
    }
  }
}
