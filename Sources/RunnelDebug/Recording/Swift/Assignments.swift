import Runnel
import RunnelReflection

/// Writes the statements that turn one value, `$0`, into another.
struct Assignments {
  private let values: ValueWriter
  private let writer: ExpressionWriter
  private var depth = 0
  private(set) var statements: [String] = []
  /// Whether the edits to the recording's `state` say as much as the statements do.
  private(set) var areEvident = true

  init(values: ValueWriter, writer: ExpressionWriter) {
    (self.values, self.writer) = (values, writer)
  }

  /// Compares two values of one type. It sets the properties of a struct, and leaves other types.
  mutating func compareWhole(_ old: Any, _ new: Any) {
    _ = compareProperties(old, new, at: "$0")
  }

  private mutating func compare(_ old: Any, _ new: Any, at path: String) {
    if holdIdenticalValues(old, new) { return }
    depth += 1
    defer { depth -= 1 }
    if Self.isEvident(new) {
      if Self.areEqual(old, new) != true { assign(new, at: path) }
    } else if depth > 24 {
      add("<#a change that is too deep#>")
    } else if type(of: old) != type(of: new) {
      assign(new, at: path)
    } else if !compareInside(old, new, at: path) {
      let changes = try? Comparison.changes(from: old, to: new, through: values.lens)
      if changes?.isEmpty == false || Self.areEqual(old, new) == false { assign(new, at: path) }
    }
  }

  /// Returns `false` if the value can only be replaced whole.
  private mutating func compareInside(_ old: Any, _ new: Any, at path: String) -> Bool {
    let type = type(of: new)
    if type is any OptionalValue.Type {
      guard let old = (old as? any OptionalValue)?.wrapped,
        let new = (new as? any OptionalValue)?.wrapped
      else { return false }
      return compareInside(old, new, at: path + "?")
    }
    if let old = old as? any Rows, let new = new as? any Rows { return compare(old, new, path) }
    if let old = old as? any KeyedValues, let pairs = old.pairs(with: new) {
      let keyed = pairs.map { (key: writer.write($0.key), old: $0.old, new: $0.new) }
      for pair in keyed.sorted(by: { $0.key < $1.key }) {
        compare(pair.old, pair.new, at: "\(path)[\(pair.key)]")
      }
      return true
    }
    // An id is usually a constant, so a value with another id is another value.
    return Self.id(of: old) == Self.id(of: new) && compareProperties(old, new, at: path)
  }

  private mutating func compareProperties(_ old: Any, _ new: Any, at path: String) -> Bool {
    let facts = values.facts(of: type(of: new))
    guard facts.isOwn || new is any Feature, !facts.hasOwnMirror else { return false }
    let mirror = Mirror(reflecting: new)
    guard mirror.displayStyle == .struct else { return false }
    for (old, new) in zip(Mirror(reflecting: old).shownChildren, mirror.shownChildren)
    where !holdIdenticalValues(old.value, new.value) {
      guard let old = ExpressionWriter.memberwiseArgument(old),
        let (name, new) = ExpressionWriter.memberwiseArgument(new), let name
      else { continue }
      compare(old.value, new, at: path + Spelling.member(name))
    }
    return true
  }

  private mutating func compare(_ old: any Rows, _ new: any Rows, _ path: String) -> Bool {
    guard let stretches = new.stretches(since: old) else { return false }
    var (removed, inserted) = ([Range<Int>](), [Range<Int>]())
    var kept: [(old: Int, new: Int)] = []
    for stretch in stretches {
      let same = zip(stretch.old, stretch.new).prefix { old.id(at: $0) == new.id(at: $1) }
      kept += same.map { ($0, $1) }
      removed.append(stretch.old.dropFirst(same.count))
      inserted.append(stretch.new.dropFirst(same.count))
    }
    (removed, inserted) = (removed.filter { !$0.isEmpty }, inserted.filter { !$0.isEmpty })
    let isIdentified = new is any ListByID

    if new is any Stack {
      guard removed.allSatisfy({ $0.upperBound == old.count }),
        inserted.allSatisfy({ $0.upperBound == new.count })
      else { return false }
      for _ in removed.joined() { add("\(path).pop()") }
      for row in inserted.joined() { add("\(path).push(\(writer.write(new.value(at: row))))") }
    } else {
      if removed == [0..<old.count] || removed.joined().count > 100 { return false }
      // Removals come first, since a row that moved can't be in a list twice.
      for row in removed.joined().reversed() {
        let id = isIdentified ? old.id(at: row).map { "id: \(writer.write($0.base))" } : nil
        add("\(path).remove(\(id ?? "at: \(row)"))")
      }
      for range in inserted {
        let rows = range.lazy.map(new.value)
        var texts: [String] = []
        for row in rows where !values.isSpent { texts.append(writer.write(row)) }
        if texts.count < range.count { texts = ["<#too many values#>"] }
        add(
          "\(path).insert(contentsOf: [\(texts.joined(separator: ", "))], at: \(range.lowerBound))",
          isEvident: depth == 1 && rows.allSatisfy(Self.isEvident))
      }
    }
    for (from, to) in kept {
      let id = isIdentified ? new.id(at: to).map { "[id: \(writer.write($0.base))]?" } : nil
      compare(old.value(at: from), new.value(at: to), at: path + (id ?? "[\(to)]"))
      if values.isSpent { break }
    }
    return true
  }

  private mutating func assign(_ value: Any, at path: String) {
    add("\(path) = \(writer.write(value))", isEvident: depth == 1 && Self.isEvident(value))
  }

  private mutating func add(_ statement: String, isEvident: Bool = false) {
    statements.append(statement)
    if !isEvident { areEvident = false }
  }

  /// Whether a value's JSON can be taken for nothing else.
  private static func isEvident(_ value: Any) -> Bool {
    let type = type(of: value)
    if type == String.self { return !".<".contains((value as? String)?.first ?? " ") }
    return type == Int.self || type == Bool.self
  }

  private static func areEqual(_ old: Any, _ new: Any) -> Bool? {
    func isEqual<Value: Equatable>(_ old: Value) -> Bool { old == new as? Value }
    return (old as? any Equatable).map { isEqual($0) }
  }

  private static func id(of value: Any) -> AnyHashable? {
    func id(of value: some Identifiable) -> AnyHashable { value.id }
    return (value as? any Identifiable).map { id(of: $0) }
  }
}

// A cast can't name a generic type without its arguments, so these are found by a conformance.

private protocol OptionalValue {
  var wrapped: Any? { get }
}

extension Optional: OptionalValue {
  fileprivate var wrapped: Any? { map { $0 } }
}

private protocol KeyedValues {
  /// The keys whose values may differ, each with its two optional values.
  func pairs(with other: Any) -> [(key: Any, old: Any, new: Any)]?
}

extension Dictionary: KeyedValues {
  fileprivate func pairs(with other: Any) -> [(key: Any, old: Any, new: Any)]? {
    guard let other = other as? Self else { return nil }
    return (Array(keys) + other.keys.filter { self[$0] == nil })
      .filter { !areIdentical(self[$0], other[$0]) }
      .map { ($0, self[$0] as Any, other[$0] as Any) }
  }
}

private protocol ListByID {}
extension IdentifiedList: ListByID {}

private protocol Stack {}
extension RouteStack: Stack {}

extension Rows {
  fileprivate func value(at position: Int) -> Any {
    if case .closed(let value) = row(at: position) { value } else { () }
  }
}
