import Runnel
import RunnelDebug

extension Options {
  /// The monitors that `--log` and `--record` ask for.
  @MainActor
  func makeMonitors(notices: Notices) throws(RecordingError) -> [any Monitor] {
    var monitors: [any Monitor] = logs ? [LogMonitor { Console.writeError($0 + "\n") }] : []
    if let recordingPath {
      monitors.append(try RecordingFile(path: recordingPath, onError: notices.post))
    }
    return monitors
  }
}
