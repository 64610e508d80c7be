/// A value that is being encoded. As with `JSONEncoder`, all the containers that a conformance asks
/// for write to the one value.
package final class Draft: Place, Encoder, SingleValueEncodingContainer {
  package let encoder: JSONValueEncoder
  // One thread writes a draft, and no access spans a call to other code.
  @exclusivity(unchecked) private var members: [String: JSONValue] = [:]
  /// Members that are yet to be added to ``members``.
  @exclusivity(unchecked) fileprivate var written: [ObjectMaker.Member] = []
  @exclusivity(unchecked) private var traits: TypeTraits?
  @exclusivity(unchecked) fileprivate var nilKeys: [String] = []
  @exclusivity(unchecked) fileprivate var elements: [JSONValue] = []
  /// Containers that were handed out, and may be written to until this value is finished.
  @exclusivity(unchecked) fileprivate var nested: [String: Draft] = [:]
  @exclusivity(unchecked) private var single: JSONValue?
  @exclusivity(unchecked) private var isArray = false
  /// Whether a payload wrote to the object.
  @exclusivity(unchecked) private var isShared = false
  /// The keys of the latest keyed container, and those of earlier ones that differ.
  @exclusivity(unchecked) private var keys: (any CodingKey.Type)?
  @exclusivity(unchecked) private var earlierKeys: [any CodingKey.Type] = []

  package init(
    encoder: JSONValueEncoder, parent: Draft?, key: (any CodingKey)?, owner: Any.Type,
    role: Role = .whole
  ) {
    self.encoder = encoder
    super.init(parent: parent, key: key, owner: owner, role: role)
  }

  /// Whether an object that is written here has the owner's version among its members.
  var holdsOwnVersion: Bool { single == nil && !isShared }

  /// - Parameter traits: Those of the value's type, which remember what its last value wrote.
  package func write<Value: Encodable>(_ value: Value, traits: TypeTraits? = nil) throws
    -> JSONValue
  {
    self.traits = traits
    if let count = traits?.objectMaker.keyCount, count > 0 { written.reserveCapacity(count) }
    let outer = encoder.secretFilter?.beginConformance()
    do {
      try value.encode(to: self)
    } catch {
      let hadSecret = encoder.secretFilter?.endConformance(resuming: outer) == true
      // Finishing lets go of the nested drafts, which hold this one.
      _ = finish(value)
      throw hadSecret ? HiddenError() : error
    }
    encoder.secretFilter?.endConformance(resuming: outer)
    return finish(value)
  }

  package func container<Key: CodingKey>(keyedBy: Key.Type) -> KeyedEncodingContainer<Key> {
    if let keys, keys != Key.self { earlierKeys.append(keys) }
    keys = Key.self
    return KeyedEncodingContainer(ObjectDraft(draft: self))
  }

  package func unkeyedContainer() -> any UnkeyedEncodingContainer {
    if !isArray, case .array(let earlier) = single { elements = earlier }
    isArray = true
    return ArrayDraft(draft: self)
  }

  package func singleValueContainer() -> any SingleValueEncodingContainer { self }
  package func encodeNil() { single = .null }
  package func encode(_ value: some Encodable) throws {
    single = try encoder.encode(value, in: self, at: nil)
  }

  fileprivate func name(of key: some CodingKey) -> String {
    encoder.writesTags ? Tag.escape(key.stringValue) : key.stringValue
  }

  /// Puts other JSON in place of a member, an element or the single value.
  package func replace(at key: (any CodingKey)?, with json: JSONValue?) {
    gatherMembers()
    switch key {
    case nil: single = json
    case let key as IndexKey: elements[key.index] = json ?? .null
    case let key?: members[name(of: key)] = json
    }
  }

  fileprivate func nest(at key: some CodingKey, role: Role) -> Draft {
    if role == .lent { encoder.observer?.didLend() }
    let name = name(of: key)
    if let draft = nested[name] { return draft }
    let draft = Draft(encoder: encoder, parent: self, key: key, owner: owner, role: role)
    gatherMembers()
    draft.single = members[name]
    nested[name] = draft
    return draft
  }

  private func gatherMembers() {
    guard !written.isEmpty else { return }
    if members.isEmpty, let traits {
      members = traits.objectMaker.object(of: written[...])
    } else {
      for member in written { members[member.key] = member.value }
    }
    written = []
  }

  private func finish<Value>(_ value: Value) -> JSONValue {
    gatherMembers()
    if !nested.isEmpty { finishNested(value) }
    if isArray, single == nil || !elements.isEmpty { return .array(elements) }
    if let single {
      guard case .object(let base) = single, keys != nil, single.omission == nil else {
        return single
      }
      nilKeys += base.nilKeys
      members.merge(base) { own, _ in own }
    }
    if !nilKeys.isEmpty { members.nilKeys = nilKeys }
    guard let keys else { return .object(members) }
    if encoder.writesTags, role != .nested,
      !earlierKeys.isEmpty || encoder.traits.areForeign(keys, to: owner)
    {
      markShares(of: earlierKeys + [keys], in: value)
    }
    encoder.observer?.didWrite(members, at: self, keyedBy: keys)
    return .object(members)
  }

  private func finishNested<Value>(_ value: Value) {
    for (name, draft) in nested {
      if let index = (draft.key as? IndexKey)?.index {
        elements[index] = draft.finish(value)
      } else {
        members[name] = draft.finish(value)
      }
    }
    nested = [:]
  }

  /// Writes the version of each payload: a type whose `encode(to:)` the owner called itself.
  private func markShares(of keyTypes: [any CodingKey.Type], in value: Any) {
    let traits = encoder.traits
    // A single value that was merged into the object has the one place for a version.
    guard members[.version] == nil else { return }
    var hasOwnShare = false
    var unclaimed = members.appKeys.sorted()
    var shares: [(type: Any.Type, keys: [String])] = []
    for keys in keyTypes {
      traits.findPayload(keyedBy: keys, in: value, of: owner)
      guard let type = traits.payload(keyedBy: keys, at: self) else {
        hasOwnShare = true
        continue
      }
      if !shares.contains(where: { $0.type == type }) { shares.append((type, [])) }
      let index = shares.firstIndex { $0.type == type } ?? 0
      shares[index].keys += unclaimed.filter { keys.knows($0) }
      unclaimed.removeAll { keys.knows($0) }
    }
    guard !shares.isEmpty else { return }
    isShared = true
    for share in shares { encoder.observer?.didMark(share.type, as: .share) }
    var marks = shares.map { Share(version: traits[$0.type].version ?? 1, keys: $0.keys) }
    if hasOwnShare { marks.insert(Share(version: Share.ownersVersion, keys: unclaimed), at: 0) }
    members.shares = marks
  }
}

struct ObjectDraft<Key: CodingKey>: KeyedEncodingContainerProtocol {
  let draft: Draft
  var codingPath: [any CodingKey] { draft.codingPath }

  func encodeNil(forKey key: Key) { set(.null, forKey: key) }

  // The commonest scalars have methods of their own, which need no generic metadata.
  func encode(_ value: String, forKey key: Key) throws { try add(value, forKey: key) }
  func encode(_ value: Int, forKey key: Key) throws { try add(value, forKey: key) }
  func encode(_ value: Bool, forKey key: Key) throws { try add(value, forKey: key) }
  func encode(_ value: Double, forKey key: Key) throws { try add(value, forKey: key) }

  func encode<Value: Encodable>(_ value: Value, forKey key: Key) throws {
    // A dictionary keeps its entry, which restores with an empty value.
    let encoder = draft.encoder
    if encoder.unsaved == .leftOut, encoder.traits[Value.self].omission != nil, !Key.acceptsAnyName
    {
      return
    }
    try add(value, forKey: key)
  }

  @inline(__always)
  private func add(_ value: some Encodable, forKey key: Key) throws {
    set(try draft.encoder.encode(value, in: draft, at: key), forKey: key)
  }

  /// A `nil` is listed apart from the members, so that `contains` answers as `JSONDecoder`'s does.
  func write(_ value: (some Encodable)?, _ key: Key) throws {
    if let value {
      try encode(value, forKey: key)
    } else if draft.encoder.writesTags {
      draft.nilKeys.append(key.stringValue)
    }
  }

  func nestedContainer<Nested: CodingKey>(
    keyedBy keys: Nested.Type, forKey key: Key
  ) -> KeyedEncodingContainer<Nested> {
    draft.nest(at: key, role: .nested).container(keyedBy: keys)
  }

  func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
    draft.nest(at: key, role: .nested).unkeyedContainer()
  }

  func superEncoder() -> any Encoder { draft.nest(at: MemberKey.super, role: .lent) }
  func superEncoder(forKey key: Key) -> any Encoder { draft.nest(at: key, role: .lent) }

  private func set(_ json: JSONValue, forKey key: Key) {
    let name = draft.name(of: key)
    if !draft.nested.isEmpty { draft.nested[name] = nil }
    draft.written.append((name, json))
  }
}

private struct ArrayDraft: UnkeyedEncodingContainer {
  let draft: Draft
  var codingPath: [any CodingKey] { draft.codingPath }
  var count: Int { draft.elements.count }

  func encodeNil() { draft.elements.append(.null) }

  func encode(_ value: some Encodable) throws {
    let json = try draft.encoder.encode(value, in: draft, at: IndexKey(intValue: count))
    draft.elements.append(json)
  }

  func nestedContainer<Key: CodingKey>(keyedBy keys: Key.Type) -> KeyedEncodingContainer<Key> {
    next(.nested).container(keyedBy: keys)
  }

  func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer {
    next(.nested).unkeyedContainer()
  }

  func superEncoder() -> any Encoder { next(.lent) }

  private func next(_ role: Place.Role) -> Draft {
    encodeNil()
    return draft.nest(at: IndexKey(intValue: count - 1), role: role)
  }
}
