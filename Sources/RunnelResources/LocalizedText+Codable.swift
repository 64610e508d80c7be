// Users' snapshots hold this form, so it must never change. Verbatim text is a bare string, so that a
// property can go from `String` to `LocalizedText` with no migration.

extension LocalizedText: Codable {
  private enum CodingKeys: String, CodingKey {
    case key, table, arguments
  }

  /// Reads a string as verbatim text, and an object as an entry.
  public init(from decoder: any Decoder) throws {
    if let text = try? decoder.singleValueContainer().decode(String.self) {
      self.init(verbatim: text)
      return
    }
    let entry = try decoder.container(keyedBy: CodingKeys.self)
    try self.init(
      key: entry.decode(String.self, forKey: .key),
      table: entry.decodeIfPresent(String.self, forKey: .table) ?? Self.defaultTable,
      arguments: entry.decodeIfPresent([Argument].self, forKey: .arguments) ?? [])
  }

  /// Writes a string, or an object that leaves out the default table and an empty argument list.
  public func encode(to encoder: any Encoder) throws {
    switch content {
    case .verbatim(let text):
      var value = encoder.singleValueContainer()
      try value.encode(text)
    case .entry(let key, let table, let arguments):
      var entry = encoder.container(keyedBy: CodingKeys.self)
      try entry.encode(key, forKey: .key)
      if table != Self.defaultTable { try entry.encode(table, forKey: .table) }
      if !arguments.isEmpty { try entry.encode(arguments, forKey: .arguments) }
    }
  }
}

extension LocalizedText.Argument: Codable {
  private enum CodingKeys: String, CodingKey {
    case number
  }

  /// Reads an integer, a text, or an object that holds a number.
  public init(from decoder: any Decoder) throws {
    if let value = try? decoder.singleValueContainer().decode(Int.self) {
      self = .integer(value)
    } else if let box = try? decoder.container(keyedBy: CodingKeys.self), box.contains(.number) {
      guard let value = Double(try box.decode(String.self, forKey: .number)) else {
        throw DecodingError.dataCorruptedError(
          forKey: .number, in: box, debugDescription: "The string is not a number.")
      }
      self = .number(value)
    } else {
      self = .text(try LocalizedText(from: decoder))
    }
  }

  /// Writes a number as a string in an object, since JSON has no infinity and can't tell 2.0 from 2.
  public func encode(to encoder: any Encoder) throws {
    switch self {
    case .text(let text):
      try text.encode(to: encoder)
    case .integer(let integer):
      var value = encoder.singleValueContainer()
      try value.encode(integer)
    case .number(let number):
      var box = encoder.container(keyedBy: CodingKeys.self)
      try box.encode(number.description, forKey: .number)
    }
  }
}
