import Foundation
import Runnel
import RunnelDebug
import RunnelPersistence
import RunnelTesting

/// Notes each `start` and `stop`.
@MainActor
final class Lives {
  var entries: [String] = []
}

enum LivesKey: ServiceKey {
  static var live: Lives { Lives() }
}

extension Services {
  var lives: Lives {
    get { self[LivesKey.self] }
    set { self[LivesKey.self] = newValue }
  }
}

/// Work that returns when the test says so.
@MainActor
final class Gate {
  private let (opened, opening) = AsyncStream<Void>.makeStream()
  private let (passed, passing) = AsyncStream<Void>.makeStream()

  /// Waits for ``open()``, and runs `then` with no suspension before the effect returns.
  func pass(then: () -> Void) async {
    for await _ in opened {}
    then()
    passing.finish()
  }

  func open() async {
    opening.finish()
    for await _ in passed {}
  }
}

struct Note: Feature, Identifiable, Codable {
  var id: Int
  var text = ""
  var isLiked = false

  enum Action {
    case like
    case type(String)
    case load(Gate, String)
    case append(Gate)
    case close
  }
  enum Output { case liked }

  mutating func start(_ context: Context) { context.services.lives.entries.append("start \(id)") }
  mutating func stop(_ services: Services) { services.lives.entries.append("stop \(id)") }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .like:
      isLiked.toggle()
      context.emit(.liked)
    case .type(let new):
      text = new
      context.cancel(id: "load")
    case .load(let gate, let result):
      context.run(id: "load") { store in await gate.pass { store.update { $0.text = result } } }
    case .append(let gate):
      context.run { store in await gate.pass { store.send(.type(store.text + "!")) } }
    case .close:
      context.dismiss()
    }
  }
}

struct Book: Feature, Codable {
  enum Route: Equatable, Codable {
    case note(Note)
    case settings
  }

  var title = ""
  var likes = 0
  var notes: IdentifiedList<Note> = []
  var sheet: Note?
  var path: RouteStack<Route> = []
  var tags: [String] = []
  var scores: [String: Double] = [:]

  enum Action {
    case edit(Edit)
    case liked, fail
  }

  struct Edit: CustomStringConvertible {
    let apply: (inout Book) -> Void
    var description: String { "…" }
  }

  struct Offline: Error {}

  static var children: Children<Self> {
    Child(\.notes) { _, _ in .liked }
    Child(\.sheet)
    Child(\.path, case: Route.note)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .edit(let edit): edit.apply(&self)
    case .liked: likes += 1
    case .fail: context.run(id: "sync") { _ in throw Offline() }
    }
  }
}

extension Book {
  init(notes count: Int) {
    self.init(notes: IdentifiedList((0..<count).map { Note(id: $0) }))
  }

  /// Makes one of every sort of change, at random.
  mutating func shuffleSomething(using random: inout Seeded) {
    let number = Int.random(in: 0..<12, using: &random)
    switch Int.random(in: 0..<13, using: &random) {
    case 0: title = "title \(number)"
    case 1: notes.insert(Note(id: number), at: .random(in: 0...notes.count, using: &random))
    case 2: notes.removeAll { ($0.id + number).isMultiple(of: 5) }
    case 3: for id in notes.ids where Bool.random(using: &random) { notes[id: id]?.text += "x" }
    case 4: notes = IdentifiedList(notes.shuffled(using: &random))
    case 5: if notes.count > 1 { notes.move(fromOffsets: [0], toOffset: number % notes.count + 1) }
    case 6: sheet = number < 4 ? nil : Note(id: 100 + number % 2, text: "\(number)")
    case 7: path.push(number < 4 ? .settings : .note(Note(id: 200 + number)))
    case 8: path.pop()
    case 9: tags.insert("\(number)", at: .random(in: 0...tags.count, using: &random))
    case 10: tags = tags.filter { _ in Bool.random(using: &random) }
    case 11: scores["\(number % 4)"] = number < 6 ? nil : Double(number) / 3
    default: notes.append(contentsOf: (number..<number + 3).map { Note(id: $0, text: "again") })
    }
  }
}

extension Store where F == Book {
  convenience init(_ book: Book, _ monitors: any Monitor..., lives: Lives = Lives()) {
    self.init(book, monitors: monitors) { $0.lives = lives }
  }

  func edit(_ apply: @escaping (inout Book) -> Void) {
    send(.edit(Book.Edit(apply: apply)))
  }

  func editAtRandom(using random: inout Seeded) {
    var next = currentState
    for _ in 0..<Int.random(in: 1...4, using: &random) { next.shuffleSomething(using: &random) }
    edit { $0 = next }
  }
}

struct Seeded: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state.byteSwapped ^ state >> 29
  }
}

extension Recorder {
  var text: String { String(decoding: export(), as: UTF8.self) }

  var lines: [JSONValue] {
    get throws { try Recording(bytes: export()).lines.map { try JSONParser.parse($0) } }
  }
}

/// A folder that is removed with this object.
final class Scratch {
  private let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  func path(_ name: String) -> String { folder.appending(path: name).path }
}
