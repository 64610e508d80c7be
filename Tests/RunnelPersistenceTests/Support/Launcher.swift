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
