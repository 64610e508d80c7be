/// Learns the secrets that a step brought, and finds the values in its action that must be hidden.
@MainActor
struct StepSecrets {
  let feature: FeatureInstance
  let before: any Feature
  let after: any Feature
  /// The step's action and mutations.
  let inputs: [Any]
  let outputs: [Any]
  /// The effects that the step started.
  let effects: [EffectInfo]
  /// The types of the features that the step sent an action to.
  let recipients: [any Feature.Type]

  /// - Parameter effect: The effect that asked for the step, if one did.
  func makeVeil(askedBy effect: EffectInfo?) -> Veil {
    var veil = feature.veil
    veil.form = before
    let sources = sourcesOfNewSecrets()
    // A later step may put an input in a secret, and a log can't wait to see whether one does.
    let ancestors = outputs.isEmpty ? [] : sequence(first: feature, next: \.parent).map(\.type)
    let (owners, sentTo) = (keepers(among: effects.map(\.feature.type)), keepers(among: recipients))
    let emittedTo = keepers(among: ancestors.dropFirst())
    veil.suspects = (sources ?? []).union(inputs(keptBy: sentTo)).union(emitted(keptBy: emittedTo))
    veil.entrusted = (inputs(keptBy: owners), effects.map(\.secrecy))
    if sources != nil || !(owners + sentTo + emittedTo).isEmpty {
      effect?.secrecy.hasLedToSecret = true
    }
    return veil
  }

  private func keepers(among types: some Sequence<any Feature.Type>) -> [SecretTypes] {
    types.map(SecretTypes.of).filter(\.hasOwnSecret)
  }

  /// The inputs that went into a secret in this step, or `nil` if no secret is new.
  private func sourcesOfNewSecrets() -> Set<Leaf>? {
    guard SecretTypes.of(feature.type).mayHaveSecret else { return nil }
    let changed = ChangedParts(from: before, to: after) { SecretTypes.of($0).mayHaveSecret }
    let (old, new) = (Leaf.secret(in: changed.old).leaves, Leaf.secret(in: changed.new).leaves)
    feature.secrets.learn(old.union(new))
    let fresh = new.subtracting(old)
    guard !fresh.isEmpty else { return nil }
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

  /// The inputs that some features could make a secret of.
  private func inputs(keptBy keepers: [SecretTypes]) -> Set<Leaf> {
    guard !keepers.isEmpty else { return [] }
    return notInState(
      Leaf.all(in: inputs).plain.filter { leaf in keepers.contains { $0.mayKeep(leaf) } })
  }

  /// Those of them that are in an output, and the outputs' texts that have them.
  private func emitted(keptBy keepers: [SecretTypes]) -> Set<Leaf> {
    let given = inputs(keptBy: keepers)
    guard !given.isEmpty else { return [] }
    let carriers = Leaf.all(in: outputs).plain.filter { leaf in given.contains(where: leaf.has) }
    return carriers.union(given.filter { leaf in carriers.contains { $0.has(leaf) } })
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
