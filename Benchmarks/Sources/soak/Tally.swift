import Runnel

/// Counts what the soak has done, and ends it at the first fault.
@MainActor
final class Tally: Monitor {
  enum Event: String, CaseIterable {
    case start = "features started"
    case finishedEffect = "effects finished"
    case cancelledEffect = "effects cancelled"
    case failedRequest = "requests failed"
    case screen = "screens shown"
    case sheet = "sheets closed"
    case alert = "alerts answered"
    case signInOrOut = "sign-ins and sign-outs"
    case travel = "moves through time"
    case restoration = "launches from a snapshot"
  }

  private(set) var steps = 0
  private var counts: [Event: Int] = [:]

  subscript(event: Event) -> Int {
    get { counts[event, default: 0] }
    set { counts[event] = newValue }
  }

  func didStep(_ step: Step) {
    steps += 1
    self[.start] += step.started.count
  }

  func didEndEffect(_ effect: EffectInfo, _ outcome: EffectInfo.Outcome) {
    self[outcome == .cancelled ? .cancelledEffect : .finishedEffect] += 1
  }

  func didFault(_ fault: Fault) {
    fail("there was a fault after \(steps) steps.\n\(fault)")
  }
}
