import LikesLogic
import RunnelDebug
import RunnelResources

/// A move in time. It is the recorder's business, so no feature has an action for it.
enum Travel: String {
  case earlier, later, live

  /// The move that a key stands for. In a text field, a bracket is text until travel has begun.
  init?(_ key: Key, isTravelling: Bool, isTyping: Bool) {
    switch key {
    case .character("[") where isTravelling || !isTyping: self = .earlier
    case .character("]") where isTravelling: self = .later
    case .escape where isTravelling: self = .live
    default: return nil
    }
  }

  @MainActor
  func perform(with recorder: Recorder, _ navigator: Navigator) {
    switch self {
    case .earlier: recorder.stepBack()
    case .later: recorder.stepForward()
    case .live: recorder.resume()
    }
    navigator.synchronize()
  }
}

extension Recorder {
  /// Where in time the app is, unless it is live.
  var whereabouts: LocalizedText? {
    position.map { .stepOf($0, steps.upperBound - 1) }
  }
}
