import Runnel
import RunnelReflection

/// Pairs up the parts of an expected value and an actual one. Rows that have ids are paired by id.
struct TestLens: Lens {
  /// Set when it only matters whether there is a difference, and not where it is.
  let isQuick: Bool

  func parts(of old: Any, _ new: Any, depth: Int) -> [Change]? {
    let (oldMirror, newMirror) = (Mirror(reflecting: old), Mirror(reflecting: new))
    let (oldParts, newParts) = (oldMirror.children, newMirror.children)
    switch oldMirror.displayStyle {
    case .collection:
      if let old = old as? any Rows, let new = new as? any Rows, old.kind == .identified {
        return rows(old, new)
      }
      return elements(oldParts.map(\.value), newParts.map(\.value))
    case .set:
      return members(oldParts.map { [$0.value, $0.value] }, newParts.map { [$0.value, $0.value] })
    case .dictionary:
      let entry = { (part: Mirror.Child) in Mirror(reflecting: part.value).children.map(\.value) }
      return members(oldParts.map(entry), newParts.map(entry))
    case .struct, .tuple, .enum, .optional:
      guard !oldParts.isEmpty, oldParts.map(\.label) == newParts.map(\.label) else { return nil }
      return zip(oldParts.map(Mirror.asDeclared), newParts.map(Mirror.asDeclared)).map {
        let name = String($0.label?.drop { $0 == "." } ?? "")
        return Change(
          oldMirror.displayStyle == .optional ? .whole : .field(name), $0.value, $1.value)
      }
    default:
      return nil
    }
  }

  /// Sets aside the common ending, so that one insertion doesn't shift all that follows.
  private func elements(_ old: [Any], _ new: [Any]) -> [Change] {
    var (start, ending) = (0, 0)
    if old.count != new.count, !isQuick {
      start = zip(old, new).prefix(while: Diff.findsNothing).count
      ending =
        zip(old[start...].reversed(), new[start...].reversed())
        .prefix(while: Diff.findsNothing).count
    }
    let (old, new) = (old.dropLast(ending), new.dropLast(ending))
    return (start..<max(old.count, new.count)).map {
      Change(.row($0, id: nil), $0 < old.count ? old[$0] : nil, $0 < new.count ? new[$0] : nil)
    }
  }

  /// The rows that two lists don't share, and the first place where their ids are in another order.
  private func rows(_ old: any Rows, _ new: any Rows) -> [Change] {
    let (removed, inserted) = new.unsharedPositions(sinceAny: old) ?? ([], [])
    let (oldRows, newRows) = (
      removed.map { (old.rowID(at: $0), old.row(at: $0)) },
      inserted.map { (new.rowID(at: $0), new.row(at: $0)) }
    )
    let rows = pairByKey(oldRows, newRows).map { Change(.row(0, id: $0), $1, $2) }
    let isAligned = removed == inserted && oldRows.map(\.0) == newRows.map(\.0)
    if isAligned || isQuick && old.count != new.count { return rows }

    let ids = [old, new].map { (0..<$0.count).compactMap($0.rowID) }
    let shared = Set(ids[0]).intersection(ids[1])
    let (before, after) = (ids[0].filter(shared.contains), ids[1].filter(shared.contains))
    guard let index = before.indices.first(where: { before[$0] != after[$0] }) else { return rows }
    let order = Change.Splice(
      at: index, removed: before[index...].map(\.base), inserted: after[index...].map(\.base))
    return rows + [Change(.splice(order))]
  }

  /// Pairs up members, each of which is a key and a value.
  private func members(_ old: [[Any]], _ new: [[Any]]) -> [Change] {
    let keyed = { (members: [[Any]]) in
      members.compactMap { member in (member[0] as? AnyHashable).map { ($0, member[1]) } }
    }
    let pairs = pairByKey(keyed(old), keyed(new))
    // No lookup finds a key that has a NaN in it, so such members are paired by their text.
    var strays = Dictionary(
      grouping: pairs.filter { $0.first == nil && $0.key != $0.key }.map {
        ($0.key.base, $0.second)
      }
    ) { SourceText.of($0) }
    let changes = pairs.compactMap { key, old, new -> Change? in
      guard key != key else { return Change(.key(key.base), old, new) }
      guard old != nil else { return nil }
      let (member, text) = ((key.base, old), SourceText.of((key.base, old)))
      let twin = strays[text]?.lastIndex { Diff.findsNothing(from: member, to: $0) }
        .flatMap { strays[text]?.remove(at: $0) }
      return twin.map { Change(.key(key.base), member, $0) } ?? Change(.key(key.base), old, nil)
    }
    return changes + strays.values.joined().map { Change(.key($0), nil, $1) }
  }
}
