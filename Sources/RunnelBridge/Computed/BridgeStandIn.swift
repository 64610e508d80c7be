/// Takes the place of a generic argument while Swift works out a Kotlin value's computed properties.
///
/// Kotlin's generics are erased, so Swift gets a number for each distinct Kotlin value. That is enough
/// for code that moves, counts and compares such values. Any other use is noticed, and fails the answer.
@_spi(Glue) public struct BridgeStandIn: Hashable, Error {
  /// Read and reset only on the main thread, where the properties are worked out.
  nonisolated(unsafe) static var wasInspected = false

  private let number: Int
  /// The description, if Swift's is known to be the same as Kotlin's.
  private let text: String?
}

extension BridgeStandIn: BridgeWritable, BridgeReadable {
  /// Writes the number.
  public func write(to writer: BridgeWriter) {
    writer.write(tag: number)
  }

  /// Writes the whole value, if it differs.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    self != old && writer.replace(with: self)
  }

  /// Reads the number and the description.
  public static func read(from reader: BridgeReader) throws -> Self {
    try Self(number: reader.readTag(), text: reader.read())
  }
}

extension BridgeStandIn: Identifiable, Comparable, Codable, CustomStringConvertible {
  /// Fails the answer, since only Kotlin knows the id.
  public var id: Int {
    Self.wasInspected = true
    return number
  }

  /// The text of a string, an integer or a flag. For any other value it fails the answer.
  public var description: String {
    if text == nil { Self.wasInspected = true }
    return text ?? ""
  }

  /// Fails the answer, since only Kotlin knows the order.
  public static func < (left: Self, right: Self) -> Bool { left.id < right.id }

  /// Fails the answer.
  public init(from decoder: any Decoder) throws {
    Self.wasInspected = true
    throw Refusal(reason: "A Kotlin value can't be decoded.")
  }

  /// Fails the answer.
  public func encode(to encoder: any Encoder) throws {
    try id.encode(to: encoder)
  }
}
