import Foundation
import Runnel
import RunnelDebug
import RunnelPersistence
import RunnelTesting
import Testing

@Suite(.timeLimit(.minutes(15)))
struct WritingTests {
  /// Fails when it is told to. Tests change its settings only while no write is queued.
  nonisolated final class FailingStorage: SnapshotStorage, @unchecked Sendable {
    struct Refusal: Error {}

    let memory: MemoryStorage
    var writesToFail = 0
    var canSetAside = true

    init(_ snapshot: [UInt8]? = nil) { memory = MemoryStorage(snapshot) }

    func read() -> [UInt8]? { memory.read() }

    func setAside() throws -> String {
      guard canSetAside else { throw Refusal() }
      return memory.setAside()
    }

    func write(_ snapshot: [UInt8]) throws {
      guard writesToFail > 0 else { return memory.write(snapshot) }
      writesToFail -= 1
      throw Refusal()
    }
  }

  @Test(arguments: [false, true])
  func savingNowWritesADeletedSnapshotOnlyWhileTheStoreRuns(isStopped: Bool) async throws {
    let storage = MemoryStorage()
    let store = TallyApp(storage).open()
    store.set(1)
    if isStopped { store.stop() }
    #expect(await store.saveNow())
    storage.erase()
    #expect(await store.saveNow() == !isStopped)
    #expect(try storage.read().map(tally)?.count == (isStopped ? nil : 1))
  }

  @Test func aLastSaveDoesNotBringBackADeletedFile() async throws {
    let folder = try Folder()
    let app = TallyApp(.file(folder.file))
    app.open().set(1)
    await app.store?.saveNow()
    app.store?.set(2)
    // The last save waits for this lock, so the file is deleted while that save is under way.
    let descriptor = open(folder.path, O_RDONLY)
    defer { close(descriptor) }
    try #require(flock(descriptor, LOCK_EX) == 0)
    app.store?.stop()
    try FileManager.default.removeItem(atPath: folder.file)
    flock(descriptor, LOCK_UN)
    #expect(app.open().count == 0)
    #expect(folder.names.isEmpty)
  }

  @Test(arguments: [nil, #"{"format":1,"state":{"count":1,"rows":[],"stops":0},"version":1}"#])
  func aLaunchWithNoEditWritesNothing(text: String?) {
    let storage = MemoryStorage(text.map { Array($0.utf8) })
    let app = TallyApp(storage)
    app.open().send(.edit { $0.countsStops = false })
    app.stopAndOpen()
    #expect(storage.read() == text.map { Array($0.utf8) })
  }

  @Test(arguments: [300, 200_000]) func anotherWriterIsNoticedInAFileOfTheSameSize(size: Int)
    async throws
  {
    let folder = try Folder()
    let app = Launcher(.file(folder.file))
    let padding = String(repeating: "-", count: size)
    let store = app.launch(Board(title: padding + "a"))
    await store.saveNow()
    let theirs = try snapshot(of: Board(title: padding + "b"))
    try Data(theirs).write(to: URL(filePath: folder.file))
    store.rename("ours")
    await store.saveNow()
    #expect(contents(of: app.problems.first?.keptAt) == theirs)
  }

  @Test func aFailedSaveIsTriedAgainAndReportedOnce() async throws {
    let storage = FailingStorage()
    storage.writesToFail = 3
    let app = Launcher(storage)
    app.clock = ImmediateClock()
    let store = app.launch()
    store.rename("kept")
    while storage.read() == nil { await Task.yield() }
    #expect(await store.saveNow())
    #expect(try board(in: storage.read()).title == "kept")
    #expect(app.kinds == [.notSaved])
  }

  @Test(arguments: [false, true]) func savingNowIsFalseUnderAnothersSnapshot(isStopped: Bool) async
  {
    let storage = MemoryStorage()
    let app = TallyApp(storage)
    let store = app.open()
    if isStopped { store.stop() }
    await store.saveNow()
    storage.write([1])
    #expect(await store.saveNow() == false)
    #expect(storage.read() == [1] && app.problems.isEmpty)
  }

  @Test func savingNowRetriesALastSaveThatFailed() async throws {
    let storage = FailingStorage()
    storage.writesToFail = 1
    let app = TallyApp(storage)
    let store = app.open()
    store.set(1)
    store.stop()
    #expect(await store.saveNow())
    #expect(try tally(in: storage.read()).count == 1)
    #expect(app.problems == [.notSaved])
  }

  @Test(arguments: [
    Duration.seconds(Int64.max), .seconds(1e18), .seconds(3_000_000_000 as Int64),
    Duration(secondsComponent: .max, attosecondsComponent: 0) * 18,
    Duration(secondsComponent: .min, attosecondsComponent: 0) * 18, .seconds(-1), .zero,
  ])
  func anyDebounceWorksOnAnyClock(debounce: Duration) async throws {
    let clocks: [any Clock<Duration>] = [
      ContinuousClock(), SuspendingClock(), TestClock(), ImmediateClock(),
    ]
    for clock in clocks {
      let storage = MemoryStorage()
      let store = Store(Tally(), savedIn: storage, debounce: debounce) { $0.clock = clock }
      store.set(1)
      for _ in 0..<3 { await Task.yield() }
      while debounce <= .zero, storage.read() == nil { await Task.yield() }
      #expect(await store.saveNow())
      #expect(try tally(in: storage.read()).count == 1)
    }
  }

  @Test func aSnapshotThatCannotBeSetAsideIsNotOverwritten() async {
    let storage = FailingStorage([1])
    storage.canSetAside = false
    let store = TallyApp(storage).open()
    #expect(await store.saveNow() == false)
    #expect(storage.read() == [1])
    storage.canSetAside = true
    #expect(await store.saveNow())
    #expect(storage.memory.keptAside == [[1]])
  }

  @Test func aRecordingIsReadFromAPipe() throws {
    let folder = try Folder()
    let recorder = Recorder()
    Store(Board(), monitors: [recorder]).rename("piped")
    let (path, bytes) = (folder.file, recorder.export())
    try #require(mkfifo(path, 0o600) == 0)
    Thread.detachNewThread {
      let pipe = FileHandle(forWritingAtPath: path)
      try? pipe?.write(contentsOf: bytes)
      try? pipe?.close()
    }
    #expect(try Recording(contentsOfFile: path).stepCount == Recording(bytes: bytes).stepCount)
  }
}
