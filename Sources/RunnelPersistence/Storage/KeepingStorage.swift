/// A storage that can keep copies beside its snapshot, list them and remove them.
///
/// Runnel's own storages can. An ``AnnexedStorage`` makes one of any other.
protocol KeepingStorage: SnapshotStorage {
  /// Keeps a copy, whole or not at all, and says where.
  func keep(_ bytes: [UInt8], as kind: KeptCopy.Kind) throws -> String

  /// The copies, oldest first.
  func listKept() throws -> [KeptCopy]

  func remove(_ copy: KeptCopy) throws

  /// Completes the removals, and clears away what a crash has left.
  func tidy() throws

  /// Whether the snapshot in place is this one, or `nil` if there is none.
  func holds(_ snapshot: [UInt8]) throws -> Bool?

  /// Writes as ``SnapshotStorage/write(_:expecting:)`` does, unless the storage is empty and
  /// `mayCreate`, which is asked as late as can be, says no.
  func write(_ snapshot: [UInt8], expecting expected: [UInt8]?, mayCreate: () -> Bool) throws
    -> WriteResult
}

enum WriteResult {
  case skipped
  case written(keptAt: String?)

  var keptAt: String? { if case .written(let place) = self { place } else { nil } }
}

extension KeepingStorage {
  func tidy() throws {}

  func holds(_ snapshot: [UInt8]) throws -> Bool? { try read().map { $0 == snapshot } }

  func write(_ snapshot: [UInt8], expecting expected: [UInt8]?, mayCreate: () -> Bool) throws
    -> WriteResult
  {
    guard try mayCreate() || read() != nil else { return .skipped }
    return .written(keptAt: try write(snapshot, expecting: expected))
  }

  /// Keeps a copy, unless an earlier launch kept the same and then couldn't save.
  func keepOnce(_ bytes: [UInt8], as kind: KeptCopy.Kind) throws -> String {
    let others = try listKept().filter { $0.kind == kind }
    if let same = others.last, (try? same.read()) == bytes { return same.place }
    let place = try keep(bytes, as: kind)
    if kind == .beforeMigration { try others.forEach(remove) }
    return place
  }

  /// Removes the copies that are too old or too many.
  ///
  /// - Parameter hasUpgraded: Whether the copy from before a migration has served its purpose.
  func sweep(hasUpgraded: Bool) throws {
    var room = 5
    for copy in try listKept().reversed() {
      let isSpent = hasUpgraded && copy.kind == .beforeMigration
      if isSpent || room == 0 || copy.age > .seconds(30 * 24 * 60 * 60) {
        try remove(copy)
      } else {
        room -= 1
      }
    }
    try tidy()
  }
}
