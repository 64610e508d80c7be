import RunnelReflection

// A NaN isn't equal to itself, but one that stays a NaN is no change.
extension Diff {
  /// Whether two unequal numbers, or vectors of numbers, have their NaNs in the same places and are
  /// otherwise equal. A mirror can't see a vector's numbers.
  static func differOnlyByNaN(_ old: Any, _ new: Any) -> Bool {
    func isNaN(_ value: Any) -> Bool { (value as? any FloatingPoint)?.isNaN == true }
    func compare<Vector: SIMD>(_ old: Vector) -> Bool {
      guard let new = new as? Vector else { return false }
      return old.indices.allSatisfy { old[$0] == new[$0] || isNaN(old[$0]) && isNaN(new[$0]) }
    }
    return (old as? any SIMD).map { compare($0) } ?? (isNaN(old) && isNaN(new))
  }

  /// The positions of the members that two sets or dictionaries both have, but that no lookup finds,
  /// because there is a NaN in the key. They are paired by their text, which takes one pass.
  static func twinsWithNaNKeys(_ old: [KeyedElement], _ new: [KeyedElement])
    -> (old: Set<Int>, new: Set<Int>)
  {
    func strays(in members: [KeyedElement], from others: [KeyedElement]) -> [(Int, Any)] {
      let keys = Set(others.map(\.key))
      return members.enumerated().filter { !keys.contains($1.key) }
        .map { ($0, ($1.key.base, $1.value)) }
    }
    var twins: (old: Set<Int>, new: Set<Int>) = ([], [])
    let (olds, news) = (strays(in: old, from: new), strays(in: new, from: old))
    if olds.isEmpty || news.isEmpty { return twins }
    var candidates = Dictionary(grouping: news) { SourceText.of($0.1) }
    for (position, member) in olds {
      let text = SourceText.of(member)
      guard let index = candidates[text]?.lastIndex(where: { findsNothing(from: member, to: $1) }),
        let (twin, _) = candidates[text]?.remove(at: index)
      else { continue }
      twins.old.insert(position)
      twins.new.insert(twin)
    }
    return twins
  }
}
