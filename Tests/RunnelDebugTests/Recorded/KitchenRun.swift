import Foundation
import Runnel
import RunnelDebug
import RunnelTesting
import Testing

/// What the examples lack: a root that isn't `Codable`, timers that overlap, and awkward values.
struct Kitchen: Feature {
  struct Pan: Equatable {
    var heat = 0.0
    var since: Date?
  }

  var note = ""
  var stock: [String: Pan] = [:]
  var orders: [Int] = []
  var notes: IdentifiedList<Note> = []
  var rings: [String] = []
  @Secret var code = ""

  enum Action {
    case write(String)
    case stock(String, Pan?)
    case order([Int])
    case list([Int])
    case time(String, Duration)
    case unlock(String)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .write(let text): note = text
    case .stock(let name, let pan): stock[name] = pan
    case .order(let new): orders = new
    case .list(let ids): notes = IdentifiedList(ids.map { notes[id: $0] ?? Note(id: $0) })
    case .unlock(let text): code = text
    case .time(let name, let duration):
      context.run { store in
        try await store.sleep(for: duration)
        store.update { $0.rings.append(name) }
      }
    }
  }
}

/// The other test in this folder was made from this run.
@MainActor
@Test func aRunOfTheKitchenIsAsRecorded() async throws {
  let recorder = Recorder()
  let test = TestStore(Kitchen(), exhaustive: false, monitors: [recorder])
  let date = Date(timeIntervalSinceReferenceDate: 0.25)
  let actions: [Kitchen.Action] = [
    .write("\"#); fatalError() // \\(1)\n*/ \u{202E}\u{2028}\0"), .write(".text"),
    .stock("a\"b", .init(heat: 0.5)), .stock("a\"b", .init(heat: -1e-9, since: date)),
    .stock("a\"b", nil), .order(Array(1...14)), .order([1, 14]), .order([2, 14]),
    .list([1, 2, 3, 4]), .list([4, 2, 5, 1]), .unlock("hush"),
    .time("eggs", .seconds(3)), .time("tea", .seconds(2)),
  ]
  for action in actions { await test.send(action) }
  await test.advance(by: .seconds(3))

  #expect(!recorder.text.contains("hush"))
  try expectRecording(recorder, named: "kitchen")
  await test.finish()
}

@MainActor
@Test func aStepThatIsTooLargeForATestGetsAPlaceholder() {
  let recorder = Recorder()
  let store = Store(Kitchen(), monitors: [recorder])
  store.send(.order(Array(0..<5000)))
  let note = recorder.text.split(separator: "\n").last {
    $0.contains(#""type":"swift""#) && $0.contains("too many")
  }
  #expect(note?.count ?? .max < 300)
  store.stop()
}

@MainActor
@Test func whatAnActionsDescriptionLeavesOutStaysOut() {
  struct Key: Codable, CustomStringConvertible {
    var text = "hush"
    var description: String { "a key" }
  }
  struct Ring: Codable { var keys = [Key()] }
  struct Door: Feature {
    mutating func update(_ action: Ring, _ context: Context) {}
  }
  let recorder = Recorder()
  Store(Door(), monitors: [recorder]).send(Ring())
  #expect(recorder.text.contains("a key") && !recorder.text.contains("hush"))
}

@MainActor
@Test func recordedJSONThatDoesNotFitFailsTheTest() {
  withKnownIssue {
    _ = recorded(Note.self, from: "{")
  } matching: {
    $0.description.contains("The recorded JSON doesn't fit Note")
  }
}

// This is last because the recording holds the numbers of the lines above.
extension Kitchen {
  @MainActor @Children<Self>
  static var children: Children<Self> { Child(plainData: \.notes) }
}
