import Runnel

/// An event, with what a recording or time travel needs besides.
@MainActor
struct Entry {
  let event: Recorder.Event
  let time = ContinuousClock.now
  /// For a step, the state of its whole tree afterwards. It shares its storage with the live one.
  let rootState: (any Feature)?

  init(_ event: Recorder.Event) {
    self.event = event
    rootState = event.step?.feature.root.rootState
  }
}

/// How a tree stood before some step.
struct Baseline {
  let root: FeatureInstance
  var state: any Feature
  /// By id.
  var living: [Int: FeatureInstance] = [:]

  /// The origin of a tree whose first step this is.
  init?(before step: Step) {
    guard step.feature.parent == nil else { return nil }
    root = step.feature
    state = step.before
  }
}

/// The latest entries, and how things stood before the oldest of them.
@MainActor
struct History {
  private let limit: Int
  private var ring: [Entry] = []
  private var oldest = 0

  /// The numbers of the steps that are kept.
  private(set) var steps = 0..<0
  /// By the id of the root.
  private(set) var origins: [Int: Baseline] = [:]
  /// The effects that were running, by id.
  private(set) var earlierEffects: [Int: EffectInfo] = [:]

  init(limit: Int) {
    self.limit = limit
  }

  var entries: [Entry] { Array(ring[oldest...] + ring[..<oldest]) }

  mutating func append(_ entry: Entry) {
    if let step = entry.event.step {
      steps = steps.lowerBound..<steps.upperBound + 1
      if origins[step.feature.id] == nil { origins[step.feature.id] = Baseline(before: step) }
    }
    guard ring.count == limit else { return ring.append(entry) }
    forget(ring[oldest])
    ring[oldest] = entry
    oldest = (oldest + 1) % limit
  }

  private mutating func forget(_ entry: Entry) {
    switch entry.event {
    case .step(let step):
      steps.removeFirst()
      let root = step.feature.root.id
      if case .stop = step.cause {
        origins[root] = nil
        return
      }
      if let state = entry.rootState { origins[root]?.state = state }
      for feature in step.started { origins[root]?.living[feature.id] = feature }
      for feature in step.stopped { origins[root]?.living[feature.id] = nil }
    case .effectStart(let effect): earlierEffects[effect.id] = effect
    case .effectEnd(let effect, _): earlierEffects[effect.id] = nil
    case .fault: break
    }
  }

  /// The state of each tree after a step. One that began later has its first state.
  func states(afterStep number: Int) -> [(root: FeatureInstance, state: any Feature)] {
    var origins = origins
    for entry in entries.filter({ $0.event.step != nil }).prefix(number - steps.lowerBound + 1) {
      if let step = entry.event.step, let state = entry.rootState {
        origins[step.feature.root.id]?.state = state
      }
    }
    return origins.values.sorted { $0.root.id < $1.root.id }.map { ($0.root, $0.state) }
  }
}
