/// One call of `ask`, from its send until it has ended and no answer to it is left.
@MainActor
final class Ask {
  /// What every copy of an ``Answer`` refers to. The answer is dropped when its hold is released.
  final class Hold: Sendable {
    let ask: Ask
    /// Whether it is the hold that monitors get, which doesn't keep the asker waiting.
    let isForMonitors: Bool

    init(on ask: Ask, isForMonitors: Bool = false) {
      (self.ask, self.isForMonitors) = (ask, isForMonitors)
    }

    deinit {
      if !isForMonitors { runOnMainActor { [ask] in ask.endUnanswered() } }
    }
  }

  private let site: CallSite
  private var deliver: ((Result<Any, any Error>) -> Void)?
  private var wasAnswered = false

  /// The feature that was asked. A monitor may keep an answer, so this mustn't keep the monitors.
  private var feature: FeatureInstance?
  private weak var node: Node?
  private(set) var hasStopped = false
  /// Orders the asks that end together.
  private(set) var number = 0
  private var stopToken: StopHandlers.Token?
  private var address: UInt = 0

  init(at site: CallSite, deliver: @escaping (Result<Any, any Error>) -> Void) {
    (self.site, self.deliver) = (site, deliver)
  }

  var isWaiting: Bool { deliver != nil }

  /// Makes the ask end with a feature's life, if it hasn't by then.
  func begin(on node: Node, heldBy hold: Hold) {
    guard deliver != nil, feature == nil else { return }
    (self.node, feature) = (node, node.instance)
    guard node.isAlive else { return endUnanswered() }
    (address, number) = (node.scheduler.asks.add(hold), node.scheduler.step.number)
    stopToken = node.onStop { self.endAfterWrites(of: $0) }
  }

  func answer(_ result: Result<Any, any Error>, at answerSite: CallSite) {
    guard exchange(&wasAnswered, with: true) else { return end(result) }
    guard let feature else { return }
    Fault.report(
      .secondAnswer(to: site), in: feature, at: answerSite, to: node?.tree.monitors ?? [])
  }

  func end(_ result: Result<Any, any Error>) {
    guard let deliver = deliver.take() else { return }
    stopToken.take()?.cancel()
    Scheduler.shared.asks.remove(self, at: address)
    deliver(result)
  }

  func endUnanswered() {
    guard deliver != nil else { return }
    let error = UnansweredError(
      reason: hasStopped || node?.isAlive == false ? .stopped : .dropped,
      feature: feature.map { "\($0.type)" } ?? "The feature", site: site)
    end(.failure(error))
  }

  /// A write may hold the answer, or read it from the state. So may a step that is still queued.
  private func endAfterWrites(of stopped: Node) {
    hasStopped = true
    stopped.scheduler.enqueue(
      Job(stopped, at: site, kind: .control) { [self] in
        let writes = Turn.after(stopped.subtree.flatMap { $0.effects?.live ?? [] }.map(\.turn))
        if writes.isOver { endUnanswered() } else { writes.onOver = endUnanswered }
      })
  }
}
