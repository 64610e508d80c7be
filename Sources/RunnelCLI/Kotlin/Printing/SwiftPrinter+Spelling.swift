// How Swift spells a type.
extension SwiftPrinter {
  func spell(_ type: ValueType) -> String {
    switch type {
    case .scalar(.error): return "(any Swift.Error)"
    case .scalar(let scalar): return library(scalar.rawValue, scalar)
    case .range(let kind, let bound): return "Swift.\(kind.rawValue)<\(spell(bound))>"
    case .result(let success, let failure):
      return "Swift.Result<\(spell(success)), \(spell(failure))>"
    case .optional(let wrapped): return spell(wrapped) + "?"
    case .array(let element): return "[\(spell(element))]"
    case .set(let element): return "Swift.Set<\(spell(element))>"
    case .dictionary(let key, let value): return "[\(spell(key)): \(spell(value))]"
    case .identifiedList(let element): return "IdentifiedList<\(spell(element))>"
    case .routeStack(let route): return "RouteStack<\(spell(route))>"
    case .alert(let action): return "AlertState<\(spell(action))>"
    case .secret(let value): return "\(hides("Secret") ? "Runnel." : "")Secret<\(spell(value))>"
    case .savedSecret(let value):
      return "\(hides("SavedSecret") ? "Runnel." : "")SavedSecret<\(spell(value))>"
    case .fieldEdit(let form): return "FieldEdit<\(spell(form))>"
    case .parameter(let name): return name
    case .named(let name, let arguments): return spell(name, arguments: arguments)
    case .mapped(let mapping): return spell(mapping.source)
    }
  }

  /// The name of a library's type, with its module if one of the user's types hides it.
  private func library(_ name: String, _ scalar: ValueType.Scalar) -> String {
    guard hides(name) else { return name }
    if scalar == .routeID { return "Runnel.\(name)" }
    if [.localizedText, .namedColor, .namedImage, .namedFont].contains(scalar) {
      return "RunnelResources.\(name)"
    }
    guard scalar.foundationCoding != nil else { return "Swift." + name }
    return (usesAllOfFoundation ? "Foundation." : "Foundation") + name
  }

  /// Whether one of the app's types has the name of a library's.
  func hides(_ name: String) -> Bool {
    model.topLevelNames[name] != nil || model.types.contains { $0.name.path.contains(name) }
  }
}
