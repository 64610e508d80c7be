extension ModelBuilder {
  /// Takes in the modules' mappings, so that the resolver finds them.
  mutating func findMappings() {
    var pending: [(symbol: Symbol, source: QualifiedName, crossing: TypeSyntax)] = []
    for symbol in symbols.types(in: modules, public: true)
    where symbols.isMapping(symbol) && !resolver.isExcluded(symbol) {
      func refuse(_ reason: String, _ advice: String) {
        report(symbol, Unsupported(reason: reason, advice: advice), verb: "be used as a mapping")
      }
      let method = symbols.members(of: symbol.id).first { $0.path.last == "toKotlin(_:)" }
      guard let signature = method.map(DeclarationParser.signature),
        symbols.genericParameters(of: symbol).isEmpty, let type = signature.parameters.first?.type
      else {
        refuse("it is generic", "Write one for each concrete type")
        continue
      }
      guard case .path(let components) = type,
        let source = resolver.foreignName(components, in: symbol, bindings: [:])
      else {
        refuse("it isn't for a struct, an enum or a class", "Map the type that holds this one")
        continue
      }
      if SymbolTable.isBuiltIn(source.module), (try? resolver.resolve(type, in: symbol)) != nil {
        refuse("'\(source)' crosses without one", "Wrap the value in a type of your own")
      } else if let other = pending.first(where: { $0.source == source }) {
        refuse("'\(other.symbol.qualifiedName)' maps '\(source)' too", "Keep one of them")
      } else {
        pending.append((symbol, source, signature.result))
      }
    }
    // One mapping's result may hold another's type, so each round takes those that now resolve.
    while !pending.isEmpty {
      let waiting = pending.filter { entry in
        guard let crossing = try? resolver.resolve(entry.crossing, in: entry.symbol),
          !crossing.parts.contains(where: { part in pending.contains { $0.source == part.name } })
        else { return true }
        resolver.mappings[entry.source] = Mapping(
          name: QualifiedName(entry.symbol), source: entry.source, crossing: crossing)
        return false
      }
      if waiting.count == pending.count { break }
      pending = waiting
    }
    for entry in pending where include(entry.crossing, for: entry.symbol, in: entry.symbol) != nil {
      report(
        entry.symbol,
        Unsupported(
          reason: "its result holds the type that it maps", advice: "Return another type"),
        verb: "be used as a mapping")
    }
  }
}

extension TypeResolver {
  /// The name of a struct, an enum or a class with its arguments, whether or not any of them cross.
  mutating func foreignName(
    _ components: [TypeSyntax.Component], in owner: Symbol?, bindings: [String: ValueType]
  ) -> QualifiedName? {
    guard let id = components.last?.id else { return nil }
    if let alias = symbols[id], alias.kind == .alias {
      guard alias.genericParameters.isEmpty,
        case .path(let target) = DeclarationParser.type(of: alias), target.last?.id != id
      else { return nil }
      return foreignName(target, in: symbols.parent(of: alias), bindings: bindings)
    }
    let module = SymbolTable.module(of: id) ?? ""
    let spelled = components.drop { $0.id == nil }
    let path = symbols[id]?.path ?? spelled.map(\.name)
    var arguments = [[ValueType]](repeating: [], count: max(path.count - spelled.count, 0))
    for component in spelled.suffix(path.count) {
      var own: [ValueType] = []
      for argument in component.arguments {
        if let type = try? resolve(argument, in: owner, bindings: bindings), type.name == nil {
          // A name must be the same before and after its argument's own mapping is found.
          if case .mapped(let mapping) = type {
            own.append(.named(mapping.source, []))
          } else {
            own.append(type)
          }
        } else if case .path(let inner) = argument, let bound = bindings[inner[0].name] {
          own.append(bound)
        } else if case .path(let inner) = argument,
          let name = foreignName(inner, in: owner, bindings: bindings)
        {
          own.append(.named(name, []))
        } else {
          return nil
        }
      }
      arguments.append(own)
    }
    let name = QualifiedName(module: module, path: path, specialization: arguments)
    return name.isSpecialized ? name : name.unspecialized
  }
}
