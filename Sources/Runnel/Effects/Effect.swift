/// One run of asynchronous work, from the step that asks for it until its task returns.
@MainActor
final class Effect {
  typealias Work = @MainActor (Effect) async throws -> Void

  enum Kind {
    case ordinary
    /// It reads a sequence, and is meant to last as long as its feature.
    case feed
    case detached
  }

  private enum Phase { case waiting, running, ended }

  let kind: Kind
  let node: Node
  let id: AnyHashable?
  let site: CallSite
  let group: GroupState
  /// The number of the step that started it.
  let step = CurrentStep.number
  /// Made only in a tree that has monitors.
  private(set) var info: EffectInfo?

  private(set) var isCancelled = false
  var hasDismissed = false
  /// Whether the effect may still act on its feature.
  var isLive: Bool { phase == .running && !isCancelled && !hasDismissed }
  var hasEnded: Bool { phase == .ended }
  var isWaiting: Bool { phase == .waiting }

  /// The effect's positions in its node's and its group's ``EffectSet``.
  var positions: (inNode: Int?, inGroup: Int?)
  var lane: EffectTable.Lane?

  private var phase = Phase.waiting
  private var work: Work?
  private var task: Task<Void, Never>?

  init(_ kind: Kind, node: Node, id: AnyHashable?, site: CallSite, group: GroupState) {
    self.kind = kind
    self.node = node
    self.id = id
    self.site = site
    self.group = group
  }

  // MARK: Beginning

  func begin(policy: EffectPolicy, _ work: @escaping Work) {
    guard node.isAlive, !group.isCancelled else { return }
    let table = node.effects ?? EffectTable()
    node.effects = table
    guard table.admit(self, policy: policy) else { return }
    group.effects.insert(self)
    prepare(table.delay(work, of: self, by: policy))
    if let lane, case .queue = policy { lane.enqueue(self) } else { launch() }
  }

  /// Begins an effect that is in neither its node's set nor its group's, so nothing cancels it.
  func beginDetached(_ work: @escaping Work) {
    prepare(work)
    launch()
  }

  private func prepare(_ work: @escaping Work) {
    self.work = work
    group.retainWork()
    guard !node.monitors.isEmpty else { return }
    let info = EffectInfo(feature: node.instance, name: id, site: site, isFeed: kind == .feed)
    self.info = info
    StepLoop.notify(node.monitors) { $0.didStartEffect(info) }
  }

  func launch() {
    phase = .running
    lane?.didLaunch()
    if let harness = node.harness {
      task = harness.spawn { await self.run() }
    } else {
      task = Task { await self.run() }
    }
  }

  private func run() async {
    var failure: (any Error)?
    do {
      if !isCancelled { try await work?(self) }
    } catch {
      failure = error
    }
    if Excursion.of(node) == nil { return StepLoop.withSendsDeferred { didReturn(failure) } }
    // Its results are being held, and a step that is held before them may yet cancel it.
    StepLoop.enqueue(Job(node, at: site, kind: .ending) { [failure] in self.didReturn(failure) })
  }

  // MARK: Ending

  private func didReturn(_ failure: (any Error)?) {
    if !isCancelled {
      if let failure, !(failure is CancellationError) {
        node.report(.uncaught(failure, in: kind), at: site)
      }
      retire(failure == nil ? .finished : .failed)
    }
    end()
  }

  /// Cancels the effect. From now on it changes nothing, though its task may take a while to return.
  func cancel() {
    guard !isCancelled, !hasEnded else { return }
    isCancelled = true
    retire(.cancelled)
    if isWaiting { end() } else { task?.cancel() }
  }

  /// Takes the effect out of the sets of live effects.
  private func retire(_ outcome: EffectInfo.Outcome) {
    node.effects?.remove(self)
    group.effects.remove(self)
    if let info { StepLoop.notify(node.monitors) { $0.didEndEffect(info, outcome) } }
  }

  private func end() {
    let wasRunning = phase == .running
    phase = .ended
    work = nil
    task = nil
    if let lane = lane.take() { node.effects?.leave(lane, wasRunning: wasRunning) }
    group.releaseWork()
  }
}

/// A set of effects that needs no hashing, because each effect remembers its position.
@MainActor
struct EffectSet {
  enum Owner { case node, group }

  private(set) var members: [Effect] = []
  private let owner: Owner

  init(of owner: Owner) {
    self.owner = owner
  }

  mutating func insert(_ effect: Effect) {
    setPosition(members.count, of: effect)
    members.append(effect)
  }

  mutating func remove(_ effect: Effect) {
    guard let position = owner == .node ? effect.positions.inNode : effect.positions.inGroup else {
      return
    }
    let last = members.removeLast()
    if last !== effect {
      members[position] = last
      setPosition(position, of: last)
    }
    setPosition(nil, of: effect)
  }

  private func setPosition(_ position: Int?, of effect: Effect) {
    switch owner {
    case .node: effect.positions.inNode = position
    case .group: effect.positions.inGroup = position
    }
  }
}
