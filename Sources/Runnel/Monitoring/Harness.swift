/// A monitor that also has a say in how its tree runs. It must be the tree's first monitor.
@MainActor
package protocol Harness: Monitor {
  /// Whether features' `start`, `update` and `stop` are called.
  var runsLogic: Bool { get }

  /// Starts the task of an effect.
  func spawn(_ work: @escaping @MainActor () async -> Void) -> Task<Void, Never>
}

extension Node {
  final var harness: (any Harness)? { monitors.isEmpty ? nil : monitors[0] as? any Harness }
  final var runsLogic: Bool { monitors.isEmpty || harness?.runsLogic != false }
}
