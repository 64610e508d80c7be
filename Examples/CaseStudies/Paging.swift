// How do I load a list page by page, when the user can also pull to refresh?
//
// Give both loads one effect id. A page load uses `.skip`, so it never runs beside another load. A
// refresh uses `.restart`, so a page of the old list can't land on the end of the new one. The rows
// and the cursor change only when an answer arrives, so a load that fails loses nothing. The
// footer shows progress while `store[isRunning: "load"]`, so there is no flag to set or to clear.

import Runnel
import RunnelTesting
import Testing

struct Headlines: Feature {
  var rows: IdentifiedList<Headline> = []
  var next: Headline.Cursor? = .first
  var hasFailed = false

  enum Action {
    /// The list's footer came into view, as it does in an empty list, or its Retry was tapped.
    case endReached
    case refreshPulled
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .endReached: if let next { load(next, .skip, context) }
    case .refreshPulled: load(.first, .restart, context)
    }
  }

  @MainActor
  private mutating func load(_ cursor: Headline.Cursor, _ policy: EffectPolicy, _ context: Context)
  {
    hasFailed = false
    context.run(id: "load", policy: policy) { store in
      let page = try await store.services[HeadlineAPI.self].page(cursor)
      store.update {
        if cursor == .first { $0.rows = [] }
        // A row that the server repeats replaces itself, since an `IdentifiedList` has unique ids.
        $0.rows.append(contentsOf: page.rows)
        $0.next = page.next
      }
    } catch: { _, store in
      store.update { $0.hasFailed = true }
    }
  }
}

struct Headline: Identifiable, Equatable {
  let id: Int

  nonisolated enum Cursor: Equatable {
    case first
    case after(Int)
  }
  typealias Page = (rows: [Headline], next: Cursor?)
}

struct HeadlineAPI: ServiceKey {
  var page: @MainActor (Headline.Cursor) async throws -> Headline.Page

  static let live = HeadlineAPI { _ in ([], nil) }  // An app calls its server here.
}

// MARK: Tests

@MainActor struct PagingTests {
  let server = Reply<Headline.Cursor, Headline.Page>()
  let one = Headline(id: 1)
  let two = Headline(id: 2)
  let three = Headline(id: 3)

  /// Returns a store that has its first page, and is waiting for its second.
  func loadingSecondPage() async -> TestStore<Headlines> {
    let test = TestStore(Headlines()) { $0[HeadlineAPI.self] = .init { try await server($0) } }
    await test.send(.endReached)
    await server.answer(.first, with: ([one], .after(1)))
    await test.expectUpdate { $0 = Headlines(rows: [one], next: .after(1)) }
    await test.send(.endReached)
    #expect(test[isRunning: "load"])
    return test
  }

  @Test func eachPageLoadsOnceAndNoRowRepeats() async {
    let test = await loadingSecondPage()
    await test.send(.endReached)
    #expect(server.pending == [.after(1)])
    await server.answer(.after(1), with: ([one, two], nil))
    await test.expectUpdate { $0 = Headlines(rows: [one, two], next: nil) }
    await test.send(.endReached)  // The list is complete, so nothing loads.
    await test.finish()
  }

  @Test func aRefreshWinsOverAPageLoad() async {
    let test = await loadingSecondPage()
    await test.send(.refreshPulled)
    await test.send(.endReached)
    #expect(server.pending == [.first])
    await server.answer(.first, with: ([three], .after(3)))
    await test.expectUpdate { $0 = Headlines(rows: [three], next: .after(3)) }
    await server.answer(.after(1), with: ([two], nil))
    await test.finish()
  }

  @Test func aFailedRefreshKeepsTheRowsAndTheCursor() async {
    let test = await loadingSecondPage()
    await test.send(.refreshPulled)
    await server.fail(.first)
    await test.expectUpdate { $0.hasFailed = true }
    #expect(!test[isRunning: "load"])
    await test.send(.endReached) { $0.hasFailed = false }
    #expect(server.pending == [.after(1)])
    await test.stop()
  }
}
