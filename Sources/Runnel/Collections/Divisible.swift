/// A value whose parts can be followed one by one.
protocol Divisible {
  associatedtype PartID: Hashable
  associatedtype Part: Equatable

  func part(id: PartID) -> Part

  /// The ids of the parts that may differ from those of an earlier value, or `nil` if any may.
  func changedPartIDs(since earlier: Self, isSame: (Part, Part) -> Bool) -> [PartID]?
}

/// A value that is followed whole, as its only part.
struct Undivided<Value: Equatable>: Divisible {
  struct PartID: Hashable {}

  let value: Value

  func part(id: PartID) -> Value { value }

  func changedPartIDs(since earlier: Self, isSame: (Value, Value) -> Bool) -> [PartID]? {
    isSame(earlier.value, value) ? [] : nil
  }
}

extension IdentifiedList: Divisible where Element: Equatable {
  func part(id: Element.ID) -> Element? { self[id: id] }

  func changedPartIDs(since earlier: Self, isSame: (Element?, Element?) -> Bool) -> [Element.ID]? {
    var ids: [Element.ID] = []
    tree.forEachDifference(from: earlier.tree) { old, new in
      let (old, new) = (old.map { Self.element(in: $0).id }, new.map { Self.element(in: $0).id })
      if let old { ids.append(old) }
      if let new, new != old { ids.append(new) }
    }
    return ids
  }
}

extension Dictionary: Divisible where Value: Equatable {
  func part(id: Key) -> Value? { self[id] }

  func changedPartIDs(since earlier: Self, isSame: (Value?, Value?) -> Bool) -> [Key]? { nil }
}
