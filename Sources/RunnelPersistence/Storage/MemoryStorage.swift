import Dispatch

/// Holds a snapshot in memory, for tests and previews.
public final class MemoryStorage: SnapshotStorage, @unchecked Sendable {
  private typealias Copy = (kind: KeptCopy.Kind, place: String, time: Int, bytes: [UInt8])

  // The queue guards the others.
  private let queue = DispatchQueue(label: "Runnel.MemoryStorage")
  private var snapshot: [UInt8]?
  private var kept: [Copy] = []
  private var keptCount = 0

  /// Creates a storage, which is empty unless it is given a snapshot.
  public init(_ snapshot: [UInt8]? = nil) {
    self.snapshot = snapshot
  }

  /// The bytes of each ``KeptCopy``, oldest first.
  public var keptAside: [[UInt8]] { queue.sync { kept.map(\.bytes) } }

  /// The snapshot, or `nil` if there is none.
  public func read() -> [UInt8]? { queue.sync { snapshot } }

  /// Replaces the snapshot.
  public func write(_ snapshot: [UInt8]) { queue.sync { self.snapshot = snapshot } }

  /// Moves the snapshot to the end of ``keptAside``.
  public func setAside() -> String { keep(queue.sync { snapshot.take() ?? [] }, as: .snapshot) }

  /// Removes the snapshot and all that was kept.
  public func erase() { queue.sync { (snapshot, kept) = (nil, []) } }
}

extension MemoryStorage: KeepingStorage {
  func keep(_ bytes: [UInt8], as kind: KeptCopy.Kind) -> String {
    queue.sync {
      defer { keptCount += 1 }
      kept.append((kind, "keptAside[\(keptCount)]", secondsSince1970, bytes))
      return kept[kept.count - 1].place
    }
  }

  func listKept() -> [KeptCopy] {
    queue.sync { kept }.map { copy in
      KeptCopy(copy.kind, at: copy.place, time: copy.time) { copy.bytes }
    }
  }

  func remove(_ copy: KeptCopy) { queue.sync { kept.removeAll { $0.place == copy.place } } }
}
