import Runnel
import RunnelPersistence
import Testing

@testable import RunnelTesting

@Suite(.timeLimit(.minutes(15)))
struct LockedPhoneTests {
  /// Its `start`, and an effect of that, change what is saved.
  struct Diary: Feature, Codable {
    var entries: [String] = []
    var launches = 0
    var loads = 0

    mutating func start(_ context: Context) {
      launches += 1
      context.run { store in store.update { $0.loads += 1 } }
    }

    mutating func update(_ entry: String?, _ context: Context) {
      if let entry { entries.append(entry) }
    }
  }

  let storage = LockableStorage()

  func launchLocked(_ lock: LockableStorage.Lock, clock: any Clock<Duration> = TestClock())
    async throws -> Store<Diary>
  {
    storage.memory.write(try SnapshotCoder().snapshot(of: Diary(entries: ["Monday"], launches: 5)))
    storage.lock = lock
    let store = Store(Diary(), savedIn: storage) {
      $0.clock = clock
    } onProblem: { _ in
    }
    await EffectGroup(startOf: store).finish()
    return store
  }

  func saved(in bytes: [UInt8]?) throws -> [String] {
    try SnapshotCoder().restore(bytes ?? [], initial: Diary()).value.entries
  }

  @Test(arguments: LockableStorage.Lock.allCases)
  func anUneditedStoreRestoresOnceItCanRead(lock: LockableStorage.Lock) async throws {
    let store = try await launchLocked(lock)
    store.send(nil)
    #expect(await store.saveNow() == false)
    storage.lock = nil
    #expect(await store.saveNow())
    #expect((store.entries, store.launches) == (["Monday"], 6))
    store.send("Tuesday")
    #expect(await store.saveNow())
    #expect(try saved(in: storage.read()) == ["Monday", "Tuesday"])
    #expect(storage.memory.keptAside.isEmpty)
  }

  @Test func aFailedReadIsTriedAgainWithNoSave() async throws {
    let clock = TestClock()
    let store = try await launchLocked(.throwing, clock: clock)
    storage.lock = nil
    while store.entries.isEmpty {
      _ = clock.wakeNext(by: clock.now.advanced(by: .milliseconds(100)))
      await Task.yield()
    }
    #expect(store.entries == ["Monday"])
  }

  @Test(arguments: LockableStorage.Lock.allCases)
  func anEditedStoreSavesAndKeepsTheOldSnapshot(lock: LockableStorage.Lock) async throws {
    let store = try await launchLocked(lock)
    store.send("Tuesday")
    #expect(await store.saveNow() == false)
    storage.lock = nil
    #expect(await store.saveNow())
    #expect(try saved(in: storage.read()) == ["Tuesday"])
    #expect(try storage.memory.keptAside.map(saved) == [["Monday"]])
  }

  @Test(arguments: LockableStorage.Lock.allCases)
  func anUneditedStoreThatStopsLeavesTheSnapshot(lock: LockableStorage.Lock) async throws {
    let store = try await launchLocked(lock)
    storage.lock = nil
    store.stop()
    #expect(await store.saveNow() == false)
    #expect(try saved(in: storage.read()) == ["Monday"])
    #expect(storage.memory.keptAside.isEmpty)
  }
}
