import Runnel
import RunnelDebug

/// The monitors that Kotlin has turned on, for the stores that start afterwards.
@MainActor
final class BridgeMonitors {
  enum Move: Int { case keep, look, jump, back, forward, resume }

  private var recording: RecordingFile?
  private var inspector: Inspector?
  private var ownRecorder: Recorder?
  /// With an inspector, Kotlin and the page travel through the same events.
  private var recorder: Recorder? { inspector?.recorder ?? ownRecorder }
  var isLogging = false
  private lazy var log = LogMonitor(
    where: { [unowned self] _ in isLogging },
    write: { lines in Bridge.shared.post(.log, 0) { $0.write(lines) } })

  /// The monitors for a root that starts now.
  var active: [any Monitor] {
    let monitors: [(any Monitor)?] = [
      recording, inspector, inspector == nil ? ownRecorder : nil, isLogging ? log : nil,
      FaultRelay(),
    ]
    return monitors.compactMap { $0 }
  }

  func record(to path: String?) throws {
    recording = try path.map {
      try RecordingFile(path: $0) { error in
        Bridge.shared.post(.fault, 0) { $0.write("The recording has ended: \(error)") }
      }
    }
  }

  func inspect(at address: String?, connectsInRelease: Bool) throws {
    inspector = try address.map {
      try Inspector(address: $0, connectsInRelease: connectsInRelease) { error in
        Bridge.shared.post(.fault, 0) { $0.write("\(error)") }
      }
    }
  }

  /// - Parameter number: The number of events to keep, or of the step to jump to.
  func travel(_ move: Move, _ number: Int, answering result: BridgeWriter) {
    switch move {
    case .keep:
      recorder?.resume()
      ownRecorder = number > 0 ? Recorder(limit: number) : nil
    case .look: break
    case .jump: recorder?.jump(to: number)
    case .back: recorder?.stepBack()
    case .forward: recorder?.stepForward()
    case .resume: recorder?.resume()
    }
    result.write(recorder?.position)
    result.write(recorder?.steps.lowerBound ?? 0)
    result.write(recorder?.steps.upperBound ?? 0)
  }
}

private final class FaultRelay: FaultMonitor {
  func didFault(_ fault: Fault) {
    // The 1 says that the fault is in the system's log already.
    Bridge.shared.post(.fault, 1) { $0.write(fault.description) }
  }
}
