/// Learns the secrets that a step brought, and finds the values in its action that must be hidden.
@MainActor
struct StepSecrets {
  let feature: FeatureInstance
  let before: any Feature
  let after: any Feature
  /// The step's action and mutations.
  let inputs: [Any]
  let outputs: [Any]
  /// The types of the features that the step started an effect of, or sent an action to.
  let recipients: [any Feature.Type]

  func makeVeil() -> Veil {
    var veil = feature.veil
    veil.form = before
    veil.suspects = sourcesOfNewSecrets().union(valuesBoundForSecrets())
    return veil
  }

  /// The inputs that went into a secret in this step.
  private func sourcesOfNewSecrets() -> Set<Leaf> {
    guard SecretTypes.of(feature.type).mayHaveSecret else { return [] }
    let changed = ChangedParts(from: before, to: after) { SecretTypes.of($0).mayHaveSecret }
    let (old, new) = (Leaf.secret(in: changed.old).leaves, Leaf.secret(in: changed.new).leaves)
    feature.secrets.learn(old.union(new))
    let fresh = new.subtracting(old)
    guard !fresh.isEmpty else { return [] }
    let given = Leaf.all(in: inputs)
    if fresh.subtracting(given.secret).isSubset(of: given.plain) {
      return fresh.intersection(given.plain)
    }
    // The secret was worked out: appended to, trimmed or encoded. Any input may have gone into it.
    let texts = notInState(given.plain.filter { $0.kind == .text })
    let sources = texts.filter { text in texts.count == 1 || fresh.contains { $0.has(text) } }
    feature.secrets.learn(sources.filter { $0.text.utf8.count >= KnownSecrets.shortest })
    return given.plain
  }

  /// The inputs that a later step may put in a secret. A log can't wait to see whether one does.
  private func valuesBoundForSecrets() -> Set<Leaf> {
    guard !inputs.isEmpty else { return [] }
    func keepers(among types: [any Feature.Type]) -> [SecretTypes] {
      types.map(SecretTypes.of).filter(\.hasOwnSecret)
    }
    let ancestors = outputs.isEmpty ? [] : sequence(first: feature, next: \.parent).map(\.type)
    let (sentTo, emittedTo) = (keepers(among: recipients), keepers(among: .init(ancestors.dropFirst())))
    guard !sentTo.isEmpty || !emittedTo.isEmpty else { return [] }
    let emitted = emittedTo.isEmpty ? [] : Leaf.all(in: outputs).plain
    let given = Leaf.all(in: inputs).plain
    let carriers = emitted.filter { leaf in given.contains(where: leaf.has) }
    return notInState(
      given.filter { leaf in sentTo.contains { $0.mayKeep(leaf) } }
        .union(
          given.filter { leaf in carriers.contains { $0.has(leaf) } }.union(carriers)
            .filter { leaf in emittedTo.contains { $0.mayKeep(leaf) } }))
  }

  /// Leaves out what the feature's state shows anyway.
  private func notInState(_ leaves: Set<Leaf>) -> Set<Leaf> {
    guard !leaves.isEmpty else { return [] }
    let rest = leaves.subtracting(Leaf.all(in: ChangedParts(from: before, to: after).new).plain)
    return rest.isEmpty ? [] : rest.subtracting(Leaf.all(in: [after], limit: 500).plain)
  }
}

extension Leaf {
  /// `String.contains` would link Swift's regex engine into every Android library.
  fileprivate func has(_ part: Leaf) -> Bool {
    let bytes = text.utf8
    return bytes.indices.contains { bytes[$0...].starts(with: part.text.utf8) }
  }
}
