import Runnel

// The rules of `Equality.believed`.
extension Comparison {
  enum Region {
    case unequal
    /// Inside a value whose `==` is believed. It is only searched for values that have ids.
    case believed
    /// Inside a feature or a value with an id, which its `==` calls equal.
    case doubted
  }

  /// The changes inside two values, which are none if the values differ whole. It returns `nil` if
  /// they don't differ.
  mutating func changesBelievingEquality(_ old: Any, _ new: Any) throws -> [Change]? {
    let (isEqual, outer, nansBefore) = (areEqual(old, new), region, nans)
    defer { region = outer }
    switch isEqual {
    case true?:
      let mirror = Mirror(reflecting: old)
      guard mirror.displayStyle != .class, type(of: old) == type(of: new),
        !holdIdenticalValues(old, new)
      else { return nil }
      region = Self.hasID(type(of: old), mirror) ? .doubted : .believed
    case false?:
      if region == .believed { return nil }
      if Self.differOnlyByNaN(old, new) {
        nans += 1
        return nil
      }
    case nil:
      if region == .doubted, type(of: old) is AnyClass { return nil }
    }

    let isWhole = isEqual != true && Self.readBetterWhole(old, new)
    let inside = isWhole ? nil : try changes(inside: old, new)
    if inside?.isEmpty == false { return inside }
    guard region != .believed, nans == nansBefore else { return nil }
    return isEqual == false || inside == nil && SourceText.of(old) != SourceText.of(new) ? [] : nil
  }

  private static func hasID(_ type: Any.Type, _ mirror: Mirror) -> Bool {
    type is any Feature.Type || type is any Identifiable.Type
      || mirror.displayStyle == .struct && mirror.children.contains { $0.label == "id" }
  }

  /// Whether two values are such as dates or URLs, whose parts would mean little.
  private static func readBetterWhole(_ old: Any, _ new: Any) -> Bool {
    Mirror(reflecting: old).displayStyle == .struct && SourceText.hasOwnDescription(old)
      && !(old is any Feature) && "\(old)" != "\(new)"
  }

  /// Whether two unequal numbers, or vectors of numbers, have their NaNs in the same places and are
  /// otherwise equal. A mirror can't see a vector's numbers.
  private static func differOnlyByNaN(_ old: Any, _ new: Any) -> Bool {
    func isNaN(_ value: Any) -> Bool { (value as? any FloatingPoint)?.isNaN == true }
    func compare<Vector: SIMD>(_ old: Vector) -> Bool {
      guard let new = new as? Vector else { return false }
      return old.indices.allSatisfy { old[$0] == new[$0] || isNaN(old[$0]) && isNaN(new[$0]) }
    }
    return (old as? any SIMD).map { compare($0) } ?? (isNaN(old) && isNaN(new))
  }
}
