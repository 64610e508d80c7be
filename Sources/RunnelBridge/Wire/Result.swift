// The conformances have no conditions, so that `Result<Void, any Error>` has them.
@_spi(Glue) extension Result: BridgeWritable, BridgeReadable {
  /// Writes the case and its value.
  public func write(to writer: BridgeWriter) {
    switch self {
    case .success(let value):
      writer.write(tag: 0)
      writer.write(BridgeElement(value: value))
    case .failure(let error):
      writer.write(tag: 1)
      writer.write(BridgeElement(value: error))
    }
  }

  /// Writes the value's change, or the whole if the case is another.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    func change<Value>(_ old: Value, _ new: Value) -> Bool {
      writer.sameCase { writer.field(1, BridgeElement(value: old), BridgeElement(value: new)) }
    }
    return switch (old, self) {
    case (.success(let old), .success(let new)): change(old, new)
    case (.failure(let old), .failure(let new)): change(old, new)
    default: writer.otherCase(self)
    }
  }

  /// Reads the case and its value.
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: .success(try reader.read(BridgeElement<Success>.self).value)
    case 1: .failure(try reader.read(BridgeElement<Failure>.self).value)
    default: throw reader.refusal()
    }
  }
}
