import Runnel

// MARK: Integers

@_spi(Glue) extension FixedWidthInteger where Self: BridgeWritable & BridgeReadable {
  /// Writes a byte as it is, and anything wider as a varint, zigzagged if it is signed.
  @MainActor public func write(to writer: BridgeWriter) {
    if Self.bitWidth == 8 { return writer.write(byte: UInt8(truncatingIfNeeded: self)) }
    guard Self.isSigned else { return writer.write(varint: UInt64(self)) }
    let wide = Int64(self)
    writer.write(varint: UInt64(bitPattern: (wide &<< 1) ^ (wide >> 63)))
  }

  /// Writes the number if it differs.
  @MainActor public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    self != old && writer.replace(with: self)
  }

  /// Reads a number, which must fit.
  @MainActor public static func read(from reader: BridgeReader) throws -> Self {
    if bitWidth == 8 { return Self(truncatingIfNeeded: try reader.readByte()) }
    let raw = try reader.readVarint()
    let value = isSigned ? Self(exactly: Int64(raw >> 1) ^ -Int64(raw & 1)) : Self(exactly: raw)
    guard let value else { throw reader.refusal("A number doesn't fit in \(Self.self)") }
    return value
  }
}

@_spi(Glue) extension Int: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension Int8: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension Int16: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension Int32: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension Int64: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension UInt: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension UInt8: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension UInt16: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension UInt32: BridgeWritable, BridgeReadable {}
@_spi(Glue) extension UInt64: BridgeWritable, BridgeReadable {}

// MARK: Other scalars

@_spi(Glue) extension Bool: BridgeWritable, BridgeReadable {
  /// Writes one byte.
  public func write(to writer: BridgeWriter) {
    writer.write(byte: self ? 1 : 0)
  }

  /// Writes the whole value, if it differs.
  public func writeChange(from old: Bool, to writer: BridgeWriter) -> Bool {
    self != old && writer.replace(with: self)
  }

  /// Reads one byte.
  public static func read(from reader: BridgeReader) throws -> Bool {
    let byte = try reader.readByte()
    guard byte <= 1 else { throw reader.refusal("A flag is neither 0 nor 1") }
    return byte == 1
  }
}

@_spi(Glue) extension Double: BridgeWritable, BridgeReadable {
  /// Writes the bits, little-endian.
  public func write(to writer: BridgeWriter) {
    writer.write(fixed: bitPattern, size: 8)
  }

  /// Writes the whole value, if it differs.
  public func writeChange(from old: Double, to writer: BridgeWriter) -> Bool {
    bitPattern != old.bitPattern && writer.replace(with: self)
  }

  /// Reads the bits, little-endian.
  public static func read(from reader: BridgeReader) throws -> Double {
    Double(bitPattern: try reader.readFixed(size: 8))
  }
}

@_spi(Glue) extension Float: BridgeWritable, BridgeReadable {
  /// Writes the bits, little-endian.
  public func write(to writer: BridgeWriter) {
    writer.write(fixed: UInt64(bitPattern), size: 4)
  }

  /// Writes the whole value, if it differs.
  public func writeChange(from old: Float, to writer: BridgeWriter) -> Bool {
    bitPattern != old.bitPattern && writer.replace(with: self)
  }

  /// Reads the bits, little-endian.
  public static func read(from reader: BridgeReader) throws -> Float {
    Float(bitPattern: UInt32(try reader.readFixed(size: 4)))
  }
}

@_spi(Glue) extension String: BridgeWritable, BridgeReadable {
  /// Writes the count and the bytes of UTF-8.
  public func write(to writer: BridgeWriter) {
    writer.write(tag: utf8.count)
    writer.write(contentsOf: utf8)
  }

  /// Two spellings of one accented letter are equal in Swift and not in Kotlin, so bytes are compared.
  public func writeChange(from old: String, to writer: BridgeWriter) -> Bool {
    !utf8.elementsEqual(old.utf8) && writer.replace(with: self)
  }

  /// Reads the count and the bytes of UTF-8.
  public static func read(from reader: BridgeReader) throws -> String {
    let bytes = try reader.readCountedBytes()
    let string = String(decoding: bytes, as: UTF8.self)
    guard string.utf8.elementsEqual(bytes) else { throw reader.refusal("A string isn't UTF-8") }
    return string
  }
}

@_spi(Glue) extension Duration: BridgeWritable, BridgeReadable {
  /// The longest that Kotlin has, which it calls infinite.
  private static var limit: Duration { .seconds(Int64.max) }

  /// Writes the time as whole seconds and nanoseconds.
  public func write(to writer: BridgeWriter) {
    let (seconds, attoseconds) = max(.zero - Self.limit, min(self, Self.limit)).components
    writer.write(seconds)
    writer.write(attoseconds / 1_000_000_000)
  }

  /// Writes the whole value, if it differs.
  public func writeChange(from old: Duration, to writer: BridgeWriter) -> Bool {
    self != old && writer.replace(with: self)
  }

  /// Reads the time as whole seconds and nanoseconds.
  public static func read(from reader: BridgeReader) throws -> Duration {
    .seconds(try reader.read(Int64.self)) + .nanoseconds(try reader.read(Int32.self))
  }
}

@_spi(Glue) extension RouteID: BridgeWritable, BridgeReadable {
  /// Writes the id's number.
  public func write(to writer: BridgeWriter) {
    writer.write(fixed: number, size: 8)
  }

  /// Writes the whole value, if it differs.
  public func writeChange(from old: RouteID, to writer: BridgeWriter) -> Bool {
    self != old && writer.replace(with: self)
  }

  /// Reads the id's number.
  public static func read(from reader: BridgeReader) throws -> RouteID {
    RouteID(number: try reader.readFixed(size: 8))
  }
}

@_spi(Glue) extension Never: BridgeWritable, BridgeReadable {
  /// Is never called.
  public func write(to writer: BridgeWriter) {}

  /// Is never called.
  public func writeChange(from old: Never, to writer: BridgeWriter) -> Bool {}

  /// Refuses, since there is no such value.
  public static func read(from reader: BridgeReader) throws -> Never {
    throw reader.refusal()
  }
}
