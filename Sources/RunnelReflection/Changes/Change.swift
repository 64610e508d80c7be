/// A value or a part of one, before and after, with the changes inside it.
///
/// Logs, recordings, recorded tests and test failures all print these.
package struct Change {
  package enum Place {
    /// The value itself, or what an optional wraps.
    case whole
    case field(String)
    case key(Any)
    /// The position holds once the changes before this one have been made.
    case row(Int, id: AnyHashable?)
    /// Rows that gave way to others. The change has no values of its own.
    case splice(Splice)
  }

  package struct Splice {
    package let position: Int
    package let removed: [Any]
    package let inserted: [Any]

    package init(at position: Int, removed: [Any], inserted: [Any]) {
      (self.position, self.removed, self.inserted) = (position, removed, inserted)
    }
  }

  package let place: Place
  /// It is `nil` on the side that lacks the key or the row.
  package let old: Any?, new: Any?
  /// It is empty if the new value replaces the old one whole.
  package internal(set) var inside: [Change] = []

  package init(_ place: Place, _ old: Any? = nil, _ new: Any? = nil) {
    (self.place, self.old, self.new) = (place, old, new)
  }

  /// The innermost changes, in order, each with the places that lead to it and its own.
  package func leaves(under path: [Place] = []) -> [(path: [Place], change: Change)] {
    let path = path + [place]
    return inside.isEmpty ? [(path, self)] : inside.flatMap { $0.leaves(under: path) }
  }
}

/// Pairs up values by key, in the order of `first`. Those that only `second` has come last.
package func pairByKey<Key: Hashable>(_ first: [(Key, Any)], _ second: [(Key, Any)])
  -> [(key: Key, first: Any?, second: Any?)]
{
  var positions = Dictionary(grouping: second.indices) { second[$0].0 }
  var unpaired: [(Key, Any)?] = second
  let pairs = first.map { key, value -> (Key, Any?, Any?) in
    (key, value, positions[key]?.popLast().flatMap { unpaired[$0].take()?.1 })
  }
  return pairs + unpaired.compactMap { $0.map { ($0, nil, $1) } }
}
