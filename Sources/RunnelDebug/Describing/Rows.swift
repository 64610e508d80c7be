import Runnel

/// A list that can say where it differs from an earlier copy, without opening its elements.
protocol Rows {
  var count: Int { get }

  func row(at position: Int) -> Outline

  /// What tells a row from the one that had its position before, if anything does.
  func id(at position: Int) -> AnyHashable?

  /// The positions in `earlier`, and those here, of the rows that the two may not share. The other
  /// rows are in the same order in both.
  func unsharedPositions(since earlier: Self) -> (removed: [Int], inserted: [Int])
}

extension Rows {
  /// The stretches that differ from `earlier`, in order, or `nil` if that is another kind of list.
  func stretches(since earlier: any Rows) -> [(old: Range<Int>, new: Range<Int>)]? {
    guard let earlier = earlier as? Self else { return nil }
    let positions = unsharedPositions(since: earlier)
    var (removed, inserted) = (positions.removed[...], positions.inserted[...])
    var stretches: [(old: Range<Int>, new: Range<Int>)] = []
    var shift = 0
    while let start = [removed.first, inserted.first.map { $0 - shift }].compactMap(\.self).min() {
      var (oldEnd, newEnd) = (start, start + shift)
      while removed.first == oldEnd { oldEnd = removed.removeFirst() + 1 }
      while inserted.first == newEnd { newEnd = inserted.removeFirst() + 1 }
      stretches.append((start..<oldEnd, start + shift..<newEnd))
      shift = newEnd - oldEnd
    }
    return stretches
  }
}

extension Array: Rows {
  func row(at position: Int) -> Outline {
    Element.self == Outline.self
      ? self[position] as? Outline ?? .leaf(.null) : .closed(self[position])
  }

  func id(at position: Int) -> AnyHashable? { nil }

  func unsharedPositions(since earlier: Self) -> (removed: [Int], inserted: [Int]) {
    if count == earlier.count {
      let positions = indices.filter { !areIdentical(earlier[$0], self[$0]) }
      return (positions, positions)
    }
    let start = zip(earlier, self).prefix(while: areIdentical).count
    let ending = zip(earlier[start...].reversed(), self[start...].reversed())
      .prefix(while: areIdentical).count
    return ([Int](start..<earlier.count - ending), [Int](start..<count - ending))
  }
}

extension IdentifiedList: Rows {
  func row(at position: Int) -> Outline { .closed(self[position]) }

  func id(at position: Int) -> AnyHashable? { self[position].id }

  func unsharedPositions(since earlier: Self) -> (removed: [Int], inserted: [Int]) {
    positionsChanged(since: earlier)
  }
}

extension RouteStack: Rows {
  func row(at position: Int) -> Outline { .closed(self[position]) }

  func id(at position: Int) -> AnyHashable? { entries[position].id }

  func unsharedPositions(since earlier: Self) -> (removed: [Int], inserted: [Int]) {
    entries.positionsChanged(since: earlier.entries)
  }
}
