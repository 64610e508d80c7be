import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct ChurnTests {
  @Test(arguments: 1...repeats(3, long: 8) as ClosedRange<UInt64>, [false, true])
  func workLandsWhereItBelongsWhileScreensComeAndGo(seed: UInt64, isMonitored: Bool) async throws {
    let run = ChurnRun(seed: seed, isMonitored: isMonitored)
    let top = try #require(run.top)
    for operation in 0..<800 {
      await run.operate()
      try #require(run.books.problems == [], "operation \(operation)")
      guard operation.isMultiple(of: 50) else { continue }
      let pages = run.findPages().map(\.store)
      try #require(Set(pages.map(\.life)) == run.books.living)
      try #require(
        pages.allSatisfy { [$0.value, $0.double] == [top.tally.value, top.tally.value * 2] })
    }

    // The tasks come back by way of other threads, so only their ends say that all is over.
    var isOver = false
    Task {
      for task in run.viewTasks { await task.value }
      await top.finishWrites()
      isOver = true
    }
    while !isOver || !run.ledger.waiting.isEmpty {
      for ticket in run.ledger.waiting.keys.sorted() { run.ledger.call(ticket) }
      await run.ledger.settle()
    }
    #expect(run.findPages().allSatisfy { !$0.store.isLoading })
    #expect(run.books.writes.count > 50)
    #expect(run.books.lostWrites == [])

    top.edit { $0 = ChurnTop() }
    run.stop()
    await run.ledger.settle()
    #expect(run.books.living == [])
    #expect(run.books.problems == [])
    #expect(run.ledger.faults == [])
    #expect(run.livingObjects == 0)
  }
}
