// An edit takes its part out of the value and then puts it back, so that nothing else holds the part's
// storage meanwhile. Otherwise each edit of a row would copy all the rows.

extension JSONValue {
  /// The member that has `key`, or ``null`` if there is none.
  ///
  /// Assigning ``null`` makes an optional property `nil`, whatever its default. Assigning to a member
  /// of anything but an object does nothing, so an edit inside a sheet that was closed leaves it closed.
  public subscript(key: String) -> JSONValue {
    get { object?[key] ?? .null }
    set {
      editMembers { members in
        let isListed = newValue == .null && members[key] == nil
        members.setIsNil(isListed, forKey: key)
        if !isListed { members[key] = newValue }
      }
    }
    _modify {
      var taken: JSONValue?
      editMembers { if $0[key] != nil { taken = $0.updateValue(.null, forKey: key) } }
      let wasPresent = taken != nil
      var member = taken.take() ?? .null
      defer { if wasPresent || member != .null { self[key] = member } }
      yield &member
    }
  }

  /// The element at `index`, or ``null`` if there is none. Assigning where there is none does nothing.
  public subscript(index: Int) -> JSONValue {
    get { array.flatMap { $0.indices.contains(index) ? $0[index] : nil } ?? .null }
    set { editElements { if $0.indices.contains(index) { $0[index] = newValue } } }
    _modify {
      var element = JSONValue.null
      editElements { if $0.indices.contains(index) { swap(&element, &$0[index]) } }
      defer { self[index] = element }
      yield &element
    }
  }

  /// Removes the member that has `key` and returns it, or ``null`` if it is `nil` or there is none.
  @discardableResult
  public mutating func removeValue(forKey key: String) -> JSONValue {
    var removed: JSONValue?
    editMembers { members in
      members.setIsNil(false, forKey: key)
      removed = members.removeValue(forKey: key)
    }
    return removed ?? .null
  }

  /// Gives the member that has `key` another key. A property that was `nil` stays `nil`.
  ///
  /// It does nothing if there is no such member, or if `newKey` already has a value. So it loses
  /// nothing from a state that was saved after the property was renamed but before the migration
  /// was written. Assigning the result of ``removeValue(forKey:)`` would erase the value there.
  public mutating func renameKey(_ key: String, to newKey: String) {
    guard self[newKey] == .null, let name = Tag.unescape(key),
      object?.savedValue(forKey: name) != nil
    else { return }
    // A `null` that is a member stays one, since a dictionary has no other way to hold `nil`.
    let isMember = object?[key] != nil
    let value = removeValue(forKey: key)
    if isMember { editMembers { $0[newKey] = .null } }
    self[newKey] = value
  }

  /// Edits each element of an array, or each member of an object. Other values are left alone.
  public mutating func updateEach(_ edit: (inout JSONValue) throws -> Void) rethrows {
    // An edit that throws leaves the value as it was.
    var edited = self
    try edited.editElements { elements in
      for index in elements.indices { try edit(&elements[index]) }
    }
    try edited.editMembers { members in
      for key in Array(members.keys) where Tag.unescape(key) != nil {
        try edit(&members[key, default: .null])
      }
    }
    self = edited
  }

  private mutating func editMembers(_ edit: (inout [String: JSONValue]) throws -> Void) rethrows {
    try editContent { content in
      guard var members = content.object else { return }
      content = .null
      defer { content = .object(members) }
      try edit(&members)
    }
  }

  private mutating func editElements(_ edit: (inout [JSONValue]) throws -> Void) rethrows {
    try editContent { content in
      guard var elements = content.array else { return }
      content = .null
      defer { content = .array(elements) }
      try edit(&elements)
    }
  }

  /// Edits the value inside this one's wrappers.
  private mutating func editContent(_ edit: (inout JSONValue) throws -> Void) rethrows {
    guard let version = wrapped == nil ? nil : outerVersion else { return try edit(&self) }
    var inner = wrapped ?? .null
    self = .null
    defer { self = [Tag.version.rawValue: .integer(Int64(version)), Tag.value.rawValue: inner] }
    try inner.editContent(edit)
  }
}
