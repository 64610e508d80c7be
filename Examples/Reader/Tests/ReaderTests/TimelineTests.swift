import Runnel
import RunnelTesting
import Testing

@testable import ReaderLogic

@MainActor
struct TimelineTests {
  @Test func aRowKeepsItsOwnStateWhenANewResultComes() async throws {
    let fixture = try await Fixture()
    var birds = try await fixture.articles("birds.example")
    let test = fixture.testStore(Page(feed: 1, search: ""), account: "home")
    await test.receive(.loaded(birds)) { $0.rows = IdentifiedList(birds.map(Row.init)) }
    await test.child(\.rows, id: birds[1].id).send(.expandTapped) { $0.isExpanded = true }

    // snippet: reader-test
    _ = try await fixture.databases("home").apply(Edit(.starred, true, articles: [birds[1].id]))
    await test.expectResult { $0.rows[1].article.isStarred = true }
    // end snippet
    birds[1].isStarred = true
    #expect(test.currentState.rows.map(\.article) == birds)
    #expect(test.currentState.rows.map(\.isExpanded) == [false, true, false])
    await test.finish()
  }

  @Test func pagesMeetEvenAfterNewArticlesArrive() async throws {
    let fixture = try await Fixture()
    let archive = try await fixture.articles("archive.example")
    let test = fixture.testStore(Timeline(id: Fixture.archive), account: "work")
    await test.expectStart { $0.pages = [Page(feed: 3, search: "")] }
    await test.child(\.pages, id: .max).expectResult {
      $0.rows = IdentifiedList(archive[..<50].map(Row.init))
      $0.isFull = true
    }
    await test.send(.reachedEnd) {
      $0.pages[0].filter.ids = archive[49].id...Int.max
      $0.pages[0].filter.limit = nil
      $0.pages[0].isFull = false
      $0.pages.append(Page(feed: 3, search: "", newest: archive[50].id))
    }
    test.isExhaustive = false
    await test.wait { $0.hasMore }

    let news = Article(id: 4_000_000, title: "News", text: "")
    try await fixture.databases("work").add(Download(feed: 3, title: "Archive", articles: [news]))
    await test.send(.reachedEnd)
    await test.wait { $0.pages.flatMap(\.rows).map(\.article) == [news] + archive }
    await test.send(.reachedEnd)
    #expect(test.currentState.pages.map(\.rows.count) == [51, 50, 20])
    await test.finish()
  }

  @Test func aSearchOfFiftyThousandWaitsForAPause() async throws {
    let fixture = try await Fixture(archiveSize: 50_000)
    let test = fixture.testStore(Timeline(id: Fixture.archive), account: "work")
    await test.expectStart { $0.pages = [Page(feed: 3, search: "")] }
    await test.send(.typed("herons")) { $0.search = "herons" }
    await test.advance(by: .milliseconds(299))
    await test.send(.typed("HERONS 49996")) { $0.search = "HERONS 49996" }
    await test.advance(by: .milliseconds(300))
    await test.receive(.searchSettled) {
      $0.pages[0].filter.search = "HERONS 49996"
      $0.pages[0].isFull = false
    }
    await test.child(\.pages, id: .max).expectResult {
      $0.rows = [Row(Article(id: 3_049_996, title: "Herons 49996", text: "All about herons."))]
    }
    await test.finish()
  }

  @Test func thePaneFollowsTheSelection() async throws {
    let fixture = try await Fixture()
    let birds = try await fixture.articles("birds.example")
    let test = fixture.testStore(Timeline(id: Fixture.birds), account: "home")
    await test.expectStart { $0.pages = [Page(feed: 1, search: "")] }
    await test.send(.selected(birds[0].id)) { $0.selection = birds[0].id }
    await test.expectOutput(
      Timeline.Output(edit: Edit(.read, true, articles: [birds[0].id]), account: "home"))
    await test.expectResult { $0.article = birds[0] }
    await test.send(.selected(nil)) { ($0.selection, $0.article) = (nil, nil) }
    await test.finish()
  }
}
