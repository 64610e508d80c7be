import Observation
import Runnel

@MainActor
final class Log<Entry> {
  private(set) var entries: [Entry] = []
  /// Keeps whatever feeds the log going.
  var token: SubscriptionToken?

  func add(_ entry: Entry) {
    entries.append(entry)
  }

  /// Returns the entries since the last call.
  func take() -> [Entry] {
    defer { entries = [] }
    return entries
  }
}

extension Store {
  /// Subscribes for as long as the log is kept.
  func record<Value: Equatable>(_ keyPath: KeyPath<F, Value>) -> Log<Value> {
    let log = Log<Value>()
    log.token = subscribe(keyPath) { [weak log] in log?.add($0) }
    return log
  }

  /// Listens for as long as the log is kept.
  func recordOutputs() -> Log<F.Output> {
    let log = Log<F.Output>()
    log.token = onOutput { [weak log] in log?.add($0) }
    return log
  }
}

/// Tracks reads as a SwiftUI view does, and reads again each time that it is asked if it woke.
@MainActor
final class Reader {
  private let read: @MainActor () -> Void
  private var isAwake = false

  init(_ read: @escaping @MainActor () -> Void) {
    self.read = read
    track()
  }

  /// Whether the reader was woken since the last call.
  func woke() -> Bool {
    guard isAwake else { return false }
    isAwake = false
    track()
    return true
  }

  private func track() {
    withObservationTracking {
      read()
    } onChange: { [weak self] in
      MainActor.assumeIsolated { self?.isAwake = true }
    }
  }
}

@MainActor
final class SpyMonitor: Monitor {
  var steps: [Step] = []
  private(set) var startedEffects: [EffectInfo] = []
  private(set) var endedEffects: [(effect: EffectInfo, outcome: EffectInfo.Outcome)] = []
  private(set) var faults: [Fault] = []
  var onStep: ((Step) -> Void)?
  /// A step holds its action, so one that captures the spy's owner would be a cycle.
  var keepsSteps = true

  var liveEffectCount: Int { startedEffects.count - endedEffects.count }
  var outcomes: [EffectInfo.Outcome] { endedEffects.map(\.outcome) }

  func didStep(_ step: Step) {
    if keepsSteps { steps.append(step) }
    onStep?(step)
  }

  func didStartEffect(_ effect: EffectInfo) {
    startedEffects.append(effect)
  }

  func didEndEffect(_ effect: EffectInfo, _ outcome: EffectInfo.Outcome) {
    endedEffects.append((effect, outcome))
  }

  func didFault(_ fault: Fault) {
    faults.append(fault)
  }
}

/// Puts a store on the monitored path, and keeps nothing.
struct SilentMonitor: Monitor {}

struct Mishap: Error, Equatable {}
