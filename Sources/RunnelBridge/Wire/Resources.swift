import RunnelResources

@_spi(Glue) extension LocalizedText: BridgeWritable, BridgeReadable {
  /// Writes verbatim text, or a key, a table and arguments.
  public func write(to writer: BridgeWriter) {
    switch content {
    case .verbatim(let text):
      writer.write(tag: 0)
      writer.write(text)
    case .entry(let key, let table, let arguments):
      writer.write(tag: 1)
      writer.write(key)
      writer.write(table)
      writer.write(tag: arguments.count)
      for argument in arguments { Self.write(argument, to: writer) }
    }
  }

  /// Writes the whole text if it differs.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    self != old && writer.replace(with: self)
  }

  /// Reads a text.
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0:
      return try Self(verbatim: reader.read())
    case 1:
      return try Self(
        key: reader.read(), table: reader.read(),
        arguments: (0..<reader.readCount()).map { _ in try readArgument(from: reader) })
    default:
      throw reader.refusal()
    }
  }

  @MainActor private static func write(_ argument: Argument, to writer: BridgeWriter) {
    switch argument {
    case .text(let text):
      writer.write(tag: 0)
      writer.write(text)
    case .integer(let value):
      writer.write(tag: 1)
      writer.write(value)
    case .number(let value):
      writer.write(tag: 2)
      writer.write(value)
    }
  }

  @MainActor private static func readArgument(from reader: BridgeReader) throws -> Argument {
    switch try reader.readTag() {
    case 0: try .text(reader.read())
    case 1: try .integer(reader.read())
    case 2: try .number(reader.read())
    default: throw reader.refusal()
    }
  }
}

@_spi(Glue) extension NamedColor: BridgeWritable, BridgeReadable {
  /// Writes the name.
  public func write(to writer: BridgeWriter) { writer.write(rawValue) }

  /// Writes the name if it differs.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    rawValue.writeChange(from: old.rawValue, to: writer)
  }

  /// Reads a name.
  public static func read(from reader: BridgeReader) throws -> Self {
    try Self(rawValue: reader.read())
  }
}

@_spi(Glue) extension NamedImage: BridgeWritable, BridgeReadable {
  /// Writes the name.
  public func write(to writer: BridgeWriter) { writer.write(rawValue) }

  /// Writes the name if it differs.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    rawValue.writeChange(from: old.rawValue, to: writer)
  }

  /// Reads a name.
  public static func read(from reader: BridgeReader) throws -> Self {
    try Self(rawValue: reader.read())
  }
}

@_spi(Glue) extension NamedFont: BridgeWritable, BridgeReadable {
  /// Writes the name.
  public func write(to writer: BridgeWriter) { writer.write(rawValue) }

  /// Writes the name if it differs.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    rawValue.writeChange(from: old.rawValue, to: writer)
  }

  /// Reads a name.
  public static func read(from reader: BridgeReader) throws -> Self {
    try Self(rawValue: reader.read())
  }
}
