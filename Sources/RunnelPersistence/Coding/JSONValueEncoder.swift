/// Turns an `Encodable` value into JSON. Every type is coded by its own conformance, on the caller's
/// thread, so the conformance may be isolated.
package final class JSONValueEncoder {
  /// Whether it writes the ``Tag``s of a snapshot. A recording has none.
  let writesTags: Bool

  /// Hears of each object once it is whole.
  var onObject: ((Place, ObjectShape, [String: JSONValue]) -> Void)?

  /// Gathers the ids of routes, unless it is `nil`.
  var routeIDs: RouteIDLedger?

  /// Spares encoding again what an earlier save encoded, unless it is `nil`.
  var shortcut: (any EncodingShortcut)?

  let traits: TraitsTable
  @exclusivity(unchecked) private var standIn: ((Any) -> JSONValue)?

  package convenience init() {
    self.init(writesTags: false)
  }

  init(writesTags: Bool, traits: TraitsTable = TraitsTable()) {
    self.writesTags = writesTags
    self.traits = traits
  }

  package func encode<Value: Encodable>(_ value: Value) throws -> JSONValue {
    try encode(value, in: nil, at: nil)
  }

  /// Encodes only the first level of a value, with what `standIn` gives in place of each part.
  package func encode<Value: Encodable>(
    _ value: Value, standIn: @escaping (Any) -> JSONValue
  ) throws -> JSONValue {
    self.standIn = standIn
    defer { self.standIn = nil }
    return try Draft(encoder: self, parent: nil, key: nil, owner: Value.self).write(value)
  }

  @inline(__always)
  func encode<Value: Encodable>(
    _ value: Value, in parent: Draft?, at key: @autoclosure () -> (any CodingKey)?
  ) throws -> JSONValue {
    if let standIn { return standIn(value) }
    if let json = JSONValue(commonScalar: value) { return json }
    if let shortcut { return try shortcut.encode(value, in: parent, at: key(), with: self) }
    return try encodeByTraits(value, in: parent, at: key())
  }

  func encodeByTraits<Value: Encodable>(
    _ value: Value, in parent: Draft?, at key: (any CodingKey)?
  ) throws -> JSONValue {
    let traits = traits[Value.self]
    if traits.scalar != nil, let json = (value as? any JSONScalar)?.json {
      guard writesTags, case .string(let text) = json else { return json }
      return JSONValue(.number, text: text)
    }
    if writesTags, traits.foundationType == .data, let bytes = value as? any Sequence<UInt8> {
      return JSONValue(.data, text: Base64.encode(bytes))
    }
    let draft = Draft(encoder: self, parent: parent, key: key, owner: Value.self)
    guard draft.depth < JSONLimits().depth else {
      let reason = "it is nested more than \(JSONLimits().depth) deep"
      throw EncodingError.invalidValue(value, .init(codingPath: [], debugDescription: reason))
    }
    let earlierStacks = routeIDs?.count ?? 0
    var json =
      try JSONValue(commonArray: value) ?? draft.write(value, expecting: traits.latestMemberCount)
    // A large dictionary says nothing about the next.
    traits.latestMemberCount = min(draft.memberCount, 48)
    if let unordered = traits.unordered, case .array(let elements) = json {
      let order = unordered.sortedPositions(of: elements)
      json = .array(order.map { elements[$0] })
      routeIDs?.reorder(from: earlierStacks, depth: draft.depth, to: order)
    }
    guard let migrations = traits.migrations else { return json }
    return json.marked(withVersion: migrations.count + 1, isOwnObject: !draft.hasSingleValue)
  }
}

extension Unordered {
  fileprivate static func sortedPositions(of elements: [JSONValue]) -> [Int] {
    stride(from: 0, to: elements.count, by: entryLength)
      .map { (start: $0, text: elements[$0].description) }
      .sorted { $0.text < $1.text }
      .flatMap { elements.indices[$0.start...].prefix(entryLength) }
  }
}

/// Is given each value but the commonest scalars, and calls `encodeByTraits` for those it must.
///
/// For a member or an element it may return a placeholder, which is only printed.
protocol EncodingShortcut {
  func encode<Value: Encodable>(
    _ value: Value, in parent: Draft?, at key: (any CodingKey)?, with encoder: JSONValueEncoder
  ) throws -> JSONValue
}
