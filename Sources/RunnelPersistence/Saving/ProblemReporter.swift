package typealias ProblemHandler = @MainActor (SnapshotProblem) -> Void

/// Tells the app of one tree's problems: through its handler, or else as faults.
@MainActor
final class ProblemReporter {
  var handler: ProblemHandler?
  private let fault: @MainActor (any Error, _ fix: String) -> Void

  init(handler: ProblemHandler?, fault: @escaping @MainActor (any Error, String) -> Void) {
    (self.handler, self.fault) = (handler, fault)
  }

  func report(_ problem: SnapshotProblem) {
    if let handler {
      handler(problem)
    } else {
      fault(problem, "To handle this, pass `onProblem:`.")
    }
  }

  /// Reports what the app's developer must change, which no handler can.
  func reportMisuse(_ problem: SnapshotProblem) {
    fault(SnapshotProblem(problem.kind, problem.cause), problem.fix ?? "")
  }

  /// Releases the handler once a task has ended. The handler may hold the store, which holds this.
  func letGo(after task: Task<some Sendable, Never>?) {
    Task {
      _ = await task?.value
      // A later `saveNow()` has its result to tell of a failure.
      if handler != nil { handler = { _ in } }
    }
  }
}
