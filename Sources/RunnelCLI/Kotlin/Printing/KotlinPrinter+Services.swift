// Service interfaces, what calls them, and the exceptions that they can throw.
extension KotlinPrinter {
  /// Swift tells overloads apart by their labels, so in Kotlin the later ones get longer names.
  private func methodNames(of service: ServiceModel) -> [String] {
    // The JVM knows a property by the names of its accessors.
    let accessors = service.methods.filter { $0.isProperty && $0.isBlocking }.flatMap { method in
      let name = method.name.uppercasingFirst
      guard method.isSetter else { return ["get" + name] }
      return ["set" + name] + (name.hasPrefix("Is") ? ["set" + name.dropFirst(2)] : [])
    }
    var scope = Namespace(
      ["toString", "hashCode", "equals", "wait", "notify", "notifyAll", "getClass"] + accessors)
    return service.methods.reduce(into: []) { names, method in
      if method.isSetter { return names.append(names[names.count - 1]) }
      let labels = method.parameters.map { ($0.label ?? $0.name).uppercasingFirst }.joined()
      names.append(escape(scope.claim(method.name, suffix: labels.isEmpty ? "Call" : labels)))
    }
  }

  func requirements(of service: ServiceModel) -> Lines {
    let scope = service.name
    let methods = zip(methodNames(of: service), service.methods)
    let nested = names.all.filter { $0.parent == scope }.map(declaration)
    let settable = Set(methods.filter(\.1.isSetter).map(\.0))
    return Lines(
      paragraphs: nested
        + methods.filter { !$1.isSetter }.map { name, method in
          var result = method.result.map { spell($0, in: scope) }
          var keyword = method.isAsync ? "suspend fun" : "fun"
          if case .stream = method.kind {
            (keyword, result) = ("fun", result.map { "Flow<\($0)>" })
          }
          let parameters = method.parameters.map { declare($0, as: escape($0.name), in: scope) }
          let head =
            method.isKotlinProperty
            ? "\(settable.contains(name) ? "var" : "val") \(name)"
            : "\(keyword) \(name)(\(parameters.commaSeparated))"
          return comment(method.documentation) + [head + (result.map { ": " + $0 } ?? "")]
        })
  }

  func servicesClass() -> Lines {
    var scope = Namespace(["adapters"])
    let keys = model.serviceKeys.map { service, key in
      let suffix = key.module == model.modules[0] ? "Service" : key.module
      return (name: escape(scope.claim(key.name, suffix: suffix)), service: service, key: key)
    }
    let parameters = keys.flatMap {
      comment($0.key.documentation) + ["val \($0.name): \(spell($0.service))? = null,"]
    }
    let adapters = keys.map { "\($0.name)?.let(::\(names[$0.service, .adapter]))" }.commaSeparated
    return comment([
      "The services that Kotlin implements. One that is `null` keeps its Swift implementation."
    ])
      + ["class \(names.services)("] + parameters.map { "    " + $0 }
      + block(")", ["internal val adapters: List<ServiceAdapter?> get() = listOf(\(adapters))"])
  }

  func adapter(for service: ServiceModel) -> Lines {
    let branches = zip(methodNames(of: service), service.methods).enumerated().flatMap {
      index, entry in
      let (name, method) = entry
      var scope = Namespace(["service", "method", "reader"])
      let locals = method.parameters.map { escape(scope.claim($0.name)) }
      let kind =
        switch method.kind {
        case .stream: "stream"
        case .immediate: "immediate"
        case .call, .notification: "value"
        }
      let tail =
        method.isSetter
        ? " = \(locals[0])" : method.isKotlinProperty ? "" : "(\(locals.commaSeparated))"
      let call = "service.\(name)\(tail)"
      return block(
        "\(index) ->",
        zip(locals, method.parameters).map { "val \($0) = reader.read(\(codec($1.type)))" }
          + ["ServiceCall.\(kind)(\(method.result.map(codec) ?? "Codecs.unit")) { \(call) }"])
    }
    return block("when (method)", branches + ["else -> reader.refuse()"]).wrapped(
      "private fun \(names[service.name, .adapter])(service: \(spell(service.name))) = ServiceAdapter { method, reader ->",
      indent: 4)
  }

  func exception(at index: Int, for error: TypeModel) -> Lines {
    comment([
      "Thrown by a service, this reaches Swift as its [error]. An answer that fails with [error] throws it."
    ])
      + block(
        "class \(names[error.name, .exception])(val error: \(spell(error.name))) : SwiftErrorException(error.toString())",
        block(
          "override fun write(writer: Writer)",
          ["writer.tag(\(index))", "writer.write(\(names[error.name, .codec]), error)"]))
  }
}

extension ServiceModel.Method {
  /// A Kotlin getter can't suspend, so an `async` one becomes a function.
  fileprivate var isKotlinProperty: Bool { if case .call = kind { false } else { isProperty } }
}
