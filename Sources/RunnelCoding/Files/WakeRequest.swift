#if canImport(Darwin) && !os(macOS)
  import Dispatch
  import Foundation

  /// Asks the system not to suspend the process until `end()`.
  ///
  /// iOS and its relatives kill a process that is suspended while it holds a file lock (0xdead10cc).
  final class WakeRequest: @unchecked Sendable {
    /// Whether the system agreed. Only its first answer writes this, before the initializer returns.
    private(set) var isGranted = false
    private let ended = DispatchSemaphore(value: 0)

    init() {
      let (unanswered, answered) = (DispatchSemaphore(value: 0), DispatchSemaphore(value: 0))
      unanswered.signal()
      // The process stays awake while this runs. It is called again if the time runs out.
      ProcessInfo.processInfo.performExpiringActivity(withReason: "Saving state") { isExpired in
        guard unanswered.wait(timeout: .now()) == .success else { return }
        self.isGranted = !isExpired
        answered.signal()
        if !isExpired { self.ended.wait() }
      }
      answered.wait()
    }

    func end() { ended.signal() }
  }
#else
  /// This platform doesn't kill a process for holding a file lock.
  struct WakeRequest {
    let isGranted = true

    func end() {}
  }
#endif
