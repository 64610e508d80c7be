import Runnel
import RunnelPersistence

/// A feature that has snapshots. In this module its conformances belong to the main actor.
public struct Journal: Feature, Codable {
  public var lines: [String] = []
  public var starts = 0

  public init() {}

  public enum Action { case write(String) }

  public mutating func start(_ context: Context) {
    starts += 1
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .write(let line): lines.append(line)
    }
  }
}

extension Journal: Migratable {
  public static var migrations: [Migration] {
    [{ state in state["lines"] = [state.removeValue(forKey: "line")] }]
  }
}
