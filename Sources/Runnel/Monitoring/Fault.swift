/// A misuse of the library, or an error that an effect didn't catch.
///
/// A fault goes to the monitors, and fails a test store. A debug build prints it. A release build writes
/// it to the system's log, without the ids of rows or the text of an error. The app goes on.
public struct Fault: CustomStringConvertible {
  /// The feature that it concerns.
  public let feature: FeatureInstance
  /// The call that led to it.
  public let site: CallSite
  /// What went wrong.
  public let cause: String
  /// What to do about it.
  public let fix: String
  /// The error, if an effect threw one.
  public let error: (any Error)?

  /// The feature, the call site, the cause and the fix.
  public var description: String { text(path: feature.path, cause: cause) }

  func text(path: String, cause: String) -> String {
    let name = String(describing: feature.type)
    let place = feature.parent == nil ? name : "\(name) (\(path))"
    return "Fault in \(place) at \(site): \(cause) \(fix)"
  }
}
