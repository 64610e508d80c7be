import Runnel
import RunnelCoding
import RunnelReflection

/// A value as a tree that is opened one level at a time, so that parts that two states share are
/// never looked into.
enum Outline {
  typealias Field = (name: String, value: Outline)

  /// A value that an ``OutlineLens`` has yet to open.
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

  /// The outline of a row, or of one side of a change. It may be an outline already.
  init(part: Any) {
    self = (type(of: part) == Outline.self ? part as? Outline : nil) ?? .closed(part)
  }

  /// What a change holds for the outline.
  var part: Any {
    if case .closed(let value) = self { value } else { self }
  }
}

/// A lens that can also open one value, so that it can be written as JSON.
protocol OutlineLens: Lens {
  /// The first level of a value. It may be another closed value, such as an optional's.
  func open(_ value: Any, depth: Int) throws -> Outline

  /// The members that may differ in two large sets, or `nil` if the sets have to be opened.
  func members(of old: any AnySet, _ new: any AnySet) -> [Change]?
}

extension OutlineLens {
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
    case .rows(let rows): try self.whole(rows: (0..<rows.count).map(rows.row), depth: depth)
    case let other: other
    }
  }

  private func whole(rows: [Any], depth: Int) throws -> Outline {
    .rows(try rows.map { try whole(Outline(part: $0), depth: depth + 1) })
  }

  /// What a change puts in, whole, or `nil` if it only takes a key away.
  func newParts(in change: Change, at path: [Change.Place]) throws -> Outline? {
    // A path begins with the whole value, and a splice's ends one below its list.
    if case .splice(let splice) = change.place {
      return try whole(rows: splice.inserted, depth: path.count - 2)
    }
    return try change.new.map { try whole(Outline(part: $0), depth: path.count - 1) }
  }
}
