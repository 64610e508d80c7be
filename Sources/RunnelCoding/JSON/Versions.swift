/// Where a type's version is written.
package enum VersionForm {
  /// Among the members of the type's own object: `{"%version": 2, …}`.
  case member
  /// Beside a value that isn't the type's own object: `{"%value": …, "%version": 2}`.
  case wrapper
  /// In a ``Share`` of an object that another type asked for.
  case share
}

/// The members that one type wrote to an object, where that type is a ``Payload`` or has one.
///
/// The object lists its shares, each as a version and keys: `"%version": [[0, "type"], [2]]`. The last
/// has the members that the others don't. Version 1 is written too, which tells the object from one
/// that was saved before payloads had versions.
package struct Share {
  /// Marks the share of the type that asked for the object, whose version is in a wrapper.
  package static let ownersVersion = 0

  package let version: Int
  package let keys: [String]

  package init(version: Int, keys: [String]) {
    (self.version, self.keys) = (version, keys)
  }
}

extension [String: JSONValue] {
  package var shares: [Share] {
    get {
      guard case .array(let entries) = self[.version] else { return [] }
      var rest = Set(appKeys)
      return entries.indices.map { index in
        let listed = entries[index].array?.compactMap(\.string) ?? []
        rest.subtract(listed)
        let keys = index == entries.count - 1 ? listed + rest.sorted() : listed
        return Share(version: entries[index][0].int ?? 1, keys: keys)
      }
    }
    set {
      let entries = newValue.enumerated().map { index, share -> JSONValue in
        let keys = index == newValue.count - 1 ? [] : share.keys
        return .array([.integer(Int64(share.version))] + keys.map(JSONValue.string))
      }
      self[.version] = .array(entries)
    }
  }

  /// An object with only some of the app's keys.
  package func keeping(_ isKept: (String) -> Bool) -> Self {
    var kept = filter { Tag.unescape($0.key).map(isKept) ?? false }
    kept.nilKeys = nilKeys.filter(isKept)
    return kept
  }

  /// The object with other members in place of a share's.
  package func replacing(_ keys: [String], with members: Self) -> Self {
    let rest = keeping { !keys.contains($0) }
    var merged = rest.merging(members) { $1 }
    merged.nilKeys = rest.nilKeys + members.nilKeys
    merged[.version] = self[.version]
    return merged
  }
}

extension JSONValue {
  /// The value inside this one, if this is only a wrapper that gives it a version.
  package var wrapped: JSONValue? {
    guard case .object(let members) = self, members.count == 2, members[.version] != nil
    else { return nil }
    return members[.value]
  }

  /// The value without its wrappers.
  package var content: JSONValue { wrapped?.content ?? self }

  /// An object with its type's version among its members, unless that is 1.
  package func marked(withVersion version: Int) -> JSONValue {
    guard version > 1, case .object(var members) = self else { return self }
    members[.version] = .integer(Int64(version))
    return .object(members)
  }

  /// The value in a wrapper. Version 1 has one only to keep it apart from another type's version.
  package func wrapped(inVersion version: Int) -> JSONValue {
    guard version > 1 || hasVersion else { return self }
    return [Tag.version.rawValue: .integer(Int64(version)), Tag.value.rawValue: self]
  }

  package var hasVersion: Bool {
    if case .object(let members) = self { members[.version] != nil } else { false }
  }

  /// The outermost version that the value is marked with, unless that is a list of shares.
  package var outerVersion: Int? {
    if case .object(let members) = self { members[.version]?.int } else { nil }
  }

  /// Every version that the value itself is marked with, outermost first.
  package var versions: [Int] {
    guard case .object(let members) = self else { return [] }
    if let outerVersion { return [outerVersion] + (wrapped?.versions ?? []) }
    return members[.version]?.array?.map { $0[0].int ?? 1 } ?? []
  }

  /// The value without its outermost mark.
  package var unmarked: JSONValue {
    guard case .object(var members) = self, members[.version] != nil else { return self }
    members[.version] = nil
    return wrapped ?? .object(members)
  }

  /// Whether this is neither an array nor an object of members.
  package var isLeaf: Bool {
    switch self {
    case .array: false
    case .object: standsForLeaf
    default: true
    }
  }
}
