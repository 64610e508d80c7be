import Foundation
import Runnel
import RunnelTesting
import Testing

@testable import RunnelPersistence

@Suite(.timeLimit(.minutes(15)))
struct KeepingTests {
  struct Account: Feature, Codable {
    var token = ""

    mutating func update(_ token: String, _ context: Context) { self.token = token }
  }

  struct RenamedAccount: Feature, Codable, Migratable {
    var key = ""

    static var migrations: [Migration] { [{ $0.renameKey("token", to: "key") }] }

    mutating func update(_ key: String, _ context: Context) { self.key = key }
  }

  enum Place: CaseIterable { case file, memory, custom }

  let folder: Folder
  let custom = LockableStorage()

  init() throws { folder = try Folder() }

  func storage(_ place: Place, holding snapshot: [UInt8]) throws -> any SnapshotStorage {
    let storage: any SnapshotStorage =
      switch place {
      case .file: .file(folder.file)
      case .memory: custom.memory
      case .custom: custom
      }
    try storage.write(snapshot)
    return storage
  }

  /// All that any of the storages holds, as text.
  var everything: String {
    let files = folder.names.compactMap { contents(of: folder.path + "/" + $0) }
    return text((files + custom.memory.keptAside + [custom.memory.read() ?? []]).flatMap { $0 })
  }

  func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }

  @Test(arguments: Place.allCases) func onlyWhatWasLostIsKept(place: Place) async throws {
    let storage = try storage(place, holding: snapshot(["token": "token-of-aoi", "theme": "dark"]))
    var places: [String?] = []
    let store = Store(Account(), savedIn: storage, onProblem: { places.append($0.keptAt) })
    store.send("")
    #expect(await store.saveNow())
    let copies = try storage.keptCopies()
    #expect(copies.map(\.kind) == [.lostValues] && copies.map(\.place) == places)
    #expect(
      try copies.map { text(try $0.read()) } == [#"[{"path":"theme","value":"dark"}]"# + "\n"])
    #expect(!everything.contains("token-of-aoi"))
    store.stop()
    Store(Account(), savedIn: storage, onProblem: { Issue.record($0) }).stop()
    #expect(try storage.keptCopies().map(\.place) == places)
  }

  @Test(arguments: Place.allCases) func nothingIsKeptWhenNothingIsLost(place: Place) async throws {
    let storage = try storage(place, holding: snapshot(["count": 1, "rows": [["id": 1]]]))
    let app = TallyApp(storage)
    app.open()
    app.stopAndOpen()
    #expect(
      app.problems == [.missingDefault, .missingDefault], "The repair is saved with no edit.")
    #expect(try storage.keptCopies().isEmpty && custom.memory.keptAside.isEmpty)
  }

  @Test(arguments: Place.allCases)
  func theCopyFromBeforeAMigrationLastsUntilACleanLaunch(place: Place) async throws {
    let old = snapshot(["token": "token-of-aoi"])
    let storage = try storage(place, holding: old)
    let store = Store(RenamedAccount(), savedIn: storage)
    store.send("")
    store.stop()
    #expect(try storage.keptCopies().map { try $0.read() } == [old])
    #expect(await Store(RenamedAccount(), savedIn: storage).saveNow())
    #expect(!everything.contains("token-of-aoi"))
  }

  @Test(arguments: Place.allCases)
  func aLaterReleasesSnapshotIsLeftAloneUntilTheUserEdits(place: Place) async throws {
    let newer = try SnapshotCoder().snapshot(of: RenamedAccount(key: "newer"))
    let storage = try storage(place, holding: newer)
    let unedited = Store(Account(), savedIn: storage, onProblem: { _ in })
    unedited.send("")
    #expect(await unedited.saveNow() == false)
    unedited.stop()
    let edited = Store(Account(), savedIn: storage, onProblem: { _ in })
    #expect(try storage.read() == newer)
    edited.send("older")
    #expect(await edited.saveNow())
    #expect(everything.contains("older") && everything.contains(text(newer)))
  }

  @Test func copiesAreFewAndExpire() async throws {
    let storage = FileStorage.file(folder.file)
    for round in 1...8 {
      try storage.write(Array("damaged \(round)".utf8))
      Store(Account(), savedIn: storage, onProblem: { _ in }).stop()
    }
    let copies = try storage.keptCopies()
    #expect(try copies.map { text(try $0.read()) } == (4...8).map { "damaged \($0)" })
    for (copy, days) in zip(copies, [31.0, 29]) {
      try FileManager.default.setAttributes(
        [.modificationDate: Date(timeIntervalSinceNow: -days * 86400)], ofItemAtPath: copy.place)
    }
    Store(Account(), savedIn: storage).stop()
    #expect(try storage.keptCopies().map(\.place) == copies.dropFirst().map(\.place))
  }

  @Test func anOldSnapshotThatIsSetAsideHasThirtyDaysFromThen() throws {
    let storage = try storage(.file, holding: [1])
    try FileManager.default.setAttributes(
      [.modificationDate: Date(timeIntervalSinceNow: -90 * 86400)], ofItemAtPath: folder.file)
    Store(Account(), savedIn: storage, onProblem: { _ in }).stop()
    #expect(try storage.keptCopies().count == 1)
  }

  @Test(arguments: Place.allCases) func erasingEndsSavingAndLeavesNothing(place: Place) async throws
  {
    let storage = try storage(place, holding: snapshot(["token": "of-aoi", "old": "of-aoi"]))
    if place == .file {
      for name in [".kept-9", ".saving", ".saving-12"] {
        try Data("of-aoi".utf8).write(to: URL(filePath: folder.file + name))
      }
      try Data().write(to: URL(filePath: folder.file + ".savings"))
    }
    let store = Store(Account(), savedIn: storage, onProblem: { _ in })
    await store.saveNow()
    store.send("newer-of-aoi")
    try await store.eraseSavedState()
    let next = Store(Account(), savedIn: storage, onProblem: { Issue.record($0) })
    store.send("last-of-aoi")
    store.stop()
    #expect(await store.saveNow() == false)
    #expect(next.token == "" && !everything.contains("of-aoi"))
    #expect(try storage.read() == nil)
    #expect(folder.names == (place == .file ? ["state.json.savings"] : []))
  }

  @Test func erasingSaysWhatAnAppsOwnStorageStillHas() async throws {
    let store = Store(Account(), savedIn: try storage(.custom, holding: [1]), onProblem: { _ in })
    let error = await #expect(throws: (any Error).self) { try await store.eraseSavedState() }
    #expect(
      error.map { "\($0)" } == "keptAside[0] is left, since the storage doesn't implement `erase()`"
    )
    await #expect(throws: SnapshotProblem.self) { try await Store(Account()).eraseSavedState() }
  }

  @Test func whatTheLastReleaseKeptAndSharedStillOpens() async throws {
    struct Diary: Feature, Codable {
      var text = ""
      mutating func update(_ action: Never, _ context: Context) {}
    }
    let fixtures = URL(filePath: #filePath).deletingLastPathComponent().path + "/Fixtures/"
    for suffix in ["", ".kept-1"] {
      let bytes = try #require(contents(of: fixtures + "format-2-kept.json" + suffix))
      try Data(bytes).write(to: URL(filePath: folder.file + suffix))
    }
    let store = Store(Diary(), savedIn: .file(folder.file), onProblem: { Issue.record($0) })
    let kept = MemoryStorage(try FileStorage.file(folder.file).keptCopies().first?.read())
    #expect(store.text == "Tuesday")
    #expect(try kept.restoredState(over: ["": ""]) { _ in } == ["text": "Monday", "theme": "dark"])
    try await store.eraseSavedState()
    #expect(folder.names.isEmpty)

    let shared = FileStorage.file(fixtures + "format-2-shared.json")
    #expect(try shared.restoredState(over: ["": [""]]) { Issue.record($0) } == ["items": ["Tea"]])
  }

  @Test(arguments: [
    ("/data/user/0/dev.app/files/a.json", "/data/user/0/dev.app/no_backup/runnel/files/a.json"),
    ("/data/data/dev.app/files/b/a.json", "/data/data/dev.app/no_backup/runnel/files/b/a.json"),
    ("/storage/emulated/0/a/b.json", nil), ("/data/user/0", nil),
  ])
  func onAndroidCopiesGoWhereNothingIsBackedUp(path: String, kept: String?) {
    #expect(KeptFiles.pathOutsideBackups(for: path) == kept)
  }
}
