// Many actions are sent only by a feature's own effects, and hold values that no other module can
// make. Kotlin has no use for those, so they are left out with a note.
extension ModelBuilder {
  /// Removes the cases that Kotlin couldn't send from an action that has others that it can.
  mutating func leaveOutUnsendableCases(of action: ValueType, for purpose: String) {
    guard let name = action.name, let model = types[name], !model.isRebuilt,
      let cases = model.cases,
      let symbol = resolver.declarations[name]
    else { return }
    let problems = cases.map { item in
      var trial = self
      trial.types[name]?.isRebuilt = true
      for value in item.values { trial.requireRebuilding(value.type, for: purpose) }
      return Array(trial.errors.dropFirst(errors.count))
    }
    guard problems.contains(where: \.isEmpty), !problems.allSatisfy(\.isEmpty) else { return }
    types[name]?.cases = zip(cases, problems).filter(\.1.isEmpty).map(\.0)
    types[name]?.hasExcludedCases = true
    unsentActions[name] = problems.flatMap(\.self)
    for (item, problems) in zip(cases, problems) {
      guard let problem = problems.first else { continue }
      let member = symbols.members(of: symbol.id).first { $0.name == item.name }
      let reason = problem.message.components(separatedBy: ", or pass --exclude")[0]
      note("Kotlin can't send '\(name).\(item.name)'. \(reason).", at: member)
    }
  }

  /// Reports the cases that were left out of an action which Swift also sends to Kotlin, as it does
  /// in an alert. Kotlin needs all of those.
  mutating func checkUnsentActions(_ features: [FeatureModel], _ services: [ServiceModel]) {
    var pending = features.flatMap { [.named($0.name, []), $0.output] }
    pending += services.flatMap(\.methods).flatMap(\.parameters).map(\.type)
    pending += types.values.flatMap { $0.cases ?? [] }.compactMap(\.result)
    var written: Set<QualifiedName> = []
    while let type = pending.popLast() {
      for name in type.parts.compactMap(\.name) where written.insert(name).inserted {
        errors += unsentActions[name, default: []]
        pending += types[name]?.properties.map(\.type) ?? []
        pending += (types[name]?.cases ?? []).flatMap(\.values).map(\.type)
      }
    }
  }
}
