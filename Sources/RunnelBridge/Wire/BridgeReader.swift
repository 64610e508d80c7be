/// A value that Kotlin can send. `runnel-cli kotlin` writes the conformances.
@MainActor
@_spi(Glue) public protocol BridgeReadable {
  /// Reads a value, or throws if the bytes aren't one.
  static func read(from reader: BridgeReader) throws -> Self
}

/// Why a message from Kotlin wasn't acted on.
struct Refusal: Error {
  enum Kind: Int {
    case badMessage = 1
    case otherVersion
  }

  var kind = Kind.badMessage
  let reason: String
}

/// Reads a message from Kotlin. Whatever the bytes are, it throws and never traps.
@MainActor
@_spi(Glue) public final class BridgeReader {
  /// Reading recurses, so the depth must be bounded.
  private static var depthLimit: Int { 256 }

  private let bytes: [UInt8]
  // Only the main actor reads, and no access spans a call to other code.
  @exclusivity(unchecked) private var position = 0
  @exclusivity(unchecked) private(set) var depth = 0
  /// Who waits for the answer in the action that is being read.
  var asker: Asker?

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  /// Reads a value.
  public func read<Value: BridgeReadable>(_: Value.Type = Value.self) throws -> Value {
    guard depth < Self.depthLimit else {
      throw refusal("A value is nested more than \(Self.depthLimit) levels deep")
    }
    depth += 1
    defer { depth -= 1 }
    let start = position
    let value = try Value.read(from: self)
    if position == start { _ = try readByte() }
    return value
  }

  /// Reads the number of an enum's case, or any other count or index.
  public func readTag() throws -> Int {
    guard let tag = Int(exactly: try readVarint()) else { throw refusal("A number is too large") }
    return tag
  }

  /// The error to throw for bytes that make no sense.
  public func refusal(_ problem: String = "A case is unknown") -> any Error {
    Refusal(reason: "\(problem), at byte \(position) of the message.")
  }

  /// Reads the number of things that follow, each of which takes at least a byte.
  func readCount() throws -> Int {
    let count = try readTag()
    guard count <= bytes.count - position else {
      throw refusal("A count is larger than the message")
    }
    return count
  }

  func readByte() throws -> UInt8 {
    guard position < bytes.count else { throw refusal("The message ends too soon") }
    defer { position += 1 }
    return bytes[position]
  }

  func readCountedBytes() throws -> ArraySlice<UInt8> {
    let count = try readCount()
    defer { position += count }
    return bytes[position..<position + count]
  }

  func readVarint() throws -> UInt64 {
    var value: UInt64 = 0
    for shift in stride(from: 0, to: 64, by: 7) {
      let byte = try readByte()
      if shift == 63, byte > 1 { break }
      value |= UInt64(byte & 0x7F) << shift
      if byte < 0x80 { return value }
    }
    throw refusal("A number is too large")
  }

  func readFixed(size: Int) throws -> UInt64 {
    try (0..<size).reduce(0) { $0 | UInt64(try readByte()) << (8 * $1) }
  }

  /// Call this before acting on a message.
  func finish() throws {
    guard position == bytes.count else { throw refusal("The message goes on too long") }
  }
}
