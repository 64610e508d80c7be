import Runnel
import RunnelReflection

typealias KeyedElement = (key: AnyHashable, value: Any)

/// Two versions of one row, and the part of a path that names it.
typealias RowPair = (old: Any, new: Any, place: () -> String)

/// A list whose elements are compared by id, and not by position.
protocol Keyed {
  var keyedElements: [KeyedElement] { get }
}

/// A list whose copies share elements, so that two can be compared in the time of their difference.
protocol Listed {
  /// The rows that the two lists don't share, or `nil` if a row has come, gone or moved.
  func unsharedRows(with new: Any) -> [RowPair]?
}

extension IdentifiedList: Keyed, Listed {
  var keyedElements: [KeyedElement] { map { ($0.id, $0) } }

  func unsharedRows(with new: Any) -> [RowPair]? {
    guard let new = new as? Self else { return nil }
    var rows: [RowPair] = []
    let isAligned = matches(new) { old, new in
      rows.append((old, new, { "[id: \(SourceText.short(old.id))]" }))
      return old.id == new.id
    }
    return isAligned ? rows : nil
  }
}

extension RouteStack: Listed {
  func unsharedRows(with new: Any) -> [RowPair]? {
    guard let new = new as? Self else { return nil }
    var rows: [RowPair] = []
    let isAligned = entries.matches(new.entries) { old, new in
      rows.append((old.route, new.route, { "[\(entries.index(id: old.id) ?? 0)]" }))
      return true
    }
    return isAligned ? rows : nil
  }
}
