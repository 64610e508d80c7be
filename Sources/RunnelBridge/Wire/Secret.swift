import Runnel

// A secret crosses as its value.

@_spi(Glue) extension Secret: BridgeWritable where Value: BridgeWritable {
  /// Writes the value.
  public func write(to writer: BridgeWriter) {
    writer.write(wrappedValue)
  }

  /// Writes the value's change.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    wrappedValue.writeChange(from: old.wrappedValue, to: writer)
  }
}

@_spi(Glue) extension Secret: BridgeReadable where Value: BridgeReadable {
  /// Reads the value.
  public static func read(from reader: BridgeReader) throws -> Self {
    Secret(try reader.read(Value.self))
  }
}

@_spi(Glue) extension SavedSecret: BridgeWritable where Value: BridgeWritable {
  /// Writes the value.
  public func write(to writer: BridgeWriter) {
    writer.write(wrappedValue)
  }

  /// Writes the value's change.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    wrappedValue.writeChange(from: old.wrappedValue, to: writer)
  }
}

@_spi(Glue) extension SavedSecret: BridgeReadable where Value: BridgeReadable {
  /// Reads the value.
  public static func read(from reader: BridgeReader) throws -> Self {
    SavedSecret(try reader.read(Value.self))
  }
}
