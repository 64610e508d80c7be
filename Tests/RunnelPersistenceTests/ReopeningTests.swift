import Foundation
import Runnel
import RunnelPersistence
import RunnelTesting
import Testing

@Suite(.timeLimit(.minutes(15)))
struct ReopeningTests {
  nonisolated struct Wrapped: SnapshotStorage {
    let memory = MemoryStorage()
    var willWrite: @Sendable () -> Void = {}

    func read() -> [UInt8]? { memory.read() }
    func setAside() -> String { memory.setAside() }
    func write(_ snapshot: [UInt8]) {
      willWrite()
      memory.write(snapshot)
    }
  }

  let memory = MemoryStorage()

  /// Checks that the open store has `count`, and that its next edit is saved with no problem.
  func expectHandover(_ app: TallyApp, count: Int) async throws {
    let store = try #require(app.store)
    #expect(store.count == count)
    store.set(100)
    #expect(await store.saveNow())
    #expect(try tally(in: app.storage.read()).count == 100)
    #expect(app.problems.isEmpty)
  }

  @Test(arguments: [false, true])
  func aStoreThatASubscriberReopensHasTheLastEditAtOnce(isWrapped: Bool) async throws {
    let app = TallyApp(isWrapped ? Wrapped() : memory)
    var seen: Int?
    let token = app.open().subscribe(\.count) { count in
      guard count == 1 else { return }
      app.stopAndOpen()
      seen = app.store?.count
    }
    app.store?.set(1)
    #expect(seen == 1)
    try await expectHandover(app, count: 1)
    token.cancel()
  }

  @Test func aStoreThatReplacesARunningOneHasItsLastEdit() async throws {
    let app = TallyApp(memory)
    app.open().set(1)
    app.open()
    try await expectHandover(app, count: 1)
  }

  @Test(arguments: [false, true])
  func aStoreThatIsReopenedFromItsOwnUpdateStartsWithThatEdit(isWrapped: Bool) async throws {
    let app = TallyApp(isWrapped ? Wrapped() : memory)
    app.open().send(.edit { $0.rows = [Card(id: 1), Card(id: 2)] })
    await app.store?.saveNow()
    app.store?.send(
      .edit {
        app.stopAndOpen()
        $0.count = 1
        $0.rows = [Card(id: 2, text: "kept"), Card(id: 3)]
      })
    #expect(app.store?.rows.map(\.text) == ["kept", ""])
    #expect(app.store?.rows.map(\.hasStarted) == [true, true])
    try await expectHandover(app, count: 1)
  }

  @Test func aStoreThatIsReopenedFromStopStartsWithTheLastEdit() async throws {
    let app = TallyApp(memory)
    let first = app.open()
    first.send(.edit { ($0.count, $0.onStop) = (1, Tally.Hook { app.open() }) })
    first.stop()
    try await expectHandover(app, count: 1)
  }

  @Test func aStoreThatAnEffectReplacesHasTheLastEdit() async throws {
    let app = TallyApp(memory)
    app.open().set(1)
    await withCheckedContinuation { continuation in
      app.store?.send(
        .run {
          app.open()
          continuation.resume()
        })
    }
    try await expectHandover(app, count: 1)
  }

  @Test func aStoreThatOnProblemOpensHasTheLastEdit() async throws {
    let app = TallyApp(memory)
    var first: Store<Tally>?
    first = Store(Tally(), savedIn: memory) { _ in
    } onProblem: { _ in
      first?.set(2)
      app.open()
      first = nil
    }
    memory.write([1])
    first?.set(1)
    await first?.saveNow()
    try await expectHandover(app, count: 2)
  }

  @Test func whatStopChangesReachesAStoreThatWasOpenedInTheSameStep() async throws {
    let app = TallyApp(memory)
    let token = app.open().subscribe(\.count) { if $0 == 1 { app.stopAndOpen() } }
    app.store?.send(.edit { ($0.count, $0.countsStops) = (1, true) })
    #expect(app.store?.stops == 1)
    try await expectHandover(app, count: 1)
    token.cancel()
  }

  @Test func twoWindowsShareOneTreeWhichRunsUntilBothHaveStopped() async throws {
    let app = TallyApp(memory)
    let (left, right) = (app.open(), app.open())
    left.send(.edit { ($0.count, $0.countsStops) = (1, true) })
    right.send(.edit { $0.rows = [Card(id: 7)] })
    #expect(right.count == 1 && left.rows.ids == [7])
    left.stop()
    left.stop()
    right.send(.edit { $0.count += 1 })
    #expect(!right.hasStopped)
    right.stop()
    #expect(right.hasStopped)
    let next = app.open()
    #expect((next.count, next.stops, next.rows.ids) == (2, 1, [7]))
    #expect(app.problems.isEmpty && memory.keptAside.isEmpty)
  }

  @Test func structsWithEqualPropertiesAreOneStorage() {
    nonisolated struct Keyed: SnapshotStorage {
      let memory: MemoryStorage
      let key: String
      func read() -> [UInt8]? { memory.read() }
      func write(_ snapshot: [UInt8]) { memory.write(snapshot) }
      func setAside() -> String { memory.setAside() }
    }
    let open = { (key: Character) in
      Store(Tally(), savedIn: Keyed(memory: memory, key: String(repeating: key, count: 40)))
    }
    let (first, same, other) = (open("a"), open("a"), open("b"))
    first.set(1)
    #expect((same.count, other.count) == (1, 0))
  }

  @Test func aStoreOfAnotherTypeIsAFaultAndSavesNothing() async throws {
    let (running, faults) = (TallyApp(memory).open(), FaultLog())
    running.set(1)
    await running.saveNow()
    let other = Store(Board(), savedIn: memory, monitors: [faults])
    other.rename("other")
    #expect(await other.saveNow() == false)
    other.stop()
    #expect(
      faults.causes == ["The state wasn't saved: a running store of another type has its storage."])
    #expect(try memory.restoredState(over: Tally()) { _ in }?.count == 1)
  }

  @Test func aWindowSavesItsOwnStateAndNotThatOfTheStoreItInheritsFrom() async throws {
    let app = TallyApp(memory).open()
    let (storage, unsaved) = (MemoryStorage(), Store(Board(), inheriting: app))
    let window = Store(Board(), inheriting: app, savedIn: storage)
    window.rename("window")
    #expect(await window.saveNow())
    #expect(await unsaved.saveNow() == false)
    #expect(try board(in: storage.read()).title == "window")
    #expect(memory.read() == nil)
  }

  @Test(arguments: [false, true]) func aTestStoreIsSavedAndReopened(isFinished: Bool) async {
    let first = TestStore(Counter(), savedIn: memory)
    await first.send(3) { $0.count = 3 }
    if isFinished { await first.finish() }
    let second = TestStore(Counter(), savedIn: memory)
    await second.send(1) { $0.count = 4 }
    await second.finish()
    await first.finish()
    #expect(Store(Counter(), savedIn: memory).count == 4)
  }

  @Test func aStorageThatWaitsForTheMainActorHoldsUpNoStore() async throws {
    let storage = Wrapped { DispatchQueue.main.sync {} }
    let first = Store(Tally(), savedIn: storage)
    first.set(1)
    first.stop()
    #expect(Store(Tally(), savedIn: MemoryStorage()).count == 0)
    let second = Store(Tally(), savedIn: storage)
    #expect(second.count == 1)
    second.set(2)
    #expect(await second.saveNow())
    #expect(try tally(in: storage.read()).count == 2)
    #expect(storage.memory.keptAside.isEmpty)
  }

  @Test func aSharedStoreThatIsReopenedWithinAStepHasTheLastEdit() {
    func launch() -> (root: Store<Board>, tally: Store<Tally>) {
      let tally = Store(Tally(), savedIn: memory)
      return (Store(Board()) { $0[shared: Tally.self] = tally }, tally)
    }
    let first = launch()
    var seen: Int?
    let token = first.tally.subscribe(\.count) { count in
      guard count == 1 else { return }
      first.root.stop()
      seen = launch().tally.count
    }
    first.tally.set(1)
    #expect(seen == 1)
    token.cancel()
  }

  @Test func readingAStateFindsTheLastEditOfARunningStore() throws {
    let app = TallyApp(memory)
    app.open().set(1)
    #expect(try memory.restoredState(over: Tally()) { _ in }?.count == 1)
    app.store?.stop()
  }

  @Test func openingAnotherStorageDoesNotSaveARunningStore() {
    let app = TallyApp(memory)
    app.open().set(1)
    TallyApp().open()
    #expect(memory.read() == nil)
    app.store?.stop()
  }

  @Test func twoPathsToOneFileAreOneStorage() throws {
    let folder = try Folder()
    try FileManager.default.createSymbolicLink(
      atPath: folder.path + "/link", withDestinationPath: ".")
    let first = TallyApp(.file(folder.path + "/new/state.json"))
    first.open().set(1)
    #expect(TallyApp(.file(folder.path + "/link/new/.//state.json")).open().count == 1)
    first.store?.stop()
  }

  @Test func aDebouncedWriteThatHasBegunIsWaitedFor() async throws {
    let (folder, began) = (try Folder(), AsyncStream<Void>.makeStream())
    let storage = Wrapped { [path = folder.file] in
      began.continuation.yield()
      // This work keeps the write in flight while the test goes on.
      for _ in 0..<200 { try? FileStorage(path: path).write([0]) }
    }
    let first = Store(Tally(), savedIn: storage, debounce: .zero)
    first.set(1)
    for await _ in began.stream { break }
    #expect(try storage.restoredState(over: Tally()) { _ in }?.count == 1)
    withExtendedLifetime(folder) { first.stop() }
  }
}
