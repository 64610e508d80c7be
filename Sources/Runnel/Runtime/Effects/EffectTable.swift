/// The effects of one instance of a feature, and the rules between them.
@MainActor
final class EffectTable {
  @exclusivity(unchecked) private var set = EffectSet(of: .node)
  private(set) var lanes: [AnyHashable: Lane] = [:]
  private var throttles: [AnyHashable: Throttle] = [:]
  /// Effects that were cancelled with their waiting task, and that may still act.
  @exclusivity(unchecked) private(set) var interrupted: [Effect] = []
  /// It is over when all the feature's writes so far have ended.
  private(set) var allWrites: Turn?

  /// The effects that are running or waiting, and that haven't been silenced.
  var live: [Effect] { self.set.members }
  var hasWrites: Bool { allWrites?.isOver == false }

  func isRunning(_ id: AnyHashable) -> Bool { lanes[id]?.isRunning == true }

  func insert(_ effect: Effect) {
    set.insert(effect)
  }

  func remove(_ effect: Effect) {
    set.remove(effect)
  }

  /// Applies a new effect's policy, and returns `false` if the policy drops it.
  func admit(_ effect: Effect, id: AnyHashable?, policy: EffectPolicy) -> Bool {
    if let lane = id.flatMap({ lanes[$0] }), !lane.makeRoom(by: policy) {
      // Whoever waits for the dropped effect waits for the one that is doing its job.
      lane.holdUntilIdle(effect.group)
      return false
    }
    if !interrupted.isEmpty { silenceInterrupted(before: effect, id: id) }
    guard let id else { return true }

    let lane = lanes[id] ?? Lane(id: id)
    effect.lane = lane
    switch policy.rule {
    case .restart, .skip, .queue(after: nil):
      break
    case .queue(after: let pause?), .debounce(let pause):
      effect.isReplaceable = policy.isWrite
      effect.pause = { try await $0.sleep(for: pause) }
    case .throttle(let interval):
      throttles.sweepIfFull(isSpent: \.isIdle)
      let throttle = throttles[id] ?? Throttle()
      throttles[id] = throttle
      throttle.pace(effect, every: interval)
    }
    lanes[id] = lane
    lane.add(effect, taking: effect.makeTurn())
    return true
  }

  func addWrite(_ turn: Turn) {
    allWrites = .after([allWrites, turn])
  }

  /// Notes that one of a lane's effects has ended.
  func leave(_ lane: Lane) {
    lane.effectDidEnd()
    if lane.count == 0, lanes[lane.id] === lane { lanes[lane.id] = nil }
  }

  // MARK: Cancelling

  func cancel(id: AnyHashable) {
    lanes[id]?.cancelAll()
    for effect in interrupted where effect.lane?.id == id { effect.cancel() }
  }

  /// Cancels effects because the task that waited for them was cancelled. Each may still tidy up,
  /// unless a newer effect has taken over from it.
  func interrupt(_ effects: [Effect]) {
    var newestSteps: [Line: Int] = [:]
    for effect in live {
      for line in Line.all(of: effect) {
        newestSteps[line] = max(effect.step, newestSteps[line] ?? 0)
      }
    }
    for effect in effects {
      if Line.all(of: effect).contains(where: { newestSteps[$0] ?? 0 > effect.step }) {
        effect.cancel()
      } else {
        interrupt(effect)
      }
    }
  }

  func interrupt(_ effect: Effect) {
    interrupted.append(effect)
    effect.interrupt()
  }

  private func silenceInterrupted(before newer: Effect, id: AnyHashable?) {
    for effect in interrupted where effect.step < newer.step {
      if effect.site == newer.site || id != nil && effect.lane?.id == id { effect.cancel() }
    }
    interrupted.removeAll { $0.isSilenced || $0.hasEnded }
  }

  /// Lets go of the interrupted effects once none of them can act.
  func forgetEndedInterruptions() {
    while let last = interrupted.last, last.isSilenced || last.hasEnded { interrupted.removeLast() }
  }

  /// What makes one effect the successor of another: its id, or the line of code that started it.
  enum Line: Hashable {
    case id(AnyHashable)
    case code(CallSite)

    @MainActor
    fileprivate static func all(of effect: Effect) -> [Line] {
      [.code(effect.site)] + (effect.lane.map { [.id($0.id)] } ?? [])
    }
  }
}

extension Node {
  final func makeEffectTable() -> EffectTable {
    if let effects { return effects }
    let created = EffectTable()
    effects = created
    return created
  }
}
