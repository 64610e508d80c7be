// A value that Kotlin sends is made again in Swift, from outside its module.
extension ModelBuilder {
  /// Finds how to make a type and its parts. `purpose` says why that is needed, for messages.
  mutating func requireRebuilding(_ type: ValueType, for purpose: String) {
    for part in type.parts {
      if case .fieldEdit(let form) = part { findFields(of: form) }
      guard let name = part.name, let model = types[name], !model.isRebuilt,
        let symbol = resolver.declarations[name]
      else { continue }
      types[name]?.isRebuilt = true
      if model.cases == nil {
        let recipe = recipe(for: model, symbol, purpose: purpose)
        types[name]?.recipe = recipe
      }
      let stored = model.properties.filter(\.isStored).map(\.type)
      for type in stored + (model.cases ?? []).flatMap(\.values).map(\.type) {
        requireRebuilding(type, for: purpose)
      }
    }
  }

  func publicInitializers(of type: Symbol) -> [(symbol: Symbol, signature: SignatureSyntax)] {
    symbols.members(of: type.id)
      .filter { $0.kind == .initializer && $0.isPublic && !$0.isInherited }
      .filter { !resolver.isExcluded($0) && $0.constraints.isSubset(of: type.constraints) }
      .map { ($0, DeclarationParser.signature(of: $0)) }
  }

  private mutating func recipe(for model: TypeModel, _ symbol: Symbol, purpose: String) -> TypeModel
    .Recipe?
  {
    let stored = model.properties.filter(\.isStored)
    let verb = "be rebuilt from Kotlin, which sends it in \(purpose)"
    func leftOver(_ arguments: [Parameter]) -> [TypeModel.Property] {
      stored.filter { !arguments.map(\.name).contains($0.name) }
    }
    func cost(_ arguments: [Parameter]) -> (Int, Int) {
      (leftOver(arguments).count { !$0.isSettable }, -arguments.count)
    }
    let candidates = publicInitializers(of: symbol).filter(\.signature.isPlain).compactMap {
      match($0.signature, to: stored, in: symbol)
    }
    guard var recipe = candidates.min(by: { cost($0.arguments) < cost($1.arguments) }) else {
      let reason = "it has no public initializer whose parameters match its stored properties"
      let labels = stored.map { $0.name + ":" }.joined()
      report(
        symbol, Unsupported(reason: reason, advice: "Add a public init(\(labels))"), verb: verb)
      return nil
    }
    let lost = leftOver(recipe.arguments).filter { !$0.isSettable }.map(\.name)
    // A property wrapper's storage is restored through the property that it wraps.
    let wrappers = model.properties.map { "_" + $0.name }
    for member in symbols.members(of: symbol.id)
    where member.kind == .property && !resolver.isExcluded(member) {
      if lost.contains(member.name) {
        let problem = Unsupported(
          reason: "it has no public setter and no initializer parameter",
          advice: "Add '\(member.name):' to a public initializer")
        report(member, problem, verb: verb)
      } else if !member.isPublic, !wrappers.contains(member.name), member.isStored,
        !staysInSwift(member)
      {
        let reason = "it is stored but not public, so its value would be lost"
        report(member, Unsupported(reason: reason, advice: "Make it public"), verb: verb)
      }
    }
    recipe.assignments = leftOver(recipe.arguments).map(\.name)
    return recipe
  }

  /// The call of an initializer, if each parameter is a property or an identity, or has a default.
  private mutating func match(
    _ signature: SignatureSyntax, to properties: [TypeModel.Property], in owner: Symbol
  ) -> TypeModel.Recipe? {
    var recipe = TypeModel.Recipe()
    for parameter in signature.parameters {
      let type = try? resolver.resolve(parameter.type, in: owner)
      let property = properties.first {
        [parameter.label, parameter.name].contains($0.name) && $0.type == type
      }
      if let property {
        recipe.arguments.append(
          Parameter(label: parameter.label, name: property.name, type: property.type))
      } else if parameter.defaultValue == nil {
        guard parameter.type.isIdentity else { return nil }
        let position = recipe.arguments.count + recipe.identities.count
        recipe.identities.append(IdentityArgument(label: parameter.label, position: position))
      }
    }
    return recipe
  }

  private mutating func findFields(of form: QualifiedName) {
    guard let model = types[form], model.fields == nil, let symbol = resolver.declarations[form]
    else { return }
    types[form]?.fields = []
    for property in model.properties where property.isSettable {
      let member = symbols.members(of: symbol.id).first { $0.name == property.name } ?? symbol
      _ = attempt("setter for '\(member.qualifiedName)'", at: member) {
        $0.requireRebuilding(property.type, for: "an edit of '\(form)'")
        $0.types[form]?.fields?.append(property)
      }
    }
  }
}

extension SignatureSyntax {
  /// Whether an initializer always succeeds at once, with arguments of known types.
  var isPlain: Bool { !(isFailable || isThrowing || isAsync || isGeneric) }
}
