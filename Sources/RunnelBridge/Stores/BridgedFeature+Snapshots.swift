import Runnel
import RunnelPersistence

extension BridgedFeature {
  /// Generated Kotlin asks for snapshots only of features that pass this.
  @MainActor func codable() throws -> any BridgedFeature & Codable {
    guard let codable = self as? any BridgedFeature & Codable else {
      throw Refusal(reason: "\(Self.self) isn't Codable, so it has no snapshots.")
    }
    return codable
  }
}

extension BridgedFeature where Self: Codable {
  @MainActor func snapshot() throws -> [UInt8] {
    try SnapshotCoder().snapshot(of: self)
  }

  /// A root that begins where it was last saved in a file, and saves itself there.
  @MainActor func store(
    savedAt path: String, monitors: [any Monitor], services: (inout Services) -> Void,
    listener: ProblemListener
  ) -> any BridgedStore {
    Store(
      self, savedIn: FileStorage(path: path), monitors: monitors,
      services: services, onProblem: { listener.report($0) })
  }

  /// The state in a snapshot, or this one if that can't be restored.
  @MainActor func restored(from snapshot: [UInt8], report: (SnapshotProblem) -> Void) -> Self {
    do {
      let restored = try SnapshotCoder().restore(snapshot, initial: self)
      restored.problems.forEach(report)
      return restored.value
    } catch {
      report(error)
      return self
    }
  }
}
