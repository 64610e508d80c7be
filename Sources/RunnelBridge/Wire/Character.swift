@_spi(Glue) extension Character: BridgeWritable, BridgeReadable {
  /// Writes a string, since a character may have any number of scalars.
  public func write(to writer: BridgeWriter) {
    String(self).write(to: writer)
  }

  /// Writes the whole value, if it differs.
  public func writeChange(from old: Character, to writer: BridgeWriter) -> Bool {
    String(self).writeChange(from: String(old), to: writer)
  }

  /// Reads a string, which must be one character long.
  public static func read(from reader: BridgeReader) throws -> Character {
    let text = try String.read(from: reader)
    guard let character = text.first, text.dropFirst().isEmpty else {
      throw reader.refusal("A Character must be a string of one character, not of \(text.count)")
    }
    return character
  }
}
