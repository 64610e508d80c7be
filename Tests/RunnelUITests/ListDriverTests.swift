import Runnel
import RunnelUI
import Testing

private struct Row: Feature, Identifiable {
  let id: Int
  var section = 0
  var value = 0

  mutating func update(_ change: (inout Row) -> Void, _ context: Context) { change(&self) }
}

private struct Table: Feature {
  var rows: IdentifiedList<Row> = []

  typealias Action = @MainActor (inout Table, Context) -> Void

  static var children: Children<Self> { Child(\.rows) }

  mutating func update(_ action: Action, _ context: Context) { action(&self, context) }
}

/// Plain arrays that take a batch as UIKit does, asking the data source only for what is new.
@MainActor
private final class ArrayView {
  let store = Store(Table())
  var sections: [[Row]] = []
  var batches: [ListChanges] = []
  private var driver: ListDriver<Row, Int>?

  init() {
    driver = ListDriver(
      rows: { [store] in store.rows }, section: \.section,
      apply: { [unowned self] changes, commit in
        commit()
        if let driver { apply(changes, from: driver) }
      })
  }

  func show(_ rows: [Row]) async {
    store.send { table, _ in table.rows = IdentifiedList(rows) }
    await nextTurn()
  }

  func edit(_ change: @escaping (inout IdentifiedList<Row>) -> Void) async {
    store.send { table, _ in change(&table.rows) }
    await nextTurn()
  }

  var matchesState: Bool {
    var order: [Int] = []
    for row in store.rows where !order.contains(row.section) { order.append(row.section) }
    return sections == order.map { section in store.rows.filter { $0.section == section } }
  }

  private func apply(_ changes: ListChanges, from source: ListDriver<Row, Int>) {
    batches.append(changes)
    let departures = changes.deletedRows + changes.movedRows.map(\.from)
    let arrivals =
      changes.movedRows.map { ($0.to, sections[$0.from.section][$0.from.row]) }
      + changes.insertedRows.map { ($0, source[$0]) }
    #expect(Set(departures).count == departures.count)
    #expect(!departures.contains { changes.deletedSections.contains($0.section) })
    #expect(!arrivals.contains { changes.insertedSections.contains($0.0.section) })

    for position in departures.sorted(by: { $0.row > $1.row }) {
      sections[position.section].remove(at: position.row)
    }
    for index in changes.deletedSections.sorted(by: >) { sections.remove(at: index) }
    for index in changes.insertedSections.sorted() {
      let rows = source.layout.sections[index].rows.indices
      sections.insert(rows.map { source[RowPosition(section: index, row: $0)] }, at: index)
    }
    for (position, row) in arrivals.sorted(by: { $0.0.row < $1.0.row }) {
      sections[position.section].insert(row, at: position.row)
    }
    for position in changes.reloadedRows {
      sections[position.section][position.row] = source[position]
    }
  }
}

@MainActor
struct ListDriverTests {
  /// Every list of distinct ids below `ids`, with each row in every variant.
  private func lists(ids: Int, variants: [(section: Int, value: Int)], after start: [Row] = [])
    -> [[Row]]
  {
    let unused = (0..<ids).filter { id in !start.contains { $0.id == id } }
    return [start]
      + unused.flatMap { id in
        variants.flatMap {
          lists(
            ids: ids, variants: variants,
            after: start + [Row(id: id, section: $0.section, value: $0.value)])
        }
      }
  }

  @Test(arguments: [
    (repeats(3, long: 4), [(0, 0)]), (repeats(2, long: 3), [(0, 0), (1, 0)]),
    (2, [(0, 0), (0, 1), (1, 0), (2, 1)]),
  ])
  func changesTurnEverySmallListIntoEveryOther(ids: Int, variants: [(Int, Int)]) async throws {
    let view = ArrayView()
    let all = lists(ids: ids, variants: variants)
    for (index, old) in all.enumerated() {
      // Going there and back covers both directions.
      for new in all[index...] {
        for rows in [old, new, old] {
          await view.show(rows)
          try #require(view.matchesState, "between \(old) and \(new)")
        }
      }
    }
  }

  @Test(arguments: 1...3 as ClosedRange<UInt64>)
  func changesFollowRandomEditsOfALargeList(seed: UInt64) async throws {
    var random = Random(state: seed)
    let view = ArrayView()
    await view.show((0..<1000).map { Row(id: $0, section: $0 / 150) })
    for round in 0..<40 {
      var rows = view.store.rows
      for _ in 0...random.below(round.isMultiple(of: 2) ? 2 : 60) {
        let (here, there) = (random.below(rows.count), random.below(rows.count))
        switch random.below(6) {
        case 0: rows.insert(Row(id: random.below(2000), section: random.below(9)), at: here)
        case 1: rows.remove(at: here)
        case 2: rows.move(fromOffsets: [here], toOffset: there > here ? there + 1 : there)
        case 3: rows[here].section = random.below(9)
        default: rows[here].value += 1
        }
      }
      if round == 20 { rows.reverse() }
      await view.edit { [rows] in $0 = rows }
      try #require(view.matchesState, "round \(round)")
    }
  }

  @Test func oneChangeIsOneOperationAndABurstIsOneBatch() async {
    let view = ArrayView()
    await view.show((0..<1000).map { Row(id: $0) })
    view.batches = []
    await view.edit { $0[id: 500]?.value = 1 }
    await view.edit { $0[id: 500]?.value = 1 }
    await view.edit { $0.move(fromOffsets: [0], toOffset: 1000) }
    view.store.send { table, _ in table.rows.remove(id: 1) }
    await view.edit { $0.append(Row(id: -1)) }
    #expect(
      view.batches.map {
        [$0.reloadedRows.count, $0.movedRows.count, $0.deletedRows.count, $0.insertedRows.count]
      }
        == [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 1]])
  }

  @Test func anEditOfOneRowInTenThousandLooksAtNoOther() async {
    let store = Store(Table(rows: IdentifiedList((0..<10_000).map { Row(id: $0) })))
    var looks: Set<Int> = []
    var reloads = 0
    let driver = ListDriver<Row, Int> {
      store.rows
    } section: { row in
      looks.insert(row.id)
      return row.section
    } apply: { changes, commit in
      reloads += changes.reloadedRows.count
      commit()
    }
    defer { withExtendedLifetime(driver) {} }
    looks = []

    store.send { table, _ in table.rows[id: 5000]?.value = 1 }
    await nextTurn()

    #expect(looks == [5000] && reloads == 1)
  }

  @Test func aFeatureRowIsReloadedOnlyWhenItsStoreIsReplacedAndMovesWithItsSection() async {
    let store = Store(Table(rows: [Row(id: 1), Row(id: 2), Row(id: 3, section: 1)]))
    var batches: [ListChanges] = []
    let driver = ListDriver(
      store, \.rows, section: { $0.section },
      apply: { changes, commit in
        batches.append(changes)
        commit()
      })
    store.child(\.rows, id: 1)?.send { $0.value = 1 }
    await nextTurn()
    #expect(batches == [])

    store.send { $1.restart(\.rows, id: 1) }
    await nextTurn()
    #expect(batches.map(\.reloadedRows) == [[RowPosition(section: 0, row: 0)]])
    #expect(driver[RowPosition(section: 0, row: 0)].store === store.child(\.rows, id: 1))

    store.child(\.rows, id: 2)?.send { $0.section = 1 }
    await nextTurn()
    #expect(driver.layout.sections.map(\.rows) == [[1], [2, 3]])
  }

  @Test func untilTheViewIsToldADeletedRowKeepsItsPlaceAndItsContent() async {
    let store = Store(Table(rows: [Row(id: 1, value: 10), Row(id: 2, value: 20)]))
    let driver = ListDriver(store, \.rows, section: { _ in 0 }, apply: { $1() })
    store.send { table, _ in table.rows.remove(id: 1) }
    #expect(driver[RowPosition(section: 0, row: 0)].store.value == 10)
    await nextTurn()
    #expect(driver[RowPosition(section: 0, row: 0)].store.value == 20)
  }

  @Test func changingARowTouchesOneCellAndAReusedCellForgetsItsOldRow() async {
    final class Cell {
      var values: [Int] = []
    }
    let store = Store(Table(rows: IdentifiedList((0..<3).map { Row(id: $0, value: $0) })))
    let (rows, cells, observations) = (
      store.children(\.rows), [Cell(), Cell()], CellObservations()
    )
    for (cell, row) in [(0, 0), (1, 1), (0, 2)] {
      observations.observe(for: cells[cell]) { $0.values.append(rows[row].value) }
    }
    rows[0].send { $0.value = 10 }
    rows[1].send { $0.value = 11 }
    await nextTurn()
    #expect(cells.map(\.values) == [[0, 2], [1, 11]])

    weak var released: Cell?
    do {
      let cell = Cell()
      released = cell
      observations.observe(for: cell) { $0.values.append(rows[0].value) }
    }
    #expect(released == nil)
  }
}
