// What stands for a Kotlin service in Swift: a class for a protocol, and a function for a struct.
extension SwiftPrinter {
  /// The closures that set each key, in the order of Kotlin's services class.
  func serviceSetters() -> Lines {
    let proxies = proxyNames()
    return model.serviceKeys.map { service, key in
      // Their types tell two modules' properties of one name apart. If the types are the same, only a
      // module selector does, which came with Swift 6.3.
      let isShared = model.serviceKeys.contains {
        $0 == service && $1.name == key.name && $1.module != key.module
      }
      let place =
        key.type.map { "[\(spell($0)).self]" }
        ?? ".\(isShared ? key.module + "::" : "")\(escape(key.name))"
      return "{ let old = $0; $0\(place) = \(proxies[service, default: ""])($1) { old\(place) } },"
    }
  }

  func proxy(for service: ServiceModel) -> Lines {
    let name = proxyNames()[service.name, default: ""]
    return service.recipe.map { factory(name, for: service, $0) } ?? conformer(name, for: service)
  }

  private func proxyNames() -> [QualifiedName: String] {
    var scope = Namespace(
      ["KotlinCall", "KotlinError", "KotlinService"] + model.types.map(\.name.path[0]))
    return model.services.reduce(into: [:]) { names, service in
      let prefix = service.recipe == nil ? "Kotlin" : "makeKotlin"
      let name = prefix + service.name.path.joined().filter(\.isIdentifierPart)
      names[service.name] = scope.claim(name, suffix: "In" + service.name.module)
    }
  }

  // MARK: Protocols

  /// It is a class, since a protocol may ask for one.
  private func conformer(_ name: String, for service: ServiceModel) -> Lines {
    let type = spell(service.name)
    var scope = Namespace(service.methods.map(\.name))
    let (kotlin, swift) = (scope.claim("kotlinService"), scope.claim("replacedService"))
    var members = [
      ["let \(kotlin): KotlinService", "let \(swift): ReplacedService<any \(type)>"],
      block(
        "init(_ kotlin: KotlinService, _ replaced: @escaping @MainActor () -> (any \(type))?)",
        ["self.\(kotlin) = kotlin", "self.\(swift) = ReplacedService(replaced)"]),
    ]
    func body(_ index: Int, _ names: [String]) -> String {
      let method = service.methods[index]
      let arguments = zip(method.parameters, names).map { label($0.label) + $1 }.commaSeparated
      let member = escape(method.name) + (method.isProperty ? "" : "(\(arguments))")
      var locals = Namespace(names)
      let copy = locals.claim("copy")
      let effect = method.isAsync ? "await " : ""
      let fallback =
        method.isMutating
        ? "var \(copy) = self.\(swift).value; return \(effect)\(copy)?.\(member)"
        : "\(effect)self.\(swift).value?.\(member)"
      return call(index, of: service, on: "self." + kotlin, names, fallback: fallback)
    }
    for (index, method) in service.methods.enumerated() where !method.isSetter {
      guard !method.isProperty else {
        var accessors = ["get\(effects(of: method)) { \(body(index, [])) }"]
        if service.methods.dropFirst(index + 1).first?.isSetter == true {
          accessors.append("set { \(body(index + 1, ["newValue"])) }")
        }
        members.append(block("var \(escape(method.name)): \(result(of: method) ?? "")", accessors))
        continue
      }
      var locals = Namespace(["self"])
      let names = method.parameters.map { escape(locals.claim($0.name)) }
      let parameters = zip(method.parameters, names).map { parameter, name in
        let label = parameter.label.map(escape) ?? "_"
        return "\(label == name ? "" : label + " ")\(name): \(spell(parameter.type))"
      }
      let tail = effects(of: method) + (result(of: method).map { " -> " + $0 } ?? "")
      members.append(
        block(
          "func \(escape(method.name))(\(parameters.commaSeparated))\(tail)", [body(index, names)]))
    }
    return block("private final class \(name): \(type)", Lines(paragraphs: members))
  }

  // MARK: Structs

  private func factory(_ name: String, for service: ServiceModel, _ recipe: ServiceModel.Recipe)
    -> Lines
  {
    let type = spell(service.name)
    let replaced = recipe.labels == nil ? "replaced()" : "replaced()?"
    var lines: Lines = []
    let values = service.methods.enumerated().map { index, method in
      let member = "\(replaced).\(escape(method.name))"
      guard !method.isProperty else {
        return call(index, of: service, on: "kotlin", [], fallback: member)
      }
      let names = method.parameters.indices.map { "value\($0)" }
      var fallback = "nil"
      if method.hasFallback, method.isReadable {
        // The struct may belong to the main actor, so the closure is taken out of it there.
        lines.append("let swift\(index) = ReplacedService { \(member) }")
        fallback = "\(method.isAsync ? "await " : "")swift\(index).value?(\(names.commaSeparated))"
      }
      let parameters = zip(names, method.parameters).map { "\($0): \(spell($1.type))" }
      let head =
        "@Sendable (\(parameters.commaSeparated))\(effects(of: method)) -> \(result(of: method) ?? "Swift.Void")"
      return "{ \(head) in \(call(index, of: service, on: "kotlin", names, fallback: fallback)) }"
    }
    let assignments = zip(service.methods, values).dropFirst(recipe.labels?.count ?? 0).map {
      "service.\(escape($0.name)) = \($1)"
    }
    let start = (assignments.isEmpty ? "let" : "var") + " service = "
    if let labels = recipe.labels {
      let arguments = zip(labels, values).enumerated().map { index, argument in
        label(argument.0) + argument.1 + (index + 1 < labels.count ? "," : "")
      }
      lines += arguments.wrapped("\(start)\(type)(", ")", indent: 2)
    } else {
      lines.append(start + replaced)
    }
    let source = "@escaping @MainActor () -> \(type)\(recipe.labels == nil ? "" : "?")"
    return block(
      "@MainActor private func \(name)(_ kotlin: KotlinService, _ replaced: \(source)) -> \(type)",
      lines + assignments + ["return service"])
  }

  // MARK: Calls

  private func effects(of method: ServiceModel.Method) -> String {
    (method.isAsync ? " async" : "") + (method.isThrowing ? " throws" : "")
  }

  private func result(of method: ServiceModel.Method) -> String? {
    method.result.map(spell).map {
      switch method.kind {
      case .stream(isThrowing: true): "AsyncThrowingStream<\($0), any Swift.Error>"
      case .stream: "AsyncStream<\($0)>"
      default: $0
      }
    }
  }

  /// The statement that calls Kotlin. `fallback` asks Swift's own service instead.
  private func call(
    _ index: Int, of service: ServiceModel, on kotlin: String, _ arguments: [String],
    fallback: String
  ) -> String {
    let method = service.methods[index]
    let name = (service.name.path + [method.name]).joined(separator: ".")
    let parts = ["\(index)", name.debugDescription] + arguments
    let call = "\(kotlin).method(\(parts.commaSeparated))"
    // Kotlin's `Unit` is sent as a flag.
    let type =
      (method.result.map(spell).map { $0.hasPrefix("any ") ? "(\($0))" : $0 } ?? "Swift.Bool")
      + ".self"
    let discard = method.result == nil ? "_ = " : ""
    switch method.kind {
    case .notification: return "\(call).notify()"
    case .stream(let isThrowing):
      return "\(call).\(isThrowing ? "throwingStream" : "stream")(of: \(type))"
    case .immediate where method.isThrowing: return "\(discard)try \(call).get(\(type))"
    case .immediate where method.hasFallback: return "\(call).get(\(type), or: { \(fallback) })"
    case .immediate: return "\(call).run()"
    case .call where method.isThrowing: return "\(discard)try await \(call).wait(for: \(type))"
    case .call where method.hasFallback:
      return "await \(call).wait(for: \(type), or: { \(fallback) })"
    case .call: return "await \(call).finish()"
    }
  }
}

extension ServiceModel.Method {
  /// Whether the caller needs a value even if Kotlin throws.
  fileprivate var hasFallback: Bool {
    if case .stream = kind { false } else { result != nil && !isThrowing }
  }
}
