import Runnel
import RunnelDebug
import Testing

@MainActor
struct RecorderTests {
  @Test func itKeepsStepsOutputsEffectsAndFaultsInOrder() async throws {
    let recorder = Recorder()
    let store = Store(Book(notes: 1), recorder)
    try #require(store.child(\.notes, id: 0)).send(.like)
    await store.send(.fail).finish()

    let kinds = recorder.events.map { event in
      switch event {
      case .step(let step): "\(step.feature.path) \(step.outputs.count)"
      case .effectStart: "start"
      case .effectEnd(_, let outcome): "\(outcome)"
      case .fault: "fault"
      }
    }
    #expect(kinds == ["Book 0", "Book.notes[0] 1", "Book 0", "Book 0", "start", "fault", "failed"])
  }

  @Test func itForgetsTheOldestAndStillExportsAWholeRecording() async throws {
    let recorder = Recorder(limit: 3)
    let store = Store(Book(notes: 2), recorder)
    let gate = Gate()
    let effects = try #require(store.child(\.notes, id: 1)).send(.load(gate, "loaded"))
    store.edit { $0.notes.remove(id: 0) }
    for number in 0..<10 { store.edit { $0.likes = number } }
    await gate.open()
    await effects.finish()

    #expect(recorder.events.count == 3)
    #expect(recorder.steps == 12..<14)
    let recording = try Recording(bytes: recorder.export())
    #expect(try recording.state(of: Book.self, afterStep: 1) == store.currentState)
    let line = try #require(recorder.lines.first { $0["type"] == "store" })
    #expect(line["living"].array?.count == 2)
    #expect(line["state"]["likes"] == 8)
    recorder.jump(to: 0)
    #expect(recorder.position == 12 && store.notes[0].text == "")
  }

  @Test func itDoesNotKeepAStoreRunning() {
    let (recorder, lives) = (Recorder(), Lives())
    _ = Store(Book(notes: 1), recorder, lives: lives)
    #expect(lives.entries == ["start 0", "stop 0"])
    recorder.stepBack()
    recorder.resume()
    #expect(recorder.steps == 0..<2)
  }

  /// Counts the times that a row is looked into.
  struct Counted: Feature, Identifiable, Encodable, CustomReflectable {
    @TaskLocal static var looks: Looks?
    final class Looks: @unchecked Sendable { var count = 0 }

    let number: Int
    var likes = 0

    var id: Int {
      Self.looks?.count += 1
      return number
    }

    mutating func update(_ action: Void, _ context: Context) { likes += 1 }

    var customMirror: Mirror {
      Self.looks?.count += 1
      return Mirror(self, children: ["likes": likes], displayStyle: .struct)
    }

    func encode(to encoder: any Encoder) throws {
      Self.looks?.count += 1
      try [id, likes].encode(to: encoder)
    }

    static func == (left: Self, right: Self) -> Bool {
      looks?.count += 1
      return left.likes == right.likes
    }
  }

  struct Table: Feature, Encodable {
    var rows = IdentifiedList((0..<10_000).map { Counted(number: $0) })
    static var children: Children<Self> { Child(\.rows) }
    mutating func update(_ id: Int, _ context: Context) { rows[id: id]?.likes += 1 }
  }

  @Test func aChangeToOneRowOfTenThousandTouchesOnlyThatRow() throws {
    let (scratch, recorder, looks) = (try Scratch(), Recorder(), Counted.Looks())
    let file = try RecordingFile(path: scratch.path("r"))
    let store = Store(Table(), monitors: [recorder, file, LogMonitor { _ in }])
    let row = try #require(store.child(\.rows, id: 5000))

    Counted.$looks.withValue(looks) {
      row.send(())
      store.send(17)
    }

    #expect((1...200).contains(looks.count))
    #expect(
      try Recording(contentsOfFile: scratch.path("r")).lines.suffix(2).allSatisfy { $0.count < 250 }
    )
    let step = try #require(recorder.events.last?.step)
    let (before, after) = try (#require(step.before as? Table), #require(step.after as? Table))
    #expect(after.rows.positionsChanged(since: before.rows) == ([17], [17]))
  }

  /// Scenario 33.
  @Test func recordingKeepsTheOrderOfStepsAndTellsInstancesApart() async throws {
    func run(_ monitors: [any Monitor]) async throws -> [String] {
      let lives = Lives()
      let store = Store(Book(notes: 2), monitors: monitors) { $0.lives = lives }
      let rows = store.children(\.notes)
      let tokens =
        rows.map { row in
          row.subscribe(\.isLiked) {
            lives.entries.append("row \(row.id) \($0)")
            if $0, row.id == 0 { rows[1].send(.like) }
          }
        } + [store.subscribe(\.likes) { lives.entries.append("likes \($0)") }]
      defer { for token in tokens { token.cancel() } }
      rows[0].send(.like)
      for _ in 0..<2 {
        store.edit { $0.sheet = Note(id: 9) }
        try #require(store.child(\.sheet)).send(.close)
      }
      return lives.entries
    }

    let (scratch, recorder) = (try Scratch(), Recorder())
    let recorded = try await run([
      recorder, try RecordingFile(path: scratch.path("r")), LogMonitor { _ in },
    ])

    #expect(try await recorded == run([]))
    #expect(recorded.suffix(8).prefix(4) == ["row 0 true", "row 1 true", "likes 1", "likes 2"])
    let closers = try recorder.lines.filter { $0["action"] == ".close" }.map { $0["feature"] }
    #expect(closers.count == 2 && closers[0] != closers[1])
  }
}
