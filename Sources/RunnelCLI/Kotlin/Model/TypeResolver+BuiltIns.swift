// The types of the standard library, Foundation and Runnel that cross.
extension TypeResolver {
  static func existential(_ constraint: TypeSyntax) throws(Unsupported) -> ValueType {
    if case .path(let components) = constraint, components.last?.id == "s:s5ErrorP" {
      return .scalar(.error)
    }
    throw Unsupported(reason: "it holds an 'any' type", advice: "Use an enum of the possible types")
  }

  /// Whether a generic argument is the `Void` of a `Result<Void, _>`.
  static func isEmptySuccess(_ argument: TypeSyntax, of type: TypeSyntax.Component) -> Bool {
    type.id == "s:s6ResultO" && argument.isEmptyTuple
  }

  static func builtIn(_ name: String, _ arguments: [ValueType]) throws(Unsupported)
    -> ValueType?
  {
    switch (name, arguments.count) {
    case ("TimeInterval", 0), ("Float64", 0): .scalar(.double)
    case ("Float32", 0): .scalar(.float)
    case ("Identity", 0):
      throw Unsupported(
        reason: "it holds an Identity, which stays in Swift", advice: "Use an id of your own")
    case ("Answer", 1):
      throw Unsupported(
        reason: "it holds an Answer, which stays in Swift",
        advice: "Make the Answer a property, or a value of a case")
    case (_, 0): ValueType.Scalar(rawValue: name).map(ValueType.scalar)
    case ("Optional", 1): try optional(arguments[0])
    case ("Array", 1): array(arguments[0])
    case ("Set", 1): .set(arguments[0])
    case ("Dictionary", 2): .dictionary(arguments[0], arguments[1])
    case ("Result", 2): .result(arguments[0], arguments[1])
    case ("CountableRange", 1): .range(.halfOpen, arguments[0])
    case ("CountableClosedRange", 1): .range(.closed, arguments[0])
    case ("IdentifiedList", 1): .identifiedList(arguments[0])
    case ("RouteStack", 1): .routeStack(arguments[0])
    case ("Secret", 1): .secret(arguments[0])
    case ("SavedSecret", 1): .savedSecret(arguments[0])
    case ("AlertState", 1): .alert(arguments[0])
    case ("FieldEdit", 1) where arguments[0].arguments.isEmpty:
      arguments[0].name.map(ValueType.fieldEdit)
    case (_, 1): ValueType.RangeKind(rawValue: name).map { .range($0, arguments[0]) }
    default: nil
    }
  }

  static let nestedOptional = Unsupported(
    reason: "it holds an optional of an optional, and Kotlin has only one null",
    advice: "Use an enum that names the three cases")

  static func optional(_ wrapped: ValueType) throws(Unsupported) -> ValueType {
    guard !wrapped.isOptional else { throw nestedOptional }
    return .optional(wrapped)
  }

  static func array(_ element: ValueType) -> ValueType {
    element == .scalar(.uint8) ? .scalar(.bytes) : .array(element)
  }
}
