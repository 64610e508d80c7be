import Foundation
import Runnel
import RunnelDebug
import RunnelPersistence
import Testing

@testable import RunnelTesting

@Suite(.timeLimit(.minutes(15)))
struct SavingTests {
  /// Tells of each write, and of the thread that made it.
  nonisolated struct WatchedStorage: SnapshotStorage {
    typealias Write = (snapshot: [UInt8], isOnMainThread: Bool)

    let memory = MemoryStorage()
    let writes = AsyncStream<Write>.makeStream()

    func read() -> [UInt8]? { memory.read() }
    func setAside() -> String { memory.setAside() }
    func firstWrite() async -> Write? { await writes.stream.first { _ in true } }

    func write(_ snapshot: [UInt8]) {
      memory.write(snapshot)
      writes.continuation.yield((snapshot, Thread.isMainThread))
    }
  }

  struct Settings: SharedFeature, Codable {
    var volume = 0
    var wasStopped = false

    mutating func update(_ volume: Int, _ context: Context) { self.volume = volume }
    mutating func stop(_ services: Services) { wasStopped = true }
  }

  /// Moves the clock once the saver is asleep on it, and again each time that it goes back to sleep.
  func advance(_ clock: TestClock, by milliseconds: Int) async {
    let end = clock.now.advanced(by: .milliseconds(milliseconds))
    repeat {
      while clock.remainingSleeps.isEmpty { await Task.yield() }
    } while clock.wakeNext(by: end) && clock.now < end
  }

  @Test func rowsTheSheetAndTheStackComeBackAndStartAgain() {
    let app = Launcher()
    app.launch().send(.edit { $0 = .busy })
    let restored = app.launch()
    #expect(restored.currentState == started(.busy))
    #expect(restored.sheet?.hasStarted == true)
    #expect(app.problems.isEmpty)
  }

  @Test func aPropertyWithNoCodingKeyIsLeftOut() throws {
    #expect(try board(in: snapshot(of: started(.busy))).sheet?.hasStarted == false)
  }

  @Test func aBurstIsWrittenOnceOffTheMainThreadWhenItPauses() async throws {
    let (storage, clock) = (WatchedStorage(), TestClock())
    let store = Store(Board(cards: [Card(id: 1)]), savedIn: storage) { $0.clock = clock }
    for text in ["a", "ab", "abc"] {
      store.child(\.cards, id: 1)?.send(.type(text))
      await advance(clock, by: 499)
    }
    #expect(storage.read() == nil)
    await advance(clock, by: 1)
    let write = try #require(await storage.firstWrite())
    #expect(try board(in: write.snapshot).cards[0].text == "abc")
    #expect(!write.isOnMainThread)
  }

  @Test func changesThatNeverPauseAreSavedAfterTenDelays() async throws {
    let (storage, clock) = (WatchedStorage(), TestClock())
    let store = Store(Board(), savedIn: storage) { $0.clock = clock }
    for count in 1...20 {
      store.rename("\(count)")
      await advance(clock, by: 250)
    }
    let write = try #require(await storage.firstWrite())
    #expect(try board(in: write.snapshot).title == "20")
  }

  @Test func savingNowDoesNotWaitForTheClock() async throws {
    let app = Launcher()
    let store = app.launch()
    store.rename("now")
    #expect(await store.saveNow())
    #expect(try board(in: app.storage.read()).title == "now")
    #expect(await Store(Board()).saveNow() == false)
  }

  // Scenario 29.
  @Test(arguments: [false, true])
  func theLastEditLoadsAfterItsOwnerIsDropped(clockFiresAtOnce: Bool) async throws {
    let folder = try Folder()
    let app = Launcher(.file(folder.file))
    app.clock = clockFiresAtOnce ? ImmediateClock() : ContinuousClock()
    for round in 0..<20 {
      var store: Store? = app.launch()
      weak let witness = store
      #expect(store?.title == (round == 0 ? "Untitled" : "\(round - 1).29"))
      for edit in 0..<30 {
        if edit % 7 == round % 7 { await Task.yield() }
        store?.rename("\(round).\(edit)")
      }
      store = nil
      #expect(witness == nil)
    }
    #expect(await app.launch().saveNow())
    #expect(app.problems.isEmpty)
    #expect(folder.names == ["state.json"])
  }

  // Scenario 30.
  @Test func aFileThatAnotherProcessWroteIsKeptAndReportedEachTime() async throws {
    let folder = try Folder()
    let app = Launcher(.file(folder.file))
    let store = app.launch()
    await store.saveNow()
    for round in 1...2 {
      let theirs = try snapshot(of: Board(title: "theirs \(round)"))
      try Data(theirs).write(to: URL(filePath: folder.file), options: .atomic)
      await store.saveNow()
      #expect(contents(of: folder.file) == theirs, "A store with no changes writes nothing.")

      store.rename("ours \(round)")
      #expect(await store.saveNow())
      #expect(app.kinds == Array(repeating: .replaced, count: round))
      #expect(contents(of: app.problems.last?.keptAt) == theirs)
      #expect(try board(in: contents(of: folder.file)).title == "ours \(round)")
    }
    #expect(folder.names == ["state.json", "state.json.kept-1", "state.json.kept-2"])
  }

  // Scenario 31.
  @Test func whereTheUserWentOutranksTheLinkThatLaunchedTheApp() async throws {
    let link = Board(path: [.card(Card(id: 1))])
    let app = Launcher()
    let store = app.launch(link)
    store.send(.edit { $0.path.push(.about) })
    await store.saveNow()
    // The first store never stops, as in a process that dies.
    let restored = Launcher(MemoryStorage(try app.storage.read())).launch(link)
    #expect(restored.path.last == .about)
    #expect(restored.path == store.path)
  }

  @Test func duringTimeTravelTheLiveStateIsSaved() async throws {
    let (storage, recorder) = (MemoryStorage(), Recorder())
    let store = Store(Board(), savedIn: storage, monitors: [recorder])
    store.rename("past")
    store.rename("present")
    recorder.stepBack()
    #expect(store.title == "past")
    await store.saveNow()
    #expect(try board(in: storage.read()).title == "present")
    store.stop()
    #expect(Store(Board(), savedIn: storage).title == "present")
  }

  @Test func whatStopChangesIsSaved() {
    let storage = MemoryStorage()
    Store(Settings(), savedIn: storage).stop()
    #expect(Store(Settings(), savedIn: storage).wasStopped)
  }
}
