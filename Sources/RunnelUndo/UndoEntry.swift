import Runnel

/// What one send registered. It stays the same object as it is undone and redone.
@MainActor
package final class UndoEntry {
  /// What makes two registrations part of one run: the feature, and the id that it gave.
  struct Run: Hashable {
    let feature: ObjectIdentifier
    let id: AnyHashable
  }

  private struct Part {
    let name: String
    let action: KeptAction
    let stopWatching: @MainActor () -> Void
  }

  /// The number of the step that first registered in it.
  let step = StepLoop.stepNumber
  /// By the order in which they were registered.
  private var parts: [Int: Part] = [:]
  private var count = 0
  /// The runs that it can absorb. It is `nil` once it has a part that is in none, or has been ended.
  var runs: Set<Run>? = []
  /// Grows each time that its parts are taken, so that a send can tell that it comes too late.
  private(set) var generation = 0
  /// Whether the undo or redo that is to fill it still has work running.
  var isAwaited = false

  var isEmpty: Bool { parts.isEmpty }
  package var name: String? { parts.min { $0.key < $1.key }?.value.name }

  /// Adds an action, which goes when its feature stops. `onLoss` is called then.
  func add(
    _ action: KeptAction, named name: String, by caller: Caller, onLoss: @escaping () -> Void
  ) {
    count += 1
    let stopWatching = caller.onStop { [weak self, count] in
      self?.parts[count] = nil
      onLoss()
    }
    parts[count] = Part(name: name, action: action, stopWatching: stopWatching)
  }

  /// Empties the entry, and returns its actions with the newest first.
  @discardableResult
  func takeActions() -> [KeptAction] {
    let taken = parts.sorted { $0.key > $1.key }.map(\.value)
    (parts, runs, isAwaited) = ([:], nil, false)
    generation += 1
    for part in taken { part.stopWatching() }
    return taken.map(\.action)
  }

  deinit {
    guard !parts.isEmpty else { return }
    runOnMainActor { [parts] in for part in parts.values { part.stopWatching() } }
  }
}
