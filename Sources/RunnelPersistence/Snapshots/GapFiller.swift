/// Decodes a state that was saved before its types gained properties.
///
/// Synthesized `Codable` ignores a property's default, and throws if its key is missing. Yet a missing
/// key isn't always a fault: it may be a `nil`, or a conformance may be probing for an older
/// spelling. So a key is filled only once its absence has failed the whole decoding, which then
/// begins again. That happens once for each new property, however many rows have it.
final class GapFiller<Value: Codable> {
  private struct Property: Hashable {
    let shape: ObjectShape
    let key: String
  }

  /// More than any app adds. It bounds the attempts for a conformance that takes keys from its data.
  private static var propertyLimit: Int { 1000 }

  private let initial: Value
  private let instances: [any Encodable]
  private var newProperties: Set<Property> = []
  private var firstEmptied: [Property: Gap] = [:]
  private lazy var defaults = Defaults(initial: initial, instances: instances)

  init(initial: Value, instances: [any Encodable]) {
    self.initial = initial
    self.instances = instances
  }

  /// The first place of each property that got an empty value.
  var emptied: [Gap] { firstEmptied.values.sorted { "\($0.path)" < "\($1.path)" } }

  func decode(_ state: JSONValue) throws -> Value {
    var decoder = JSONValueDecoder()
    decoder.fill = fill
    while true {
      do {
        return try decoder.decode(Value.self, from: state)
      } catch {
        guard case DecodingError.keyNotFound(_, let context) = error,
          let gap = context.underlyingError as? Gap, newProperties.count < Self.propertyLimit,
          newProperties.insert(Property(shape: gap.shape, key: gap.key)).inserted
        else { throw error }
      }
    }
  }

  private func fill(_ gap: Gap) -> Gap.Filling? {
    let property = Property(shape: gap.shape, key: gap.key)
    guard newProperties.contains(property) else { return nil }
    if let value = defaults.value(for: gap) { return .value(value) }
    if firstEmptied[property] == nil { firstEmptied[property] = gap }
    return .empty
  }
}

/// What the initial state and the app's default instances show of each property's default.
private struct Defaults {
  private var initial: JSONValue?
  private var objects: [ObjectShape: [String: JSONValue]] = [:]

  init(initial: some Encodable, instances: [any Encodable]) {
    var found: [(ObjectShape, [String: JSONValue])] = []
    var supplied = found
    var encoder = JSONValueEncoder()
    encoder.onObject = { found.append(($0, $1)) }
    // What can't be encoded shows no defaults, and saving it will report why.
    self.initial = try? encoder.encode(initial)
    for instance in instances where (try? encoder.encode(instance)) != nil {
      // An object is finished after its parts. The instance itself outranks any that is only a part.
      supplied += found.suffix(1)
    }
    objects = Dictionary(supplied + found) { first, _ in first }
  }

  func value(for gap: Gap) -> JSONValue? {
    // No array is entered, since the same position needn't be the same row.
    gap.path.keys.reduce(initial) { $0?.object?[$1.stringValue] } ?? objects[gap.shape]?[gap.key]
  }
}
