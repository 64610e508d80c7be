import Runnel

/// A table in which every row has a store and a subscriber.
@MainActor
final class ListWorkloads {
  private let table: Store<Table>
  private let middle: Int
  private var tokens: [SubscriptionToken] = []
  private var changes = 0

  init(rows: Int, monitors: [any Monitor] = []) {
    table = Store(Table(), monitors: monitors)
    middle = rows / 2
    table.send(.load(rows))
    tokens = table.children(\.rows).map { row in
      row.subscribe(\.count) { [unowned self] _ in changes += 1 }
    }
  }

  func sendToRow(_ count: Int) -> Double {
    guard let row = table.child(\.rows, id: middle) else { fatalError("The row is missing.") }
    return timedChanges(count) { row.send(.increment) }
  }

  func sendToCountedRow(_ count: Int) -> Double {
    let token = table.subscribe(\.rows.count) { _ in }
    defer { token.cancel() }
    return sendToRow(count)
  }

  func editFromParent(_ count: Int) -> Double {
    timedChanges(count) { table.send(.edit(middle)) }
  }

  func changeOnlyTheRoot(_ count: Int) -> Double {
    defer { check(table.taps == count) }
    return timed(count) { table.send(.tap) }
  }

  private func timedChanges(_ count: Int, _ change: () -> Void) -> Double {
    changes = 0
    defer { check(changes == count) }
    return timed(count, change)
  }

  static func loadAndRemove(size: Int) -> (load: Double, remove: Double) {
    let table = Store(Table())
    let load = timed(1) { table.send(.load(size)) }
    check(table.child(\.rows, id: size - 1) != nil)
    defer { check(table.child(\.rows, id: size - 1) == nil) }
    return (load, timed(1) { table.send(.removeAll) })
  }

  /// It must run first, since freed memory would be used again without showing.
  static func residentBytesPerRow() -> Double {
    let rows = 100_000
    let before = residentBytes()
    return withExtendedLifetime(ListWorkloads(rows: rows)) {
      Double(residentBytes() - before) / Double(rows)
    }
  }
}
