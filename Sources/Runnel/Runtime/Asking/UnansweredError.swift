/// What `ask` throws when its answer can no longer come.
public struct UnansweredError: Error, Equatable, CustomStringConvertible {
  /// Why there is no answer.
  public enum Reason: Sendable {
    /// The feature let go of the answer, and called neither `succeed` nor `fail`.
    case dropped
    /// The feature stopped first.
    case stopped
  }

  /// Why there is no answer.
  public let reason: Reason
  let feature: String
  let site: CallSite

  /// The feature, the call of `ask`, the cause and the fix.
  public var description: String {
    switch reason {
    case .dropped:
      "\(feature) dropped the answer to the `ask` at \(site). Call `succeed` or `fail` on every "
        + "path. An effect that is cancelled or skipped drops the answers that it holds."
    case .stopped:
      "\(feature) stopped before it answered the `ask` at \(site)."
    }
  }
}

extension UnansweredError: LoggableError {
  package var causeWithoutValues: String { description }
}

extension FaultMessage {
  static func secondAnswer(to site: CallSite) -> FaultMessage {
    FaultMessage(
      cause: "The `ask` at \(site) was answered a second time, and that answer was ignored.",
      fix: "Call `succeed` or `fail` once. If the state keeps the answer, take it out as you do.")
  }
}
