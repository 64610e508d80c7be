import Runnel
import RunnelResources

@_spi(Glue) extension Optional: BridgeWritable where Wrapped: BridgeWritable {
  /// Writes a flag, and the value if there is one.
  public func write(to writer: BridgeWriter) {
    writer.write(self != nil)
    if let self { writer.write(self) }
  }

  /// Writes the wrapped value's change, or the whole if it came or went.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (nil, nil): false
    case (let old?, let new?): writer.sameCase { writer.field(1, old, new) }
    default: writer.otherCase(self)
    }
  }
}

@_spi(Glue) extension Optional: BridgeReadable where Wrapped: BridgeReadable {
  /// Reads a flag, and the value if there is one.
  public static func read(from reader: BridgeReader) throws -> Self {
    try reader.read(Bool.self) ? reader.read(Wrapped.self) : nil
  }
}

@_spi(Glue) extension Set: BridgeWritable where Element: BridgeWritable {
  /// Writes the count and the members.
  public func write(to writer: BridgeWriter) {
    writer.write(elements: self)
  }

  /// Writes the members that went, and those that came.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    if writer.isComparing { return self != old }
    let (removed, added) = (old.subtracting(self), subtracting(old))
    writer.write(removed)
    writer.write(added)
    return !removed.isEmpty || !added.isEmpty
  }
}

@_spi(Glue) extension Set: BridgeReadable where Element: BridgeReadable {
  /// Reads the count and the members.
  public static func read(from reader: BridgeReader) throws -> Self {
    let elements = try reader.read([Element].self)
    let set = Set(elements)
    guard set.count == elements.count else {
      throw reader.refusal("Two members of a set are equal in Swift")
    }
    return set
  }
}

@_spi(Glue) extension Dictionary: BridgeWritable where Key: BridgeWritable, Value: BridgeWritable {
  /// Writes the count and the pairs.
  public func write(to writer: BridgeWriter) {
    writer.write(tag: count)
    for (key, value) in self {
      writer.write(key)
      writer.write(value)
    }
  }

  /// Writes the keys that went, changed or came.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    if writer.isComparing {
      return count != old.count
        || !old.allSatisfy { key, value in self[key].map { writer.areSame(value, $0) } ?? false }
    }
    return writer.fields {
      for (key, value) in old {
        let new = self[key]
        _ = writer.attempt {
          writer.write(tag: new == nil ? 1 : 2)
          // Kotlin knows the key by the old spelling.
          writer.write(key)
          return new.map { writer.writeChange(from: value, to: $0) } ?? true
        }
      }
      for (key, value) in self where old[key] == nil {
        writer.write(tag: 3)
        writer.write(key)
        writer.write(value)
      }
    }
  }
}

@_spi(Glue) extension Dictionary: BridgeReadable where Key: BridgeReadable, Value: BridgeReadable {
  /// Reads the count and the pairs.
  public static func read(from reader: BridgeReader) throws -> Self {
    var dictionary = Self()
    for _ in 0..<(try reader.readCount()) {
      let key = try reader.read(Key.self)
      guard dictionary.updateValue(try reader.read(), forKey: key) == nil else {
        throw reader.refusal("Two keys of a dictionary are equal in Swift")
      }
    }
    return dictionary
  }
}

// MARK: Alerts

@_spi(Glue) extension AlertState: BridgeWritable where Action: BridgeWritable {
  /// Writes the words, the style and the buttons.
  public func write(to writer: BridgeWriter) {
    writer.write(title)
    writer.write(message)
    writer.write(style == .confirmationDialog)
    writer.write(tag: buttons.count)
    for button in buttons {
      writer.write(button.label)
      writer.write(tag: Self.roles.firstIndex(of: button.role) ?? 0)
      writer.write(button.action)
    }
  }

  /// An alert that differs at all is another alert.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    self != old && writer.replace(with: self)
  }
}

@_spi(Glue) extension AlertState: BridgeReadable where Action: BridgeReadable {
  /// Reads the words, the style and the buttons.
  public static func read(from reader: BridgeReader) throws -> Self {
    var alert = try AlertState(
      reader.read(), message: reader.read(), style: reader.read() ? .confirmationDialog : .alert)
    for _ in 0..<(try reader.readCount()) {
      var button = Button.normal(try reader.read())
      let role = try reader.readTag()
      guard roles.indices.contains(role) else { throw reader.refusal() }
      button.role = roles[role]
      button.action = try reader.read()
      alert.buttons.append(button)
    }
    return alert
  }
}

extension AlertState {
  fileprivate static var roles: [Button.Role] { [.normal, .cancel, .destructive] }
}
