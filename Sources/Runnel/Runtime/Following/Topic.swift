/// A ``Topic`` of any type.
@MainActor
class AnyTopic {
  /// Called when the last follower has gone, if there is no reader.
  final var onEmpty: (() -> Void)?

  var isEmpty: Bool { true }

  /// Reads the value again, and tells the table whom its changes concern.
  func refresh(from source: Address) {}

  func removeReaders() {}

  /// Lets go of every follower and reader.
  func close() {}
}

/// One key path of a followed feature: its last value, and who follows or reads each part of it.
final class Topic<Value: Divisible>: AnyTopic {
  private struct Reader {
    let signal: Signal
    let seen: Value.Part
  }

  /// It is `nil` once the source has stopped.
  private(set) weak var table: FollowerTable?
  /// Holding it makes any write to the source's storage show as different bytes.
  private(set) var value: Value
  private let read: (Address) -> Value
  private let isStored: Bool
  private var followers: [Value.PartID: [Follower]] = [:]
  /// The number of followers that are behind, and so aren't in `followers`.
  private var setAsideCount = 0
  private var readers: [Value.PartID: [Reader]] = [:]

  init(in table: FollowerTable, source: Address, isStored: Bool, read: @escaping (Address) -> Value)
  {
    (self.table, self.read, self.isStored) = (table, read, isStored)
    value = read(source)
  }

  override var isEmpty: Bool { followers.isEmpty && setAsideCount == 0 && readers.isEmpty }

  /// Whether a copy of `old` needn't be given `new`.
  func isUnwritten(_ old: Value.Part, _ new: Value.Part) -> Bool {
    Sameness.holdsInEveryPart(old, new, objectsMayBeRemade: !isStored)
  }

  override func refresh(from source: Address) {
    let (earlier, current) = (value, read(source))
    guard !areIdentical(earlier, current), let table else { return }
    value = current
    guard let ids = current.changedPartIDs(since: earlier, isSame: isUnwritten) else {
      for list in followers.values { table.dueFollowers += list }
      for id in Array(readers.keys) { wakeReaders(of: id, in: table) }
      return
    }
    for id in ids {
      table.dueFollowers += followers[id] ?? []
      wakeReaders(of: id, in: table)
    }
  }

  override func close() {
    (table, followers, readers, onEmpty) = (nil, [:], [:], nil)
  }

  // MARK: Followers

  func add(_ follower: Follower, of id: Value.PartID) {
    follower.position = followers[id]?.count ?? 0
    followers[id, default: []].append(follower)
  }

  func remove(_ follower: Follower, of id: Value.PartID) {
    guard let last = followers[id]?.removeLast() else { return }
    if last !== follower {
      last.position = follower.position
      followers[id]?[last.position] = last
    }
    if followers[id]?.isEmpty == true { followers[id] = nil }
    if isEmpty { onEmpty?() }
  }

  /// Stops telling a follower of changes, until ``putBack(_:of:)``.
  func setAside(_ follower: Follower, of id: Value.PartID) {
    setAsideCount += 1
    remove(follower, of: id)
  }

  func putBack(_ follower: Follower, of id: Value.PartID) {
    setAsideCount -= 1
    if table != nil { add(follower, of: id) }
  }

  // MARK: Readers

  func addReader(_ signal: Signal, of id: Value.PartID, seeing part: Value.Part) {
    readers.sweepIfFull { !$0.contains(where: \.signal.isTracked) }
    var list = readers.removeValue(forKey: id) ?? []
    // Clearing out idle readers only when the array is full keeps the average cost constant.
    if list.count == list.capacity {
      list.removeAll { !$0.signal.isTracked }
      list.reserveCapacity(list.count * 2)
    }
    list.append(Reader(signal: signal, seen: part))
    readers[id] = list
  }

  override func removeReaders() {
    readers = [:]
  }

  private func wakeReaders(of id: Value.PartID, in table: FollowerTable) {
    guard let list = readers.removeValue(forKey: id) else { return }
    let part = value.part(id: id)
    for reader in list where reader.signal.isTracked {
      if Sameness.holds(reader.seen, part) {
        readers[id, default: []].append(reader)
      } else {
        table.dueSignals.append(reader.signal)
      }
    }
  }
}
