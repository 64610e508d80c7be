import Runnel

/// Finds values for the properties that a saved state lacks. Synthesized `Codable` can't see a
/// property's default, so they come from the initial state and from ``Migratable/defaultInstances``.
final class Defaults {
  /// A default instance, made twice to show which of its values are new each time.
  private struct Instance {
    let first, second: Example
    let supplier: Any.Type
    let position: Int
  }

  private let initial: (any Encodable)?
  private let traits: TraitsTable
  private let instances: (Any.Type) -> [any Encodable]
  private lazy var initialExample = initial.map { Example(of: $0, traits: traits) }
  private var supplied: [ObjectIdentifier: [Instance]] = [:]

  /// - Parameter instances: Evaluates a type's default instances, if it has any.
  init(
    initial: (any Encodable)?, traits: TraitsTable,
    instances: @escaping (Any.Type) -> [any Encodable]
  ) {
    self.initial = initial
    self.traits = traits
    self.instances = instances
  }

  /// The value for a missing property, and whether it is only a guess.
  func value<Value: Decodable>(for part: Part) throws -> (Value, isGuess: Bool) {
    if let value: Value = knownValue(for: part) { return (value, false) }
    if !isIdentity(part, of: Value.self), !part.container.isInIdentity(gaining: part),
      let value: Value = emptyValue(makingUpIDs: false)
    {
      return (value, true)
    }
    let reason = "it is missing, and no default is known for this \(Value.self)"
    throw DecodingError.valueNotFound(
      Value.self, .init(codingPath: part.path, debugDescription: reason))
  }

  /// The value of something that snapshots leave out. It is never worth losing a row for.
  func unsavedValue<Value: Decodable>(for part: Part) -> Value? {
    if let value: Value = knownValue(for: part) { return value }
    if let value: Value = emptyValue(makingUpIDs: false) { return value }
    if let value: Value = emptyValue(makingUpIDs: true) { return value }
    // The value of an `Unsaved` needn't be `Decodable`.
    guard let wrapper = Value.self as? any PropertyWrapping.Type,
      let empty = emptyCollection(of: wrapper.wrappedType)
    else { return nil }
    return wrapper.init(wrapping: empty) as? Value
  }

  /// The default of a property, if it is known.
  func knownValue<Value: Decodable>(for part: Part) -> Value? {
    if let value: Value = initialValue(at: part) { return value }
    guard let (instance, path) = instance(holding: part.key, in: part.container) else { return nil }
    guard instance.first.json(at: path) == instance.second.json(at: path) else {
      // The value is new each time that the instance is made, as `UUID()` is, so each row gets its own.
      let fresh = instances(instance.supplier).dropFirst(instance.position).first
      return fresh.flatMap { Example(of: $0, traits: traits).value(at: path) }
    }
    // Every row would get this one id.
    if isIdentity(part, of: Value.self), part.container.isInCollection { return nil }
    return instance.first.value(at: path)
  }

  /// What the initial state has at the same place.
  func initialValue<Value: Decodable>(at part: Part) -> Value? {
    guard !part.container.lineage.contains(where: { $0.key is IndexKey }) else { return nil }
    return initialExample?.value(at: part.path)
  }

  /// Whether a new property of the object at a place would have its default.
  func suppliesProperties(at place: Place) -> Bool {
    if initialExample?.json(at: place.codingPath)?.isValue == true { return true }
    guard let (instance, path) = instance(holding: nil, in: place) else { return false }
    return instance.first.json(at: path)?.isValue == true
  }

  /// The nearest default instance that has a value for a part, and the part's path in it. That is an
  /// instance of the part's owner, or of a type that holds the owner at the same place.
  private func instance(holding key: (any CodingKey)?, in container: Place)
    -> (instance: Instance, path: [any CodingKey])?
  {
    var candidates = container.lineage.flatMap { instances(suppliedBy: $0.owner) }
    if let payload = key.flatMap({ traits.payload(keyedBy: type(of: $0), at: container) }) {
      candidates = instances(suppliedBy: payload) + candidates
    }
    guard !candidates.isEmpty else { return nil }
    var path = key.map { [$0] } ?? []
    for place in container.lineage {
      guard !(path.first is IndexKey) else { return nil }
      let payload = path.first.flatMap { traits.payload(keyedBy: type(of: $0), at: place) }
      let owners = [payload, place.role == .whole ? place.owner : nil]
      for case let owner? in owners {
        let found = candidates.first { $0.first.type == owner && $0.first.json(at: path) != nil }
        if let found { return (found, path) }
      }
      if let key = place.key { path.insert(key, at: 0) }
    }
    return nil
  }

  private func instances(suppliedBy type: Any.Type) -> [Instance] {
    if let known = supplied[ObjectIdentifier(type)] { return known }
    let made = zip(instances(type), instances(type)).enumerated().map { position, pair in
      let first = Example(of: pair.0, traits: traits)
      let second = Example(of: pair.1, traits: traits, comparedWith: first)
      return Instance(first: first, second: second, supplier: type, position: position)
    }
    supplied[ObjectIdentifier(type)] = made
    return made
  }

  /// Whether a type has default instances of its own.
  func isSupplier(_ type: Any.Type) -> Bool { !instances(suppliedBy: type).isEmpty }

  private func isIdentity(_ part: Part, of type: Any.Type) -> Bool {
    part.key?.stringValue == "id" || traits[type].foundationType == .uuid
  }

  func emptyValue<Value: Decodable>(makingUpIDs: Bool) -> Value? {
    try? JSONValueDecoder(
      .formatTwo, traits: traits, emptyValues: EmptyValues(isForDisplay: makingUpIDs)
    ).decode(Value.self, from: .null)
  }

  private func emptyCollection(of type: Any.Type) -> Any? {
    if let type = type as? any ExpressibleByDictionaryLiteral.Type { return type.withNoEntries }
    return (type as? any ExpressibleByArrayLiteral.Type)?.withNoElements
  }
}

extension ExpressibleByDictionaryLiteral {
  fileprivate static var withNoEntries: Self { [:] }
}

extension ExpressibleByArrayLiteral {
  fileprivate static var withNoElements: Self { [] }
}

extension Source {
  /// Whether a guess here would make up a key of a dictionary, or an element of a set. An element
  /// that has only gained the property is still the one that was saved.
  fileprivate func isInIdentity(gaining part: Part) -> Bool {
    lineage.contains { place in
      guard let index = (place.key as? IndexKey)?.index,
        let collection = place.parent?.owner as? any Unordered.Type
      else { return false }
      return collection.entryLength == 1 ? !part.knowsEverySavedKey : index.isMultiple(of: 2)
    }
  }
}
