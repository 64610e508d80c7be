/// One step down into a saved value.
enum PathStep: Hashable, Comparable {
  case member(String)
  /// An entry of a dictionary.
  case entry(String)
  case index(Int)
  /// Any element or entry. A path that has these names a sort of place.
  case any

  init(_ key: any CodingKey, in owner: Any.Type) {
    if let key = key as? IndexKey {
      self = .index(key.index)
    } else {
      self = owner is any Unordered.Type ? .entry(key.stringValue) : .member(key.stringValue)
    }
  }

  /// The key of a member or an entry.
  var name: String? {
    switch self {
    case .member(let name), .entry(let name): name
    case .index, .any: nil
    }
  }

  var generalized: PathStep { if case .member = self { self } else { .any } }
}

extension [PathStep] {
  init(to place: Place) {
    self = place.lineage.compactMap { place in
      place.key.map { PathStep($0, in: place.parent?.owner ?? Never.self) }
    }.reversed()
  }

  var generalized: Self { map(\.generalized) }

  /// The path as Swift would spell it, such as `rows[2].title`.
  var spelling: String {
    let text = map { step in
      switch step {
      case .member(let name), .entry(let name): ".\(name)"
      case .index(let index): "[\(index)]"
      case .any: "[]"
      }
    }.joined()
    return isEmpty ? "the root" : String(text.dropFirst(text.first == "." ? 1 : 0))
  }

  /// Whether this path is at or inside a sort of place.
  func isWithin(_ place: Self) -> Bool {
    count >= place.count && zip(self, place).allSatisfy { $1 == .any || $0 == .any || $0 == $1 }
  }
}
