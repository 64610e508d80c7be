import Foundation
import Runnel
import RunnelDebug
import RunnelStyles
import Testing

@MainActor
struct LogTests {
  /// What was logged, without the numbers of instances, which depend on other tests.
  @MainActor
  final class Lines {
    var entries: [String] = []

    func write(_ entry: String) { entries.append(entry.replacing(/\s#\d+/, with: "")) }
  }

  let log = Lines()

  @Test func aStepShowsItsPathCauseChangesAndOutputs() throws {
    let store = Store(Book(notes: 1), LogMonitor(write: log.write))
    try #require(store.child(\.notes, id: 0)).send(.like)

    #expect(
      log.entries == [
        "Book: start\n  started Book\n  started Book.notes[0]",
        "Book.notes[0]: .like\n  isLiked: false → true\n  output .liked",
        "Book: .liked\n  likes: 0 → 1",
      ])
  }

  @Test func changesAreNamedByPropertyPath() {
    let store = Store(
      Book(
        notes: [Note(id: 5), Note(id: 6)], path: [.note(Note(id: 1))], scores: ["a": 1, "n": .nan]),
      LogMonitor(write: log.write))
    store.edit {
      $0.notes[id: 6]?.text = "a\nb"
      $0.notes.remove(id: 5)
      $0.path[0] = .note(Note(id: 1, isLiked: true))
      $0.tags = ["x"]
      $0.scores = ["b": 2, "n": .nan]
    }

    #expect(
      log.entries.last == """
        Book: .edit(…)
          notes[0..<1]: [Note(id: 5, text: "", isLiked: false)] → []
          notes[id: 6].text: "" → "a\\nb"
          path[0].note.isLiked: false → true
          tags[0..<0]: [] → ["x"]
          scores["b"]: nothing → 2.0
          scores["a"]: 1.0 → nothing
          stopped Book.notes[5]
        """)
  }

  @Test func aLargeStepIsCutShort() {
    let store = Store(Book(), LogMonitor(write: log.write))
    store.edit { $0 = Book(notes: 1000) }
    #expect(log.entries[1].hasSuffix("\n  and 980 more started"))
    #expect(log.entries[1].contains(", and 997 more]"))
  }

  @Test func aFilterHidesStepsButNotFaults() async throws {
    let store = Store(Book(notes: 1), LogMonitor(where: { $0.effect != nil }, write: log.write))
    let gate = Gate()
    let effects = try #require(store.child(\.notes, id: 0)).send(.load(gate, "a"))
    await gate.open()
    await effects.finish()
    await store.send(.fail).finish()

    #expect(log.entries.count == 2)
    #expect(log.entries[0] == "Book.notes[0]: update, from effect \"load\"\n  text: \"\" → \"a\"")
    #expect(log.entries[1].hasPrefix("Fault in Book at "))
  }

  struct Varied: Feature {
    var day = Date(timeIntervalSince1970: 0)
    var pair = Pair()
    var seen: Set<Int> = [1]

    struct Pair: Equatable, CustomStringConvertible {
      var left = 0
      var description: String { "a pair" }
    }

    mutating func update(_ action: Void, _ context: Context) {
      day += 60
      pair.left = 1
      seen.insert(2)
    }
  }

  @Test func aDateReadsWholeAndAnAppsOwnDescriptionHidesNothing() {
    Store(Varied(), monitors: [LogMonitor(write: log.write)]).send(())
    #expect(
      log.entries[1] == """
        Varied: ()
          day: 1970-01-01 00:00:00 +0000 → 1970-01-01 00:01:00 +0000
          pair.left: 0 → 1
          seen[1..<1]: [] → [2]
        """)
  }
}
