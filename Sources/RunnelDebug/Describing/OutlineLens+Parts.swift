import Runnel
import RunnelCoding
import RunnelReflection

// Pairs up the parts of two outlines. What two states share is never opened.
extension OutlineLens {
  func parts(of old: Any, _ new: Any, depth: Int) throws -> [Change]? {
    var (old, new) = (Outline(part: old), Outline(part: new))
    while case (.closed(let before), .closed(let after)) = (old, new) {
      if let parts = try unsharedMembers(of: before, after, depth: depth) { return parts }
      (old, new) = try (open(before, depth: depth), open(after, depth: depth))
    }
    switch try (opened(old, depth: depth), opened(new, depth: depth)) {
    case (.leaf(let old), .leaf(let new)):
      // A NaN isn't equal to itself.
      return old == new || old != old && new != new ? [] : nil
    case (.text(let old), .text(let new)):
      return old.utf8.elementsEqual(new.utf8) ? [] : nil
    case (.secret(let old), .secret(let new)):
      guard let old, let new else { return [] }
      return Sameness.holdsIfEquatable(old, new) ? [] : nil
    case (.record(let old), .record(let new)):
      guard old.elementsEqual(new, by: { $0.name == $1.name }) else { return nil }
      return zip(old, new).map { Change(.field($0.name), $0.value.part, $1.value.part) }
    case (.dictionary(let old), .dictionary(let new)):
      return entries(old, new)
    case (.rows(let old), .rows(let new)):
      return new.stretches(since: old)?.flatMap { rows(old, $0.old, new, $0.new) }
    default:
      return nil
    }
  }

  /// Pairs up a set or a dictionary without opening all of it, where that is possible.
  private func unsharedMembers(of old: Any, _ new: Any, depth: Int) throws -> [Change]? {
    guard depth < RecordingFormat.depthLimit, type(of: old) == type(of: new) else { return nil }
    if type(of: old) is any AnySet.Type, let old = old as? any AnySet, let new = new as? any AnySet
    {
      return old.count > SetOrder.smallCount ? members(of: old, new) : nil
    }
    guard type(of: old) is any Keyed.Type,
      let (old, new) = (old as? any Keyed)?.unshared(with: new),
      (old.anyKeys + new.anyKeys).allSatisfy(hasNameOfItsOwn),
      case (.dictionary(let old), .dictionary(let new)) =
        try (open(old, depth: depth), open(new, depth: depth))
    else { return nil }
    return entries(old, new)
  }

  private func entries(_ old: [Outline.Field], _ new: [Outline.Field]) -> [Change] {
    pairByKey(new.map { ($0, $1.part) }, old.map { ($0, $1.part) }).map { Change(.key($0), $2, $1) }
  }

  /// Pairs up the rows that stayed at either end of a stretch, and splices what is between.
  func rows(_ old: any Rows, _ oldRange: Range<Int>, _ new: any Rows, _ newRange: Range<Int>)
    -> [Change]
  {
    let isSameRow = { (pair: (Int, Int)) in old.rowID(at: pair.0) == new.rowID(at: pair.1) }
    let leading = zip(oldRange, newRange).prefix(while: isSameRow)
    let rest = (old: oldRange.dropFirst(leading.count), new: newRange.dropFirst(leading.count))
    let trailing = zip(rest.old.reversed(), rest.new.reversed()).prefix(while: isSameRow)
    let splice = Change.Splice(
      at: rest.new.lowerBound, removed: rest.old.dropLast(trailing.count).map(old.row),
      inserted: rest.new.dropLast(trailing.count).map(new.row))
    return (splice.removed.isEmpty && splice.inserted.isEmpty ? [] : [Change(.splice(splice))])
      + (leading + trailing.reversed()).map {
        Change(.row($1, id: new.rowID(at: $1)), old.row(at: $0), new.row(at: $1))
      }
  }

  /// Whether no other key can read as this one does. A secret or a date, for example, can.
  private func hasNameOfItsOwn(_ key: Any) -> Bool {
    let type = type(of: key)
    if JSONValue.isScalar(type) { return areEqual(key, key) == true }
    guard let mirror = Secrecy.unlessRevealing({ Mirror(reflecting: key) }) else { return false }
    if mirror.displayStyle != .optional {
      if Library(of: type) != nil { return ["UUID", "URL"].contains("\(type)") }
      guard !(type is AnyClass || type is any CustomReflectable.Type),
        !SourceText.hasOwnDescription(key), "\(key)" != String(reflecting: type)
      else { return false }
    }
    return mirror.children.allSatisfy { hasNameOfItsOwn($0.value) }
  }
}
