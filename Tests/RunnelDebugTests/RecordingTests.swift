import Foundation
import Runnel
import RunnelDebug
import RunnelPersistence
import Testing

@MainActor
struct RecordingTests {
  static let fixture = URL(filePath: #filePath).deletingLastPathComponent()
    .appending(path: "Fixtures/version-1.jsonl").path

  let bytes: [UInt8]

  init() throws {
    bytes = Array(try Data(contentsOf: URL(filePath: Self.fixture)))
  }

  /// Every later release must pass this, with the file as it is.
  @Test func aFileOfVersionOneOpens() throws {
    let recording = try Recording(contentsOfFile: Self.fixture)
    #expect(recording.stepCount == 10 && !recording.wasCutShort)
    #expect(try recording.state(of: Book.self, afterStep: 0) == Book(notes: 2))
    #expect(
      try recording.state(of: Book.self, afterStep: 9)
        == Book(
          title: "日本語 \"</script>\"\n", likes: 1,
          notes: [Note(id: 1, text: "loaded", isLiked: true), Note(id: 2)],
          path: [.note(Note(id: 7)), .settings], scores: ["b": .infinity]))
  }

  @Test func thisReleaseWritesWhatTheFixtureHolds() async throws {
    let (scratch, gate) = (try Scratch(), Gate())
    let store = Store(Book(notes: 2), try RecordingFile(path: scratch.path("r")))
    let note = try #require(store.child(\.notes, id: 1))
    note.send(.like)
    let effects = note.send(.load(gate, "loaded"))
    store.edit {
      $0.title = "日本語 \"</script>\"\n"
      $0.notes = [$0.notes[1], Note(id: 2)]
      $0.sheet = Note(id: 3)
      $0.scores = ["a": 0.5]
    }
    await gate.open()
    await effects.finish()
    try #require(store.child(\.sheet)).send(.close)
    store.edit { ($0.path, $0.scores) = ([.note(Note(id: 7)), .settings], ["b": .infinity]) }
    await store.send(.fail).finish()

    func essence(of path: String) throws -> [JSONValue] {
      try Recording(contentsOfFile: path).lines.map {
        var line = try JSONParser.parse($0)
        for key in ["time", "site", "fix"] { line.removeValue(forKey: key) }
        return line
      }
    }
    #expect(try essence(of: scratch.path("r")) == essence(of: Self.fixture))
  }

  @Test(arguments: 0..<repeats(3, long: 10) as Range<UInt64>)
  func aRandomHistoryOpensAtEveryStep(seed: UInt64) throws {
    var random = Seeded(state: seed)
    let recorder = Recorder()
    let store = Store(Book(notes: 4), recorder)
    var states = [store.currentState]
    for _ in 0..<40 {
      store.editAtRandom(using: &random)
      states.append(store.currentState)
    }

    let recording = try Recording(bytes: recorder.export())
    #expect(try states.indices.map { try recording.state(of: Book.self, afterStep: $0) } == states)
  }

  @Test func aFileCutAtAnyByteIsReadUpToTheCut() throws {
    let header = try #require(bytes.firstIndex(of: 10))
    for length in stride(from: header, to: bytes.count, by: 7) {
      let recording = try Recording(bytes: Array(bytes[..<length]))
      let isAtALineEnd = bytes[length] == 10 || bytes[length - 1] == 10
      #expect(recording.wasCutShort == !isAtALineEnd)
      #expect(recording.lines.count == bytes[...length].count { $0 == 10 })
    }
    #expect(try Recording(bytes: bytes + [0, 0, 0]).stepCount == 10)
  }

  @Test func aByteOrderMarkCRLFAndUnknownLinesAreAccepted() throws {
    let text = String(decoding: bytes, as: UTF8.self) + "\n{\"type\":\"later\"}\n"
    let recording = try Recording(
      bytes: Array(("\u{FEFF}" + text.replacing("\n", with: "\r\n")).utf8))
    #expect(recording.stepCount == 10 && !recording.wasCutShort)
  }

  @Test(arguments: [
    ("", "line 1: the file is empty"),
    (
      "hello",
      #"line 1: this isn't a Runnel recording, which begins with the line {"format":"runnel-recording",…}"#
    ),
    (
      #"{"format":"runnel-recording","version":2}"#,
      "line 1: the recording is of format version 2. It needs a newer Runnel"
    ),
    ("HEAD\n{\"type\":\n{}", "line 4: this isn't JSON: it is cut short at byte 8"),
    (#"HEAD\#n{"type":"step","time":0,"feature":2}"#, "line 4: feature 2 hasn't been declared"),
    (
      #"HEAD\#n{"type":"end","time":"now"}"#,
      "line 4: 'time' must be a whole number, from 0 to 2^53"
    ),
    (
      #"HEAD\#n{"type":"step","time":0,"feature":1,"cause":"start","state":[{"path":["a",1],"set":0}]}"#,
      #"line 4: the edit at ["a",1] doesn't fit the state"#
    ),
  ])
  func aBadFileGetsItsLineAndAReason(text: String, message: String) {
    let head = """
      {"format":"runnel-recording","version":1}
      {"type":"feature","id":1,"name":"A"}
      {"type":"store","feature":1,"state":{"a":[0]}}
      """
    let error = #expect(throws: RecordingError.self) {
      try Recording(bytes: Array(text.replacing("HEAD", with: head).utf8))
    }
    #expect(error?.description == message)
  }

  @Test func seededMutationsAreReadOrRefused() {
    var random = Seeded(state: 1)
    let scraps = ["-1", "9223372036854775807", "1e999", "null", "[]", "{}", "\"\"", "0", "3", "\n"]
    let digits = bytes.indices.filter { (48...57).contains(bytes[$0]) }
    var outcomes = (read: 0, refused: 0)
    for _ in 0..<1500 {
      var mutant = bytes
      let place = Int.random(in: bytes.indices, using: &random)
      switch Int.random(in: 0..<5, using: &random) {
      case 0: mutant[place] = .random(in: 0...255, using: &random)
      case 1:
        mutant.removeSubrange(
          place..<min(place + .random(in: 1..<200, using: &random), bytes.count))
      case 2: mutant.insert(contentsOf: repeatElement(UInt8(ascii: "["), count: 10_000), at: place)
      case 3:
        var lines = bytes.split(separator: 10)
        lines.swapAt(place % lines.count, .random(in: lines.indices, using: &random))
        mutant = Array(lines.joined(separator: [10]))
      default:
        let digit = digits[place % digits.count]
        mutant.replaceSubrange(digit...digit, with: scraps[place % scraps.count].utf8)
      }
      do {
        let recording = try Recording(bytes: mutant)
        _ = try recording.state(of: Book.self, afterStep: recording.stepCount - 1)
        outcomes.read += 1
      } catch {
        outcomes.refused += 1
      }
    }
    #expect(outcomes.read > 100 && outcomes.refused > 500)
  }

  struct Fussy: Feature, Codable {
    var value = 0
    mutating func update(_ new: Int, _ context: Context) { value = new }

    func encode(to encoder: any Encoder) throws {
      if value < 0 { throw Book.Offline() }
      try ["value": value].encode(to: encoder)
    }
  }

  @Test func aStateThatFailsToEncodeSpoilsOnlyItsOwnStep() throws {
    let recorder = Recorder()
    let store = Store(Fussy(), monitors: [recorder])
    for value in [-1, 2] { store.send(value) }
    let recording = try Recording(bytes: recorder.export())

    #expect(throws: RecordingError.self) { try recording.state(of: Fussy.self, afterStep: 1) }
    #expect(try recording.state(of: Fussy.self, afterStep: 2).value == 2)
    #expect(throws: RecordingError.self) { try recording.state(of: Fussy.self, afterStep: 3) }
    let error = #expect(throws: RecordingError.self) {
      try recording.state(of: Book.self, afterStep: 2)
    }
    #expect(error?.message == "no root is a Book by that step. The roots are: RecordingTests.Fussy")
  }

  struct Nest: Feature, Codable {
    var inside: [Nest] = []
    static var children: Children<Self> { Child(plainData: \.inside) }
    mutating func update(_ depth: Int, _ context: Context) {
      self = (0..<depth).reduce(Nest()) { nest, _ in Nest(inside: [nest]) }
    }
  }

  @Test func aStateThatIsTooDeepIsCutOffAndTheFileStillOpens() throws {
    let recorder = Recorder()
    let store = Store(Nest(), monitors: [recorder, LogMonitor { _ in }])
    for depth in [500, 49, 50, 600, 2] { store.send(depth) }
    let recording = try Recording(bytes: recorder.export())
    #expect(try recording.state(of: Nest.self, afterStep: 5) == store.currentState)
  }

  @Test func anEarlierRecordingIsMovedAside() throws {
    let scratch = try Scratch()
    try Data(bytes).write(to: URL(filePath: scratch.path("r")))
    try Recorder().write(toFile: scratch.path("r"))
    #expect(try Recording(contentsOfFile: scratch.path("r.previous")).stepCount == 10)
    #expect(try Recording(contentsOfFile: scratch.path("r")).stepCount == 0)
  }

  @Test func aPathThatCannotBeUsedIsAnError() throws {
    let path = try Scratch().path("missing/r")
    let error = #expect(throws: RecordingError.self) { try RecordingFile(path: path) }
    #expect(error?.message == "can't create \(path): No such file or directory")
    #expect(throws: RecordingError.self) { try Recording(contentsOfFile: path) }
  }
}
