import Runnel
import RunnelPersistence

/// Tells Kotlin of one root's snapshot problems. It outlives the store, whose last save may fail.
@MainActor
final class ProblemListener {
  /// Kotlin's number for its `onProblem`, or 0 if problems are to be faults.
  private let id: Int
  private let feature: Any.Type

  init(id: Int, feature: Any.Type) {
    self.id = id
    self.feature = feature
  }

  deinit {
    guard id != 0 else { return }
    runOnMainActor { [id] in Bridge.shared.post(.problem, id) { $0.write(false) } }
  }

  func report(_ problem: SnapshotProblem) {
    guard id != 0 else {
      return Bridge.shared.post(.fault, 0) { $0.write("Fault in \(feature): \(problem)") }
    }
    Bridge.shared.post(.problem, id) { writer in
      writer.write(true)
      writer.write(tag: Self.number(of: problem.kind))
      writer.write(problem.description)
      writer.write(problem.keptAt)
    }
  }

  /// The position of a kind in Kotlin's enum.
  private static func number(of kind: SnapshotProblem.Kind) -> Int {
    switch kind {
    case .unreadable: 0
    case .damaged: 1
    case .overLimit: 2
    case .newerVersion: 3
    case .migrationFailed: 4
    case .incompatible: 5
    case .missingDefault: 6
    case .droppedProperties: 7
    case .replaced: 8
    case .notSaved: 9
    case .changedNumbers: 10
    case .unchecked: 11
    case .skippedMigrations: 12
    case .unsavedSecret: 13
    }
  }
}
