import Foundation
import Runnel
import RunnelPersistence

/// Saving and restoring, in memory, and the same jobs done with Foundation's JSON.
@MainActor
enum SavingWorkloads {
  typealias Posts = IdentifiedList<Post>

  /// About 1 MB of JSON.
  static let usualCount = 2500

  static func posts(_ count: Int = usualCount) -> Posts {
    IdentifiedList((0..<count).map(Post.init))
  }

  /// 5 MB. It is filled in place, so that making it doesn't raise the peak of memory.
  static func data() -> Data {
    var data = Data(count: 5_000_000)
    data.withUnsafeMutableBytes { (bytes: UnsafeMutableRawBufferPointer) in
      for index in bytes.indices { bytes[index] = UInt8(truncatingIfNeeded: index &* index >> 5) }
    }
    return data
  }

  static func save(_ value: some Codable & Equatable, _ count: Int) async -> Double {
    var seconds = 0.0
    for _ in 0..<count {
      let start = cpuSeconds()
      let storage = await storage(holding: value)
      seconds += cpuSeconds() - start
      checkThat(storage, holds: value)
    }
    return seconds
  }

  static func encode(_ value: some Codable & Equatable, _ count: Int) -> Double {
    var json = Data()
    defer { checkThat(json, holds: value) }
    return timed(count) { json = self.json(of: value) }
  }

  static func restore(posts size: Int, _ count: Int) async -> Double {
    let posts = posts(size)
    let snapshot = await storage(holding: posts).read()
    return (0..<count).reduce(0) { seconds, _ in
      let launch = launch(Posts(), on: snapshot)
      check(launch.value == posts && launch.problems.isEmpty)
      return seconds + launch.seconds
    }
  }

  static func decode(_ count: Int) -> Double {
    let posts = posts()
    let json = json(of: posts)
    return (0..<count).reduce(0) { seconds, _ in
      var store: Store<Saved<Posts>>?
      defer { check(store?.value == posts) }
      return seconds
        + timed(1) {
          store = (try? JSONDecoder().decode(Saved<Posts>.self, from: json)).map { Store($0) }
        }
    }
  }

  /// Restores posts that have all gained a property, and of which a tenth can't be decoded.
  static func upgrade(posts size: Int) async -> Double {
    let posts = posts(size)
    let launch = launch(IdentifiedList<UpgradedPost>(), on: await storage(holding: posts).read())
    check(launch.value.map(\.id) == posts.filter { $0.kind == .text }.map(\.id))
    check(launch.problems.contains(.incompatible))
    return launch.seconds
  }

  static func storage(holding value: some Codable & Equatable) async -> MemoryStorage {
    let storage = MemoryStorage()
    let store = Store(Saved(value: value), savedIn: storage)
    check(await store.saveNow())
    lastSavedStore = store
    return storage
  }

  /// Releasing a store saves it again, so the store outlives the measurement.
  private static var lastSavedStore: AnyObject?

  static func json(of value: some Codable & Equatable) -> Data {
    (try? JSONEncoder().encode(Saved(value: value))) ?? Data()
  }

  static func checkThat<Value: Codable & Equatable>(_ storage: MemoryStorage, holds value: Value) {
    lastSavedStore = nil
    let restored = try? storage.restoredState(over: Saved<Value?>(value: nil)) { _ in check(false) }
    check(restored?.value == value)
  }

  static func checkThat<Value: Codable & Equatable>(_ json: Data, holds value: Value) {
    check((try? JSONDecoder().decode(Saved<Value>.self, from: json))?.value == value)
  }

  private static func launch<Value: Codable & Equatable>(_ initial: Value, on snapshot: [UInt8]?)
    -> (value: Value, problems: [SnapshotProblem.Kind], seconds: Double)
  {
    lastSavedStore = nil
    let storage = MemoryStorage(snapshot)
    var problems: [SnapshotProblem.Kind] = []
    let start = cpuSeconds()
    let store = Store(
      Saved(value: initial), savedIn: storage, onProblem: { problems.append($0.kind) })
    let seconds = cpuSeconds() - start
    return (store.value, problems, seconds)
  }
}
