// The two sides name things by position, so both printers take their order from here.
extension Model {
  /// Every feature's initializers.
  var initializers: [(feature: TypeName, initializer: FeatureModel.Initializer)] {
    features.flatMap { feature in feature.initializers.map { (feature.name, $0) } }
  }

  /// Every property of `Services` that Kotlin can set.
  var serviceKeys: [(service: TypeName, key: ServiceModel.Key)] {
    services.flatMap { service in service.keys.map { (service.name, $0) } }
  }

  var errors: [TypeModel] { types.filter(\.isError) }

  /// Every type that is mentioned anywhere.
  var usedTypes: Set<ValueType> {
    let methods = services.flatMap(\.methods)
    var used = types.flatMap(\.properties).map(\.type) + methods.compactMap(\.result)
    used += types.flatMap { $0.cases ?? [] }.flatMap(\.values).map(\.type)
    used += (methods.flatMap(\.parameters) + initializers.flatMap(\.initializer.parameters)).map(
      \.type)
    used += features.flatMap { [$0.action, $0.output] }
    return Set(used.flatMap(\.parts))
  }

  /// A hash of all that the two sides must agree on, which leaves out comments.
  var fingerprint: String {
    func spell(_ type: ValueType) -> String { SwiftPrinter(model: self).spell(type) }
    func list(_ parameters: [Parameter]) -> [String] {
      parameters.map { "\($0.label ?? "_"):\(spell($0.type))" }
    }
    var facts = [module]
    for type in types {
      facts.append("type \(type.name) \(type.isRebuilt) \(type.isError) \(type.isPlainEnum)")
      facts += type.properties.map { "var \($0.name) \(spell($0.type)) \($0.isStored)" }
      for item in type.cases ?? [] { facts += ["case \(item.name)"] + list(item.values) }
      facts += (type.fields ?? []).map { "field \($0.name)" }
    }
    for feature in features {
      facts.append("feature \(feature.name) \(spell(feature.action)) \(spell(feature.output))")
      if feature.isCodable { facts.append("codable") }
      facts += feature.members.map {
        "member \($0.place.property ?? "") \($0.child?.route?.caseName ?? "")"
      }
      for initializer in feature.initializers { facts += ["init"] + list(initializer.parameters) }
    }
    for service in services {
      facts += ["service \(service.name)"] + service.keys.map(\.name)
      for method in service.methods {
        facts +=
          ["func \(method.name) \(method.kind) \(method.result.map(spell) ?? "")"]
          + list(method.parameters)
      }
    }
    // FNV-1a, since `Hasher` differs from run to run.
    let hash = facts.joined(separator: "\n").utf8.reduce(0xcbf2_9ce4_8422_2325 as UInt64) {
      ($0 ^ UInt64($1)) &* 0x100_0000_01b3
    }
    return String(hash, radix: 16)
  }
}

extension TypeModel {
  /// Whether a tag says all there is to say about a value.
  var isPlainEnum: Bool {
    cases?.allSatisfy(\.values.isEmpty) == true && properties.isEmpty && genericParameters.isEmpty
      && !hasExcludedCases && fields == nil
  }
}

extension FeatureModel {
  /// The ways to reach a child, and, with no child, the gesture that closes a place.
  var members: [(place: Place, child: Child?)] {
    places.flatMap { place -> [(place: Place, child: Child?)] in
      let children = place.children.map { (place, Optional($0)) }
      switch place.shape {
      case .optional, .alert, .stack: return place.isSettable ? children + [(place, nil)] : children
      case .fixed, .rows: return children
      }
    }
  }
}
