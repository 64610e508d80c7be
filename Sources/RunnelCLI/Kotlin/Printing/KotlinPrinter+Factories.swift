// The functions that make a feature's state, or open its root store.
extension KotlinPrinter {
  /// A function for each initializer, which makes either a state or a root store.
  func factories(of feature: QualifiedName, opensStore: Bool) -> Lines {
    let scope = opensStore ? nil : feature
    let verb = opensStore ? "open" : "create"
    var functionNames = Namespace([verb])
    var signatures: Set<[Substring]> = []
    let restores = opensStore && model.features.contains { $0.name == feature && $0.isCodable }
    let own = model.initializers.enumerated().filter { $1.feature == feature }
    return Lines(
      paragraphs: own.map { index, entry in
        let initializer = entry.initializer
        var locals = Namespace(["services", "it"] + (restores ? ["snapshot"] : []))
        let list = initializer.parameters.map {
          (name: escape(locals.claim($0.name)), parameter: $0)
        }
        // The JVM can't tell overloads apart by their labels or their type arguments.
        let erased = list.map { spell($0.parameter.type).prefix { $0 != "<" && $0 != "?" } }
        let labels = initializer.parameters.map(\.name.uppercasingFirst).joined()
        let name =
          signatures.insert(erased).inserted
          ? verb : escape(functionNames.claim(verb, suffix: "With" + labels))
        let (savedIn, onProblem) = (locals.claim("savedIn"), locals.claim("onProblem"))
        let inheriting = locals.claim("inheriting")
        var options = ["\(inheriting): Store<*, *, *>? = null"]
        var passed = "inheriting = \(inheriting)"
        if restores {
          // `onProblem` is last, so that it can be a trailing lambda.
          options =
            ["snapshot: ByteArray? = null", "\(savedIn): String? = null"] + options
            + ["\(onProblem): ((dev.runnel.SnapshotProblem) -> Unit)? = null"]
          passed = "snapshot, \(savedIn), \(inheriting), \(onProblem)"
        }
        let parameters =
          list.map { declare($0.parameter, as: $0.name, in: scope) }
          + (opensStore ? ["services: \(names.services) = \(names.services)()"] + options : [])
        let result = opensStore ? names[feature, .store] : spell(feature, in: scope)
        let call = opensStore ? "open(\(index), services.adapters, \(passed))" : "make(\(index))"
        return comment(initializer.documentation)
          + block(
            "fun \(name)(\(parameters.commaSeparated)): \(result) = \(names[feature, .featureType]).\(call)",
            list.map { "it.write(\(codec($0.parameter.type)), \($0.name))" })
      })
  }

  /// Makes a call of `shared`, which people expect of a shared feature, an error that names the fix.
  func sharedMistake(of feature: FeatureModel) -> Lines {
    guard feature.isShared else { return [] }
    let store = names[feature.name, .store]
    let fix =
      "Open one \(store), keep it, and open each root that shares it with `inheriting = it`."
    return [
      "@kotlin.Deprecated(",
      "    \"The process has no store of its own. \(fix)\",",
      "    level = kotlin.DeprecationLevel.ERROR,",
      ")",
      "fun shared(services: \(names.services) = \(names.services)()): \(store) = throw kotlin.UnsupportedOperationException()",
    ]
  }
}
