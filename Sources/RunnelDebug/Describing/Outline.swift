import Runnel
import RunnelCoding

/// A value as a tree that is opened one level at a time, so that parts that two states share are
/// never looked into.
enum Outline {
  typealias Field = (name: String, value: Outline)

  /// A value that a ``Lens`` has yet to open.
  case closed(Any)
  case leaf(JSONValue)
  /// One of the app's strings, which may be a copy of a secret.
  case text(String)
  case secret(Any?)
  /// Parts that mean something only together, such as a struct's, or an enum's case and payload.
  case record([Field])
  /// Parts that come and go one by one, in the order of their names.
  case dictionary([Field])
  case rows(any Rows)

  /// The outline of a string, a number or a Boolean.
  init?(scalar value: Any) {
    func json<Value>(of value: Value) -> JSONValue? { JSONValue(scalar: value) }
    guard let json = json(of: value) else { return nil }
    self = json.string.map(Outline.text) ?? .leaf(json)
  }
}

/// A way of looking into values.
protocol Lens {
  /// The first level of a value. It may be another closed value, such as an optional's.
  func open(_ value: Any, depth: Int) throws -> Outline
}

extension Lens {
  func opened(_ outline: Outline, depth: Int) throws -> Outline {
    var outline = outline
    while case .closed(let value) = outline { outline = try open(value, depth: depth) }
    return outline
  }

  /// The outline with nothing in it left closed.
  func whole(_ outline: Outline, depth: Int) throws -> Outline {
    func whole(_ fields: [Outline.Field]) throws -> [Outline.Field] {
      try fields.map { ($0.name, try self.whole($0.value, depth: depth + 1)) }
    }
    return switch try opened(outline, depth: depth) {
    case .record(let fields): .record(try whole(fields))
    case .dictionary(let fields): .dictionary(try whole(fields))
    case .rows(let rows): try self.whole(rows, 0..<rows.count, depth: depth)
    case let other: other
    }
  }

  func whole(_ rows: any Rows, _ range: Range<Int>, depth: Int) throws -> Outline {
    .rows(try range.map { try whole(rows.row(at: $0), depth: depth + 1) })
  }
}

func holdIdenticalValues(_ old: Any, _ new: Any) -> Bool {
  func compare<Value>(_ old: Value) -> Bool {
    (new as? Value).map { areIdentical(old, $0) } ?? false
  }
  return type(of: old) == type(of: new) && compare(old)
}
