/// A key that says, in a snapshot, what plain JSON can't. `FORMATS.md` has the format.
package enum Tag: String {
  /// The only member of an object that stands for `Data`. It holds base64.
  case data = "%data"
  /// The only member of an object that stands for a number that JSON lacks. It holds text.
  case number = "%number"
  /// The keys of an object's optional properties that are `nil`. As the only member, and with text, it
  /// stands for an ``Omission``.
  case nils = "%nil"
  /// The version of the type that wrote an object, or a ``Share`` for each of several.
  case version = "%version"
  /// A value that has no object of its own to hold its version, which is beside it.
  case value = "%value"

  /// The key under which an app's key is saved. One that looks like a tag gains a `%`.
  package static func escape(_ key: String) -> String { resemblesTag(key) ? "%" + key : key }

  /// The app's key for a saved key, or `nil` for a tag.
  package static func unescape(_ key: String) -> String? {
    guard resemblesTag(key) else { return key }
    return Tag(rawValue: key) == nil ? String(key.dropFirst()) : nil
  }

  private static func resemblesTag(_ key: String) -> Bool {
    key.utf8.first == UInt8(ascii: "%") && Tag(rawValue: "%" + key.drop { $0 == "%" }) != nil
  }
}

/// Why a snapshot has no value at a place that can't simply be left out, such as in an array.
package enum Omission: String {
  case secret
  case unsaved
}

extension [String: JSONValue] {
  package subscript(tag: Tag) -> JSONValue? {
    get { self[tag.rawValue] }
    set { self[tag.rawValue] = newValue }
  }

  /// The keys that were saved as `nil`.
  package var nilKeys: [String] {
    get { self[.nils]?.array?.compactMap(\.string) ?? [] }
    set { self[.nils] = newValue.isEmpty ? nil : .array(newValue.sorted().map(JSONValue.string)) }
  }

  /// The app's keys, with those that were saved as `nil`.
  package var appKeys: [String] { keys.compactMap(Tag.unescape) + nilKeys }

  /// Lists a saved key among those that are `nil`, or takes it off the list.
  mutating func setIsNil(_ isNil: Bool, forKey saved: String) {
    guard isNil || self[.nils] != nil, let key = Tag.unescape(saved) else { return }
    nilKeys = nilKeys.filter { $0 != key } + (isNil ? [key] : [])
  }

  /// The member that has an app's key, which is `null` if it was saved as `nil`.
  package func savedValue(forKey key: String) -> JSONValue? {
    self[Tag.escape(key)] ?? (nilKeys.contains(key) ? .null : nil)
  }
}

extension JSONValue {
  package init(_ tag: Tag, text: String) {
    self = .object([tag.rawValue: .string(text)])
  }

  /// The text of an object that stands for `Data` or a number.
  package func text(of tag: Tag) -> String? {
    guard case .object(let members) = self, members.count == 1,
      case .string(let text) = members[tag]
    else { return nil }
    return text
  }

  /// Whether this is an object that stands for `Data`, a number or an omission.
  package var standsForLeaf: Bool {
    guard case .object(let members) = self, members.count == 1 else { return false }
    return text(of: .data) != nil || text(of: .number) != nil || text(of: .nils) != nil
  }

  package init(_ omission: Omission) {
    self.init(.nils, text: omission.rawValue)
  }

  package var omission: Omission? { text(of: .nils).flatMap(Omission.init) }

  /// The bytes of `Data`, in either format.
  package var bytes: [UInt8]? {
    if let text = text(of: .data) { return Base64.decode(text) }
    guard case .array(let elements) = self else { return nil }
    let bytes = elements.compactMap { $0.exactly(UInt8.self) }
    return bytes.count == elements.count ? bytes : nil
  }

  /// JSON that was written with no tags, with the keys that look like tags escaped.
  package var escapingKeys: JSONValue {
    switch self {
    case .array(let elements): .array(elements.map(\.escapingKeys))
    case .object(let members):
      .object(.init(uniqueKeysWithValues: members.map { (Tag.escape($0), $1.escapingKeys) }))
    default: self
    }
  }
}
