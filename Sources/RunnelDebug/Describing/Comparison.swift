import Runnel

/// One difference between two values.
struct Change {
  enum PathPart {
    case field(String)
    case key(String)
    case row(Int, id: AnyHashable?)
  }

  enum Kind {
    /// A dictionary's key is `nil` on the side that lacks it.
    case replace(old: Outline?, new: Outline?)
    /// Rows of the list at the path gave way to others.
    case splice(old: any Rows, Range<Int>, new: any Rows, Range<Int>)
  }

  /// Positions in it hold once the changes before this one have been made.
  let path: [PathPart]
  let kind: Kind
}

/// Finds the changes that turn one value into another, at a cost of about their size.
struct Comparison {
  private let lens: any Lens
  private var path: [Change.PathPart] = []
  private var changes: [Change] = []

  static func changes(from old: Any, to new: Any, through lens: any Lens) throws -> [Change] {
    var comparison = Comparison(lens: lens)
    try comparison.compare(.closed(old), .closed(new))
    return comparison.changes
  }

  private mutating func compare(_ old: Outline, _ new: Outline, at part: Change.PathPart) throws {
    path.append(part)
    try compare(old, new)
    path.removeLast()
  }

  private mutating func compare(_ old: Outline, _ new: Outline) throws {
    if case (.closed(let old), .closed(let new)) = (old, new), holdIdenticalValues(old, new) {
      return
    }
    let opened = try (lens.opened(old, depth: path.count), lens.opened(new, depth: path.count))
    if try !compareInside(opened.0, opened.1) { add(.replace(old: old, new: new)) }
  }

  /// Returns `false` if the new value has to replace the old one whole.
  private mutating func compareInside(_ old: Outline, _ new: Outline) throws -> Bool {
    switch (old, new) {
    case (.leaf(let old), .leaf(let new)):
      // A NaN isn't equal to itself.
      return old == new || old != old && new != new
    case (.text(let old), .text(let new)):
      return old.utf8.elementsEqual(new.utf8)
    case (.secret(let old), .secret(let new)):
      guard let old, let new else { return true }
      return Sameness.holdsIfEquatable(old, new)
    case (.record(let old), .record(let new)):
      guard old.elementsEqual(new, by: { $0.name == $1.name }) else { return false }
      for (old, new) in zip(old, new) { try compare(old.value, new.value, at: .field(old.name)) }
    case (.dictionary(let old), .dictionary(let new)):
      try compare(keyed: old, new)
    case (.rows(let old), .rows(let new)):
      guard let stretches = new.stretches(since: old) else { return false }
      for stretch in stretches { try compare(old, stretch.old, new, stretch.new) }
    default:
      return false
    }
    return true
  }

  private mutating func compare(keyed old: [Outline.Field], _ new: [Outline.Field]) throws {
    var unmatched = Dictionary(old) { first, _ in first }
    for (name, value) in new {
      if let old = unmatched.removeValue(forKey: name) {
        try compare(old, value, at: .key(name))
      } else {
        changes.append(Change(path: path + [.key(name)], kind: .replace(old: nil, new: value)))
      }
    }
    for (name, value) in old where unmatched[name] != nil {
      changes.append(Change(path: path + [.key(name)], kind: .replace(old: value, new: nil)))
    }
  }

  /// Looks into the rows that stayed at either end of a stretch, and splices what is between.
  private mutating func compare(
    _ old: any Rows, _ oldRange: Range<Int>, _ new: any Rows, _ newRange: Range<Int>
  ) throws {
    let isSameRow = { (pair: (Int, Int)) in old.id(at: pair.0) == new.id(at: pair.1) }
    let leading = zip(oldRange, newRange).prefix(while: isSameRow)
    let rest = (old: oldRange.dropFirst(leading.count), new: newRange.dropFirst(leading.count))
    let trailing = zip(rest.old.reversed(), rest.new.reversed()).prefix(while: isSameRow)
    let middle = (old: rest.old.dropLast(trailing.count), new: rest.new.dropLast(trailing.count))
    if !middle.old.isEmpty || !middle.new.isEmpty {
      add(.splice(old: old, middle.old, new: new, middle.new))
    }
    for (from, to) in leading + trailing.reversed() {
      try compare(old.row(at: from), new.row(at: to), at: .row(to, id: new.id(at: to)))
    }
  }

  private mutating func add(_ kind: Change.Kind) {
    changes.append(Change(path: path, kind: kind))
  }
}

extension Lens {
  /// What a change puts in, whole, or `nil` if it only takes a key away.
  func newParts(in change: Change) throws -> Outline? {
    switch change.kind {
    case .replace(_, let new): try new.map { try whole($0, depth: change.path.count) }
    case .splice(_, _, let rows, let range): try whole(rows, range, depth: change.path.count)
    }
  }
}
