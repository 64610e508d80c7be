import Foundation
import Runnel
import RunnelPersistence
import RunnelTesting

/// Launches boards on one storage, and gathers their problems. Its clock moves only when told to.
final class Launcher {
  let storage: any SnapshotStorage
  var clock: any Clock<Duration> = TestClock()
  private(set) var problems: [SnapshotProblem] = []

  init(_ storage: any SnapshotStorage = MemoryStorage()) {
    self.storage = storage
  }

  var kinds: [SnapshotProblem.Kind] { problems.map(\.kind) }

  func launch(_ board: Board = Board()) -> Store<Board> {
    Store(board, savedIn: storage) {
      $0.clock = clock
    } onProblem: {
      self.problems.append($0)
    }
  }
}

/// A new folder, which goes when this does.
nonisolated final class Folder {
  let path = NSTemporaryDirectory() + "/runnel-" + UUID().uuidString

  init() throws {
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  var file: String { path + "/state.json" }
  var names: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted()
  }
}

func contents(of path: String?) -> [UInt8]? {
  path.flatMap(FileManager.default.contents).map(Array.init)
}

func snapshot(of board: Board) throws -> [UInt8] { try SnapshotCoder().snapshot(of: board) }

func board(in snapshot: [UInt8]?) throws -> Board {
  try SnapshotCoder().restore(snapshot ?? [], initial: Board()).value
}

/// A snapshot as someone would type it, with no checksum.
func snapshot(version: Int = 1, _ state: JSONValue) -> [UInt8] {
  Array(#"{"format": 1, "version": \#(version), "state": \#(state)}"#.utf8)
}

final class FaultLog: Monitor {
  private(set) var causes: [String] = []

  func didFault(_ fault: Fault) { causes.append(fault.cause) }
}

struct Counter: Feature, Codable {
  var count = 0

  mutating func update(_ amount: Int, _ context: Context) { count += amount }
}

/// A storage written with only the three required methods, which can be locked as a phone is.
nonisolated final class LockableStorage: SnapshotStorage, @unchecked Sendable {
  enum Lock: CaseIterable { case throwing, seemingEmpty }
  struct Refusal: Error {}

  let memory = MemoryStorage()
  private let guarded = NSLock()
  private var current: Lock?

  var lock: Lock? {
    get { guarded.withLock { current } }
    set { guarded.withLock { current = newValue } }
  }

  func read() throws -> [UInt8]? {
    switch lock {
    case .throwing: throw Refusal()
    case .seemingEmpty: nil
    case nil: memory.read()
    }
  }

  func write(_ snapshot: [UInt8]) throws {
    guard lock == nil else { throw Refusal() }
    memory.write(snapshot)
  }

  func setAside() -> String { memory.setAside() }
}
