import Foundation
import Runnel
import RunnelPersistence
import Testing

@testable import RunnelTesting

@Suite(.timeLimit(.minutes(15)))
struct BadFileTests {
  let folder: Folder
  let app: Launcher

  init() throws {
    folder = try Folder()
    app = Launcher(.file(folder.file))
  }

  func expectKeptAside(_ bytes: [UInt8], as kind: SnapshotProblem.Kind, saying words: String)
    async throws
  {
    try Data(bytes).write(to: URL(filePath: folder.file))
    let store = app.launch()
    #expect(store.currentState == Board())
    store.rename("edited")
    #expect(await store.saveNow())
    // What a later release wrote is kept only when an edit must take its place.
    #expect(app.kinds == (kind == .newerVersion ? [kind, .replaced] : [kind]))
    #expect(app.problems.first?.description.contains(words) == true, "\(app.problems)")
    let isUntouched = contents(of: app.problems.last?.keptAt) == bytes
    #expect(isUntouched)
  }

  @Test(arguments: [
    ("", SnapshotProblem.Kind.damaged, "it is empty"),
    (#"{"format":1,"sta"#, .damaged, "cut short at byte 16"),
    ("Dear diary", .damaged, "it isn't JSON (expected a value at byte 0)"),
    (#"{"title":"a"}"#, .damaged, "isn't a Runnel snapshot"),
    (#"{"format":1,"state":{},"version":0}"#, .damaged, "isn't a Runnel snapshot"),
    (#"{"checksum":"00000000","format":1,"state":{},"version":1}"#, .damaged, "its checksum"),
    (#"{"format":3}"#, .newerVersion, "it has format 3"),
    (
      #"{"format":1,"state":{},"version":2}"#, .newerVersion, "version 2, and the app has version 1"
    ),
    (
      #"{"format":1,"state":{"cards":[{"id":"x"}]},"version":1}"#, .incompatible,
      "at cards[0].id, expected Int but found a string"
    ),
  ])
  func aBadFileIsKeptAsideAndExplained(text: String, kind: SnapshotProblem.Kind, words: String)
    async throws
  {
    try await expectKeptAside(Array(text.utf8), as: kind, saying: words)
  }

  @Test func aFileThatIsTooDeepIsRefused() async throws {
    let brackets = [UInt8](repeating: UInt8(ascii: "["), count: 1_000_000)
    try await expectKeptAside(brackets, as: .overLimit, saying: "more than 256 deep at byte 256")
  }

  @Test func aFileThatIsTooLargeIsRefused() throws {
    try Data().write(to: URL(filePath: folder.file))
    try FileHandle(forWritingTo: URL(filePath: folder.file)).truncate(atOffset: 1 << 30)
    #expect(app.launch().currentState == Board())
    #expect(app.kinds == [.overLimit])
  }

  @Test func theDeepestStateThatIsSavedCanBeRestored() throws {
    struct Tree: Codable { var branches: [Tree] = [] }
    let tree = { (depth: Int) in (1..<depth).reduce(Tree()) { tree, _ in Tree(branches: [tree]) } }
    let coder = SnapshotCoder<Tree>()
    #expect(
      try coder.restore(coder.snapshot(of: tree(39)), initial: Tree()).value.branches.count == 1)
    for depth in [80, 500] {
      #expect(
        #expect(throws: SnapshotProblem.self) { try coder.snapshot(of: tree(depth)) }?.kind
          == .notSaved)
    }
  }

  @Test func whatCannotBeReadIsLeftAlone() async throws {
    try FileManager.default.createDirectory(atPath: folder.file, withIntermediateDirectories: false)
    let store = app.launch()
    store.rename("a")
    #expect(await store.saveNow() == false)
    #expect(app.kinds == [.unreadable, .notSaved])
    #expect(folder.names == ["state.json"])
  }

  @Test(.enabled(if: getuid() != 0, "Root can write to any folder."))
  func aReadOnlyFolderIsReportedAndKeepsTheLastGoodFile() async throws {
    let store = app.launch(.busy)
    await store.saveNow()
    chmod(folder.path, 0o500)
    store.rename("later")
    #expect(await store.saveNow() == false)
    #expect(app.problems.map { $0.description.hasSuffix("(Permission denied).") } == [true])
    #expect(try board(in: contents(of: folder.file)) == .busy)
    chmod(folder.path, 0o700)
    #expect(await store.saveNow())
    #expect(try board(in: contents(of: folder.file)).title == "later")
  }

  @Test func missingFoldersAreMadeAndALinkAndPermissionsAreKept() throws {
    let target = folder.path + "/a/b/target.json"
    try FileManager.default.createSymbolicLink(
      atPath: folder.file, withDestinationPath: "a/b/target.json")
    let permissions = {
      try FileManager.default.attributesOfItem(atPath: target)[.posixPermissions] as? Int
    }
    try app.storage.write([1])
    #expect(try permissions() == 0o600)
    chmod(target, 0o640)
    try app.storage.write([2])
    #expect(try permissions() == 0o640)
    #expect(contents(of: target) == [2])
  }

  @Test func withNoHandlerAProblemIsAFault() {
    let faults = FaultLog()
    _ = Store(Counter(), savedIn: MemoryStorage([]), monitors: [faults])
    #expect(
      faults.causes == [
        "The saved state wasn't restored: it is empty. It was kept at keptAside[0]."
      ])
  }

  /// Without a checksum, the mutations reach the decoder.
  @Test(arguments: [true, false])
  func mutatedFilesNeverCrashAndNeverPassTheChecksum(hasChecksum: Bool) async throws {
    let whole =
      try hasChecksum ? snapshot(of: .busy) : snapshot(JSONValueEncoder().encode(Board.busy))
    var random = SeededGenerator(seed: 7)
    var kinds: Set<SnapshotProblem.Kind> = []
    for _ in 0..<repeats(400, long: 1500) {
      await Task.yield()
      var bytes = whole
      let start = Int.random(in: bytes.indices, using: &random)
      let range = start..<min(start + .random(in: 1...12, using: &random), bytes.count)
      switch Int.random(in: 0..<5, using: &random) {
      case 0: bytes[start] ^= 1 << UInt8.random(in: 0..<8, using: &random)
      case 1: bytes.removeSubrange(range)
      case 2: bytes.insert(contentsOf: whole[range], at: .random(in: bytes.indices, using: &random))
      case 3: bytes[start] = Array(#"{}[]",:-.e09\"#.utf8).randomElement(using: &random) ?? 0
      default: bytes.removeSubrange(start...)
      }
      let app = Launcher(MemoryStorage(bytes))
      let state = app.launch().currentState
      kinds.formUnion(app.kinds)
      if hasChecksum { #expect(state == (app.problems.isEmpty ? started(.busy) : Board())) }
    }
    #expect(
      kinds.isSuperset(
        of: hasChecksum ? [.damaged] : [.damaged, .incompatible, .droppedProperties]))
  }
}
