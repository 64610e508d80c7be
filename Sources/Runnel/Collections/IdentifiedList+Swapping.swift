// Swift makes the assignments of `(a[0], a[1]) = (a[1], a[0])` one at a time, and the first would repeat
// an id. The list keeps nothing between them, so it knows that first one by its value: an unchanged
// copy of an element that stands elsewhere.
extension IdentifiedList {
  /// The position of the element that `copy` is an unchanged copy of, if the list has one.
  func positionOfOriginal(of copy: Element) -> Int? {
    guard let (position, item) = Self.find(copy.id, in: tree) else { return nil }
    let original = Self.element(in: item)
    return areIdentical(original, copy) || Self.areAlike(original, copy) ? position : nil
  }

  /// Moves the element at `position` to `source`, and puts `element` in its place.
  mutating func exchange(_ position: Int, with source: Int, placing element: Element) {
    swapAt(position, source)
    // An `==` may pass over a difference, and the assigned value is the one that must stay.
    tree.replace(at: position, with: Box(element))
  }

  /// An order for ids that aren't `Comparable`. Hashes differ from run to run, so they only break ties.
  static func precedes(_ first: Element.ID, _ second: Element.ID) -> Bool {
    (String(reflecting: first), first.hashValue) < (String(reflecting: second), second.hashValue)
  }

  /// Copies can differ in their padding, so values that have no `==` are compared part by part.
  private static func areAlike(_ first: Any, _ second: Any) -> Bool {
    if type(of: first) is any Equatable.Type { return Sameness.holdsIfEquatable(first, second) }
    if type(of: first) is AnyClass { return first as AnyObject === second as AnyObject }
    let parts = (Mirror(reflecting: first).children, Mirror(reflecting: second).children)
    if parts.0.isEmpty { return String(reflecting: first) == String(reflecting: second) }
    return parts.0.elementsEqual(parts.1) { $0.label == $1.label && areAlike($0.value, $1.value) }
  }
}
