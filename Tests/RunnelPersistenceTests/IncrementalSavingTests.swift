import Foundation
import Runnel
import RunnelPersistence
import Testing

@Suite(.timeLimit(.minutes(15)), .serialized)
struct IncrementalSavingTests {
  /// Its `==` sees nothing, and its layout has padding. It counts how often any row is encoded.
  struct Row: nonisolated Identifiable, Codable, Equatable {
    static var encodings = 0

    nonisolated let id: Int
    var isRead = false
    var text = "A text that is too long to be kept inline"
    var score: Double?
    var replies: [Row] = []

    static func == (left: Row, right: Row) -> Bool { true }

    func encode(to encoder: any Encoder) throws {
      Self.encodings += 1
      var container = encoder.container(keyedBy: CodingKeys.self)
      try container.encode(id, forKey: .id)
      try container.encode(isRead, forKey: .isRead)
      try container.encode(text, forKey: .text)
      try container.encodeIfPresent(score, forKey: .score)
      try container.encode(replies, forKey: .replies)
    }
  }

  struct Library: Feature, Codable {
    var list: IdentifiedList<Row> = []
    var array: [Row] = []
    var optional: [Row]?
    var table: [Int: Row] = [:]
    var set: Set<[Int]> = []
    var image = Data()
    var query = ""

    mutating func update(_ edit: (inout Library) -> Void, _ context: Context) { edit(&self) }

    static func filled(with count: Int) -> Library {
      let rows = (0..<count).map { Row(id: $0) }
      return Library(
        list: IdentifiedList(rows), array: rows, optional: rows,
        table: Dictionary(uniqueKeysWithValues: rows.map { ($0.id, $0) }),
        set: Set((0..<20).map { Array($0..<$0 + 40) }), image: Data(repeating: 7, count: 10_000))
    }
  }

  let storage = MemoryStorage()

  @Test(arguments: 0..<7) func theFirstSaveAfterALaunchEncodesOnlyRowsNearTheChange(number: Int)
    async throws
  {
    let edits: [(inout Library) -> Void] = [
      { $0.query = "a" }, { $0.list[1500].isRead = true }, { $0.list.insert(Row(id: -1), at: 0) },
      { $0.array[1500].score = 1 }, { $0.array.insert(Row(id: -1), at: 700) },
      { $0.array.removeFirst() }, { $0.optional?.append(Row(id: -1)) },
    ]
    storage.write(try SnapshotCoder().snapshot(of: Library.filled(with: repeats(1600, long: 3000))))
    let store = Store(Library(), savedIn: storage, onProblem: { _ in })
    Row.encodings = 0
    store.send(edits[number])
    #expect(await store.saveNow())
    #expect(Row.encodings <= 70)
    let isWhole = try storage.read() == SnapshotCoder().snapshot(of: store.currentState)
    #expect(isWhole)
  }

  @Test(arguments: 1...repeats(1, long: 2) as ClosedRange<UInt64>)
  func everySaveHasTheBytesOfAWholeEncoding(seed: UInt64) async throws {
    var random = SeededGenerator(seed: seed)
    var lastID = 1000
    func rows(upTo count: Int) -> [Row] {
      (0..<Int.random(in: 1...count, using: &random)).map { _ in
        lastID += 1
        return Row(id: lastID)
      }
    }
    func edit(_ array: inout [Row], depth: Int = 0) {
      let index = Int.random(in: 0..<max(array.count, 1), using: &random)
      switch array.isEmpty ? 0 : Int.random(in: 0..<7, using: &random) {
      case 0: array.insert(contentsOf: rows(upTo: 60), at: index)
      case 1:
        array.removeSubrange(index..<min(index + .random(in: 1...40, using: &random), array.count))
      case 2: array[index].isRead.toggle()
      case 3: array[index].score = array[index].score == nil ? 0 : -0.0
      case 4: array.swapAt(0, index)
      default: if depth < 2 { edit(&array[index % 3].replies, depth: depth + 1) }
      }
    }
    let store = Store(Library.filled(with: 100), savedIn: storage)
    for step in 0..<100 {
      store.send { library in
        let index = Int.random(in: 0..<library.list.count, using: &random)
        switch Int.random(in: 0..<8, using: &random) {
        case 0, 1, 2: edit(&library.array)
        case 3: edit(&library.list[index % 3].replies)
        case 4: library.list.insert(contentsOf: rows(upTo: 40), at: index)
        case 5: library.list[index] = Row(id: -1 - step)
        case 6:
          library.optional = library.array
          library.table[step]?.replies = library.array
        default:
          library.image[step] = 0
          library.table[step]?.text = ""
        }
      }
      guard Bool.random(using: &random) else { continue }
      #expect(await store.saveNow())
      let isWhole = try storage.read() == SnapshotCoder().snapshot(of: store.currentState)
      try #require(isWhole)
    }
  }

  @Test func anObjectInARowIsEncodedEachTime() async throws {
    final class Box: Equatable {
      var value = 0
      static func == (left: Box, right: Box) -> Bool { left === right }
    }
    struct Holder: Codable, Equatable {
      var boxes = [Box()]
      init() {}
      init(from decoder: any Decoder) throws { boxes[0].value = try Int(from: decoder) }
      func encode(to encoder: any Encoder) throws { try boxes[0].value.encode(to: encoder) }
    }
    struct Shelf: Feature, Codable {
      var holders = (0..<100).map { _ in Holder() }
      mutating func update(_ value: Int, _ context: Context) { holders[50].boxes[0].value = value }
    }
    let store = Store(Shelf(), savedIn: storage)
    await store.saveNow()
    store.send(9)
    store.stop()
    #expect(Store(Shelf(), savedIn: storage).holders[50].boxes[0].value == 9)
  }
}
