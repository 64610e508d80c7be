import Runnel

extension SnapshotProblem: LoggableError {
  /// The description can quote saved values, keys and file paths, so the log gets only the kind.
  package var causeWithoutValues: String {
    "Saving or restoring the state had a problem of the kind `\(kind)`."
  }
}
