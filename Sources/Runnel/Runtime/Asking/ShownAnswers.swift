/// Tells when an answer has been dropped, though a monitor may have a copy that holds it.
///
/// That is so once a monitor has seen it in a state, or in a collection. From then on it counts as held
/// while a feature's state has it, or while an effect runs whose step was given it, or moved it into or
/// out of a state.
@MainActor
final class ShownAnswers {
  private struct Holders {
    let ask: Ask
    var isShown = false
    /// The features whose states have had it.
    var features: [ObjectIdentifier: WeakNode] = [:]
    var effects: [EffectSecrecy] = []
  }

  private struct WeakNode {
    weak var node: Node?
  }

  private var holders: [ObjectIdentifier: Holders] = [:]
  private var isReviewDue = false

  func forget(_ ask: Ask) {
    holders[ObjectIdentifier(ask)] = nil
  }

  /// Notes who could have taken each answer in a step that monitors are about to see.
  func note(_ step: Step, on node: Node, starting effects: [EffectInfo]) {
    var passed = step.mutations + step.outputs.map(\.value)
    if case .action(let action) = step.cause { passed.append(action) }
    let found = [passed, [step.before], [step.after]].map(Self.holds)
    let asks = found.map { Set($0.map { ObjectIdentifier($0.ask) }) }
    // An answer that only stays in the state isn't kept waiting by the step's unrelated effects.
    let handled = asks[0].union(asks[1].symmetricDifference(asks[2]))
    let effects = (effects + [step.effect].compactMap { $0 }).filter { !$0.isFeed }.map(\.secrecy)
    for hold in found.joined() where hold.ask.isWaiting {
      let key = ObjectIdentifier(hold.ask)
      var known = holders.removeValue(forKey: key) ?? Holders(ask: hold.ask)
      if !hold.isForMonitors { known.isShown = true }
      known.features[ObjectIdentifier(node)] = WeakNode(node: node)
      if !effects.isEmpty, handled.contains(key) {
        known.effects.removeAll { old in old.hasEnded || effects.contains { $0 === old } }
        known.effects += effects
      }
      holders[key] = known
    }
    reviewSoon(after: node)
  }

  /// Looks for dropped answers once the queue is empty, since a queued action may hold one.
  func reviewSoon(after node: Node) {
    guard !holders.isEmpty, !exchange(&isReviewDue, with: true) else { return }
    node.scheduler.enqueue(Job(node, kind: .control, run: review))
  }

  private func review() {
    isReviewDue = false
    var found: [ObjectIdentifier: Set<ObjectIdentifier>] = [:]
    func isInState(_ ask: ObjectIdentifier, of node: Node?) -> Bool {
      guard let node, node.isAlive else { return false }
      // A paused tree shows another state, and holds its steps.
      if node.tree.isPaused { return true }
      if found[ObjectIdentifier(node)] == nil {
        node.pull()
        found[ObjectIdentifier(node)] = Set(
          Self.holds(in: [node.boxedState]).map { ObjectIdentifier($0.ask) })
      }
      return found[ObjectIdentifier(node)]?.contains(ask) == true
    }
    let dropped = holders.filter { key, known in
      known.isShown && !known.ask.hasStopped && known.effects.allSatisfy(\.hasEnded)
        && !known.features.values.contains { isInState(key, of: $0.node) }
    }
    for ask in dropped.values.map(\.ask).sorted(by: { $0.number < $1.number }) {
      ask.endUnanswered()
    }
  }

  /// Parts whose types can hold no answer aren't looked at.
  private static func holds(in values: [Any]) -> [Ask.Hold] {
    var (found, waiting): ([Ask.Hold], [Any]) = ([], values)
    while let value = waiting.popLast() {
      let type = type(of: value)
      guard !(type is AnyClass), SecretTypes.of(type).mayHaveAnswer else { continue }
      if type is any AnyAnswer.Type {
        if let hold = (value as? any AnyAnswer)?.anyHold as? Ask.Hold { found.append(hold) }
      } else if let mirror = Secrecy.unlessRevealing({ Mirror(reflecting: value) }) {
        waiting += mirror.children.map(\.value)
      }
    }
    return found
  }
}
