import Runnel

extension Step.Cause {
  /// The cause's word in logs and recordings.
  var name: String {
    switch self {
    case .start: "start"
    case .action: "action"
    case .update: "update"
    case .emit: "emit"
    case .follow, .catchUp: "follow"
    case .dismissal: "dismissal"
    case .rootDismissal: "rootDismissal"
    case .stop: "stop"
    }
  }

  var action: Any? {
    if case .action(let action) = self { action } else { nil }
  }
}
