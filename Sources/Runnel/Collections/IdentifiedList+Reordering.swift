// The list isn't a `MutableCollection`, whose algorithms would have an id in two places for a moment.
extension IdentifiedList {
  /// Exchanges the elements at two positions.
  ///
  /// - Complexity: That of ``insert(_:at:)``.
  public mutating func swapAt(_ first: Int, _ second: Int) {
    guard first != second else { return }
    let (lower, upper) = (Swift.min(first, second), Swift.max(first, second))
    move(from: upper, to: lower)
    move(from: lower + 1, to: upper)
  }

  /// Moves the element at `source` so that it ends up at `destination`.
  private mutating func move(from source: Int, to destination: Int) {
    tree.insert(tree.remove(at: source), at: destination)
  }

  /// Moves the elements at some positions to just before the one now at `destination`, as
  /// SwiftUI's `onMove` asks.
  ///
  /// - Complexity: That of ``insert(_:at:)`` for each position.
  public mutating func move(fromOffsets sources: some Sequence<Int>, toOffset destination: Int) {
    let sources = Set(sources).sorted(by: >)
    let target = destination - sources.count { $0 < destination }
    for item in sources.map({ tree.remove(at: $0) }) { tree.insert(item, at: target) }
  }

  /// Sorts the list. Elements that are in no order keep the order that they had.
  ///
  /// - Complexity: O(*n* log *n*)
  public mutating func sort(
    by areInIncreasingOrder: (Element, Element) throws -> Bool
  ) rethrows {
    tree = ItemTree(
      try tree.items.sorted {
        try areInIncreasingOrder(Self.element(in: $0), Self.element(in: $1))
      })
  }

  /// Sorts the list in ascending order.
  ///
  /// - Complexity: O(*n* log *n*)
  public mutating func sort() where Element: Comparable {
    sort(by: <)
  }

  /// Reverses the list.
  ///
  /// - Complexity: O(*n* log *n*)
  public mutating func reverse() {
    tree = ItemTree(tree.items.reversed())
  }

  /// Shuffles the list.
  ///
  /// - Complexity: O(*n* log *n*)
  public mutating func shuffle() {
    tree = ItemTree(tree.items.shuffled())
  }

  /// Shuffles the list, with random numbers from `generator`.
  ///
  /// - Complexity: O(*n* log *n*)
  public mutating func shuffle(using generator: inout some RandomNumberGenerator) {
    tree = ItemTree(tree.items.shuffled(using: &generator))
  }

  /// Moves the elements that satisfy a predicate to the end. Both parts keep their order.
  ///
  /// - Returns: The position of the first of those elements, or ``count`` if there is none.
  /// - Complexity: O(*n*), and O(log *n*) for each element moved.
  public mutating func partition(by belongsAtEnd: (Element) throws -> Bool) rethrows -> Int {
    let positions = try enumerated().filter { try belongsAtEnd($0.element) }.map(\.offset)
    move(fromOffsets: positions, toOffset: count)
    return count - positions.count
  }

  /// Moves the elements in some ranges to just before the one now at `destination`.
  ///
  /// - Returns: The positions that the elements have afterwards.
  /// - Complexity: That of ``insert(_:at:)`` for each element moved.
  @available(iOS 18, macOS 15, tvOS 18, watchOS 11, visionOS 2, *)
  @discardableResult
  public mutating func moveSubranges(_ subranges: RangeSet<Int>, to destination: Int) -> Range<Int>
  {
    let positions = Array(subranges.ranges.joined())
    let start = destination - positions.count { $0 < destination }
    move(fromOffsets: positions, toOffset: destination)
    return start..<start + positions.count
  }
}
