import Runnel
import RunnelUI
import Testing

/// Counts the calls of its rows' `id` and `==`.
private final class Tally {
  var count = 0
}

private struct Row: Feature, Identifiable {
  let number: Int
  var section = 0
  let tally: Tally

  var id: Int {
    tally.count += 1
    return number
  }

  static func == (left: Row, right: Row) -> Bool {
    left.tally.count += 1
    return (left.number, left.section) == (right.number, right.section)
  }

  mutating func update(_ section: Int, _ context: Context) { self.section = section }
}

private struct Table: Feature {
  var rows: IdentifiedList<Row>

  typealias Action = @MainActor (inout Table, Context) -> Void

  static var children: Children<Self> { Child(\.rows) }

  mutating func update(_ action: Action, _ context: Context) { action(&self, context) }
}

@MainActor
struct ListCostTests {
  enum Kind: CaseIterable { case values, features, featuresInSections }

  private let tally = Tally()

  private func makeStore(rows count: Int) -> Store<Table> {
    let rows = (0..<count).map { Row(number: $0, section: $0 / 10, tally: tally) }
    return Store(Table(rows: IdentifiedList(rows)))
  }

  @Test(arguments: Kind.allCases)
  func aChangeToALongListLooksAtAFewRows(kind: Kind) async {
    let store = makeStore(rows: 5000)
    var sizes: [Int] = []
    let apply: ListDriver<Row, Int>.Apply = { changes, commit in
      sizes.append(changes.insertedRows.count + changes.movedRows.count + changes.deletedRows.count)
      commit()
    }
    let driver: AnyObject =
      switch kind {
      case .values: ListDriver(rows: { store.rows }, section: \.section, apply: apply)
      case .features: ListDriver(store, \.rows, apply: apply)
      case .featuresInSections: ListDriver(store, \.rows, section: { $0.section }, apply: apply)
      }
    defer { withExtendedLifetime(driver) {} }

    let changes: [(inout IdentifiedList<Row>) -> Void] = [
      { $0.append(Row(number: -1, section: 499, tally: tally)) },
      { $0.insert(Row(number: -2, section: 250, tally: tally), at: 2505) },
      { $0.move(fromOffsets: [1001], toOffset: 4001) },
      { $0.remove(at: 5) },
    ]
    for change in changes {
      store.send { table, _ in change(&table.rows) }
      tally.count = 0
      await nextTurn()
      // Finding a row's place takes a binary search.
      #expect(tally.count < 100)
    }
    #expect(sizes == [1, 1, 1, 1])
  }

  @Test func aRowThatChangesItsSectionIsTheOnlyOneAskedForIt() async {
    let store = makeStore(rows: 1000)
    var asked: [Int] = []
    let driver = ListDriver(store, \.rows) { row in
      asked.append(row.number)
      return row.section
    } apply: { _, commit in
      commit()
    }
    for section in [0, 1] {
      asked = []
      store.child(\.rows, id: 505)?.send(section)
      await nextTurn()
      #expect(asked == [505] && driver.layout.sections[section].rows.last == 505)
    }
  }

  @Test func withoutSectionsOnlyARowThatWasAskedForIsWatched() async {
    let store = makeStore(rows: 3)
    var batches: [ListChanges] = []
    let driver = ListDriver(store, \.rows) { changes, commit in
      batches.append(changes)
      commit()
    }
    let first = RowPosition(section: 0, row: 0)
    for _ in 0..<2 {
      #expect(driver[first].store === store.child(\.rows, id: 0))
      store.send { $1.restart(\.rows) }
      await nextTurn()
    }
    #expect(batches.map(\.reloadedRows) == [[first], [first]])
  }

  @Test func aRowThatLeftBeforeItWasOpenedCanBeShownUntilTheViewIsTold() async {
    let store = makeStore(rows: 2)
    let driver = ListDriver(store, \.rows) { $1() }
    let first = RowPosition(section: 0, row: 0)
    store.send { table, _ in table.rows.remove(id: 0) }
    #expect(driver[first].store.number == 0 && driver[first].store.hasStopped)
    await nextTurn()
    #expect(driver[first].store === store.child(\.rows, id: 1))
  }

  @Test func aRowLeavesTheSectionThatItWasPutInWhateverItsSectionIsNow() async {
    let store = makeStore(rows: 2)
    var title = "May"
    let driver = ListDriver(rows: { store.rows }, section: { _ in title }, apply: { $1() })
    title = "Mai"
    store.send { table, _ in table.rows.remove(id: 0) }
    await nextTurn()
    #expect(driver.layout.sections.map(\.rows) == [[1]])
  }
}
