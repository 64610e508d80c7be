import Runnel
import RunnelReflection

/// A monitor that prints each step, with what it changed, and each fault.
///
/// ```swift
/// let store = Store(App(), monitors: [LogMonitor()])
/// ```
///
/// ```
/// App.rows[3] #7: .liked
///   isLiked: false → true
///   output .toast("Saved")
/// ```
///
/// The number after the path tells apart two features that have been in one place.
@MainActor
public struct LogMonitor: Monitor {
  /// A step that changes or starts more than this gets a count of the rest.
  private static let lineLimit = 20

  private let isShown: (Step) -> Bool
  private let write: (String) -> Void
  private let lens = MirrorLens()

  /// Creates a log.
  ///
  /// ```swift
  /// LogMonitor(where: { $0.feature.type == Search.self }) { logger.debug("\($0)") }
  /// ```
  ///
  /// - Parameters:
  ///   - isShown: Chooses the steps to show. Faults are always shown.
  ///   - write: Takes the lines of one step or fault, as one string.
  public init(
    where isShown: @escaping (Step) -> Bool, write: @escaping (String) -> Void = { print($0) }
  ) {
    self.isShown = isShown
    self.write = write
  }

  /// Creates a log of every step.
  ///
  /// - Parameter write: Takes the lines of one step or fault, as one string.
  public init(write: @escaping (String) -> Void = { print($0) }) {
    self.init(where: { _ in true }, write: write)
  }

  /// Writes the step, if it is one to show.
  public func didStep(_ step: Step) {
    lens.secrets.using(step.veil) { log(step) }
  }

  private func log(_ step: Step) {
    // Even a step that isn't shown may bring a secret that a later one carries.
    let changes = (try? lens.changesLearningSecrets(in: step)) ?? []
    guard isShown(step) else { return }
    let text = lens.secrets.text(of:)
    let details =
      step.mutations.map { "mutation \(text($0))" }
      + limited(changes, "changes") { $1.line(at: $0, describing: lens.secrets.text(ofState:)) }
      + limited(step.stopped, "stopped") { "stopped \(name(of: $0))" }
      + limited(step.started, "started") { "started \(name(of: $0))" }
      + step.outputs.map { "output \(text($0.value))" }
    let heading = "\(name(of: step.feature)): \(cause(of: step))"
    write(([heading] + details).joined(separator: "\n  "))
  }

  /// Writes the fault.
  public func didFault(_ fault: Fault) {
    write(fault.description)
  }

  private func name(of feature: FeatureInstance) -> String {
    "\(feature.path) #\(feature.id)"
  }

  private func cause(of step: Step) -> String {
    let cause =
      step.cause.action.map(lens.secrets.text(of:)) ?? step.cause.name
    guard let effect = step.effect else { return cause }
    return "\(cause), from effect "
      + (effect.name.map { lens.secrets.text(of: $0.base) } ?? "at \(effect.site)")
  }

  private func limited<Item>(_ items: [Item], _ noun: String, line: (Item) -> String) -> [String] {
    let rest = items.count - Self.lineLimit
    return items.prefix(Self.lineLimit).map(line) + (rest > 0 ? ["and \(rest) more \(noun)"] : [])
  }
}
