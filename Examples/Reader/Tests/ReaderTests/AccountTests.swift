import ReaderData
import ReaderLogic
import ReaderStory
import Runnel
import RunnelTesting
import Testing

@MainActor
struct AccountTests {
  @Test func addingAFeedAnswersWithItsIDOrItsError() async throws {
    let fixture = try await Fixture()
    let test = fixture.testStore(Account(id: "home"), account: "home")
    #expect(try await test.ask { .add("tides.example", $0) }.value == 2)
    #expect(try await test.ask { .add("tides.example", $0) }.value == 2)
    let missing = await test.ask { .add("nowhere.example", $0) }
    await #expect(throws: ReaderError.noFeed(address: "nowhere.example")) {
      try await missing.value
    }
    #expect(try await fixture.databases("home").feeds().current.map(\.unreadCount) == [3, 2])
    await test.finish()
  }

  @Test func theSheetShowsAnErrorAndThenSelectsTheNewFeed() async throws {
    let fixture = try await Fixture()
    let test = fixture.testStore(Desktop())
    await test.expectStart {
      $0.left.sidebar = [SidebarSection(id: "home"), SidebarSection(id: "work")]
      $0.right.sidebar = $0.left.sidebar
    }
    test.exempt(shared: \.library)
    let (window, sheet) = (test.child(\.left), test.child(\.left).child(\.addFeed))
    await window.send(.addFeedTapped("work")) { $0.addFeed = AddFeed(id: "work") }
    await sheet.send(.typed("tides.example")) { $0.address = "tides.example" }
    await fixture.device.server.setOffline(true)
    await sheet.send(.addTapped)
    await sheet.expectUpdate { $0.problem = "The server can't be reached." }

    await fixture.device.server.setOffline(false)
    await sheet.send(.addTapped)
    let tides = Source(account: "work", feed: 2)
    await window.receive(.selected(tides)) {
      $0.timeline = Timeline(id: tides)
      $0.timeline?.pages = [Page(feed: 2, search: "")]
    }
    await window.expectDismissal { $0.addFeed = nil }
    await test.child(\.right).child(\.sidebar, id: "work").expectResult {
      $0.feeds = [
        Feed(id: 3, title: "Archive", unreadCount: 120),
        Feed(id: 2, title: "Tides", unreadCount: 2),
      ]
    }
    await test.finish()
  }

  @Test func anOfflineEditIsTriedAgainAfterThirtySeconds() async throws {
    let fixture = try await Fixture()
    let server = fixture.device.server
    await server.setOffline(true)
    let edit = try await fixture.databases("home").markAllRead(in: 1)
    let test = fixture.testStore(Account(id: "home"), account: "home")
    await test.expectResult { $0.outbox = Outbox(count: 1, oldest: 1) }
    await test.receive(.sync)
    await test.receive(.syncFailed("The server can't be reached.")) {
      $0.problem = "The server can't be reached."
    }

    await server.setOffline(false)
    await test.advance(by: .seconds(29))
    #expect(try await server.edits(of: "home") == [])
    await test.advance(by: .seconds(1))
    await test.receive(.sync) { $0.problem = nil }
    await test.expectResult { $0.outbox = Outbox() }
    await test.receive(.sync)
    #expect(try await server.edits(of: "home") == [edit])
    await test.finish()
  }
}
