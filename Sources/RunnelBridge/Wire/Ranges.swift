// A range crosses as a struct of its bounds. Swift traps on bounds that are out of order, so they are
// checked first.

@_spi(Glue) extension Range: BridgeWritable where Bound: BridgeWritable {
  /// Writes both bounds.
  public func write(to writer: BridgeWriter) {
    writer.write(lowerBound)
    writer.write(upperBound)
  }

  /// Writes the bounds that differ.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.lowerBound, lowerBound)
      writer.field(2, old.upperBound, upperBound)
    }
  }
}

@_spi(Glue) extension Range: BridgeReadable where Bound: BridgeReadable {
  /// Reads both bounds, which must be in order.
  public static func read(from reader: BridgeReader) throws -> Self {
    Self(uncheckedBounds: try reader.readBounds())
  }
}

@_spi(Glue) extension ClosedRange: BridgeWritable where Bound: BridgeWritable {
  /// Writes both bounds.
  public func write(to writer: BridgeWriter) {
    (lowerBound..<upperBound).write(to: writer)
  }

  /// Writes the bounds that differ.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    (lowerBound..<upperBound).writeChange(from: old.lowerBound..<old.upperBound, to: writer)
  }
}

@_spi(Glue) extension ClosedRange: BridgeReadable where Bound: BridgeReadable {
  /// Reads both bounds, which must be in order.
  public static func read(from reader: BridgeReader) throws -> Self {
    Self(uncheckedBounds: try reader.readBounds())
  }
}

@_spi(Glue) extension PartialRangeFrom: BridgeWritable where Bound: BridgeWritable {
  /// Writes the bound.
  public func write(to writer: BridgeWriter) {
    writer.write(lowerBound)
  }

  /// Writes the bound's change.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.writeChange(from: old.lowerBound, to: lowerBound)
  }
}

@_spi(Glue) extension PartialRangeFrom: BridgeReadable where Bound: BridgeReadable {
  /// Reads the bound.
  public static func read(from reader: BridgeReader) throws -> Self {
    Self(try reader.readBound())
  }
}

@_spi(Glue) extension PartialRangeUpTo: BridgeWritable where Bound: BridgeWritable {
  /// Writes the bound.
  public func write(to writer: BridgeWriter) {
    writer.write(upperBound)
  }

  /// Writes the bound's change.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.writeChange(from: old.upperBound, to: upperBound)
  }
}

@_spi(Glue) extension PartialRangeUpTo: BridgeReadable where Bound: BridgeReadable {
  /// Reads the bound.
  public static func read(from reader: BridgeReader) throws -> Self {
    Self(try reader.readBound())
  }
}

@_spi(Glue) extension PartialRangeThrough: BridgeWritable where Bound: BridgeWritable {
  /// Writes the bound.
  public func write(to writer: BridgeWriter) {
    writer.write(upperBound)
  }

  /// Writes the bound's change.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.writeChange(from: old.upperBound, to: upperBound)
  }
}

@_spi(Glue) extension PartialRangeThrough: BridgeReadable where Bound: BridgeReadable {
  /// Reads the bound.
  public static func read(from reader: BridgeReader) throws -> Self {
    Self(try reader.readBound())
  }
}

extension BridgeReader {
  fileprivate func readBound<Bound: BridgeReadable & Comparable>() throws -> Bound {
    let bound = try read(Bound.self)
    guard bound == bound else { throw refusal("A range's bound is NaN") }
    return bound
  }

  fileprivate func readBounds<Bound: BridgeReadable & Comparable>() throws -> (Bound, Bound) {
    let (lower, upper): (Bound, Bound) = try (readBound(), readBound())
    guard lower <= upper else { throw refusal("A range's lower bound is above its upper bound") }
    return (lower, upper)
  }
}
