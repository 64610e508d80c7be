import ReaderStory
import Testing

@MainActor
struct StoryTests {
  @Test(.timeLimit(.minutes(2))) func theStoryPrintsWhatTheScreensHold() async throws {
    var lines: [String] = []
    try await Story { lines.append($0) }.play()
    #expect(lines.joined(separator: "\n") == expected)
  }

  private let expected = """
    # Two feeds are added, and a third isn't found.
    Sidebar   home: Birds (3) | work: Archive (50000)
    Timeline  • Weirs 3, • Otters 2, • Herons 1
    Add Feed  There is no feed at nowhere.example.

    Sidebar   home: Birds (3) | work: Archive (50000)
    Timeline  • Ferries 50000, • Reeds 49999, • Weirs 49998, and 47 more

    # The right window searches, and scrolls.
    Sidebar   home: Birds (3) | work: Archive (50000)
    Timeline  • Otters 49997, • Otters 49992, • Otters 49987, and 97 more

    # Offline, the left window marks all read. Both see that.
    Sidebar   home: Birds (0) | work: Archive (50000)
    Timeline  Weirs 3, Otters 2, Herons 1

    Sidebar   home: Birds (0) | work: Archive (50000)
    Timeline  • Otters 49997, • Otters 49992, • Otters 49987, and 97 more

    # It undoes that, stars one article and opens another.
    Sidebar   home: Birds (2) | work: Archive (50000)
    Timeline  Weirs 3, • Otters 2 ★, • Herons 1
    Article   Weirs 3: All about weirs.

    # The right window marks all read as it closes. After a relaunch:
    Sidebar   home: Birds (2) | work: Archive (0)
    Timeline  Weirs 3, • Otters 2 ★, • Herons 1
    Article   Weirs 3: All about weirs.

    Sidebar   home: Birds (2) | work: Archive (0)
    Timeline  Otters 49997, Otters 49992, Otters 49987, and 47 more

    # The connection comes back, and the outboxes reach the server.
    home: Mark Read, 3
    home: Mark Unread, 3
    home: Star, 1
    home: Mark Read, 1
    work: Mark Read, 50000
    """
}
