import Runnel

/// A value that can be sent to Kotlin. `runnel-cli kotlin` writes the conformances.
@MainActor
@_spi(Glue) public protocol BridgeWritable {
  /// Writes the whole value.
  func write(to writer: BridgeWriter)

  /// Writes what turns `old` into this value, and says whether there was anything.
  func writeChange(from old: Self, to writer: BridgeWriter) -> Bool
}

/// Builds a message for Kotlin. `Kotlin/PROTOCOL.md` has the format.
@MainActor
@_spi(Glue) public final class BridgeWriter {
  // Only the main actor writes, and no access spans a call to other code.
  @exclusivity(unchecked) private(set) var bytes: [UInt8] = []
  @exclusivity(unchecked) private var depth = 0
  /// Whether something was left out because it lay too deep, so that the bytes mustn't be sent.
  @exclusivity(unchecked) private(set) var isCutOff = false
  /// Whether changes are written only to learn if there are any, so that a part may stop at its first.
  @exclusivity(unchecked) private(set) var isComparing = false

  /// Writing recurses, so the depth must be bounded. Kotlin applies the documented limit, which is lower.
  private static var depthLimit: Int { 384 }

  package init() {}

  /// Writes a whole value.
  public func write(_ value: some BridgeWritable) {
    guard depth < Self.depthLimit else {
      isCutOff = true
      return
    }
    let start = position
    depth += 1
    value.write(to: self)
    depth -= 1
    // Every value takes a byte, so that a count can be checked against what is left of a message.
    if position == start { write(byte: 0) }
  }

  /// Writes the number of an enum's case, or any other count or index.
  public func write(tag: Int) {
    write(varint: UInt64(tag))
  }

  /// Writes a whole value as a change. It is for types that have no parts.
  public func replace(with value: some BridgeWritable) -> Bool {
    write(value)
    return true
  }

  /// Writes a struct's change: the fields that `compareFields` finds to differ.
  public func fields(_ compareFields: () -> Void) -> Bool {
    let start = position
    compareFields()
    guard position > start else { return false }
    write(tag: 0)
    return true
  }

  /// Writes a field's change, if it has one. Fields are numbered from 1.
  public func field<Value: BridgeWritable>(_ number: Int, _ old: Value, _ new: Value) {
    _ = attempt {
      write(tag: number)
      return writeChange(from: old, to: new)
    }
  }

  /// Writes the change of an enum that is in the same case as before.
  public func sameCase(_ compareFields: () -> Void) -> Bool {
    attempt {
      write(tag: 1)
      return fields(compareFields)
    }
  }

  /// Writes the change of an enum that is in another case than before.
  public func otherCase(_ value: some BridgeWritable) -> Bool {
    write(tag: 0)
    return isComparing || replace(with: value)
  }

  // MARK: For the runtime

  var position: Int { bytes.count }

  /// The old value is still held, so equal bytes mean that nothing in it was written to.
  package func writeChange<Value: BridgeWritable>(from old: Value, to new: Value) -> Bool {
    if areIdentical(old, new) { return false }
    guard depth < Self.depthLimit else {
      isCutOff = true
      return true
    }
    depth += 1
    defer { depth -= 1 }
    return attempt { new.writeChange(from: old, to: self) }
  }

  /// Whether there is no change between two values. It leaves nothing written.
  func areSame<Value: BridgeWritable>(_ old: Value, _ new: Value) -> Bool {
    let (start, wasComparing, wasCutOff) = (position, isComparing, isCutOff)
    isComparing = true
    let differs = writeChange(from: old, to: new)
    bytes.removeLast(position - start)
    (isComparing, isCutOff) = (wasComparing, wasCutOff)
    return !differs
  }

  /// Writes an event's body after its length, and says whether there was one. A body that was cut
  /// off is left out, and has the largest length.
  func measured(_ writeBody: () -> Bool) -> Bool {
    write(fixed: 0, size: 4)
    let start = position
    let hasBody = writeBody()
    let length = isCutOff ? Int(Int32(bitPattern: .max)) : position - start
    if isCutOff { bytes.removeLast(position - start) }
    isCutOff = false
    for index in 0..<4 {
      bytes[start - 4 + index] = UInt8(truncatingIfNeeded: length >> (8 * index))
    }
    return hasBody
  }

  /// Takes back what `body` wrote unless it returns `true`.
  func attempt(_ body: () -> Bool) -> Bool {
    let start = position
    if body() { return true }
    bytes.removeLast(position - start)
    return false
  }

  func write(byte: UInt8) {
    bytes.append(byte)
  }

  func write(varint: UInt64) {
    var rest = varint
    while rest >= 0x80 {
      bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
      rest >>= 7
    }
    bytes.append(UInt8(rest))
  }

  func write(fixed: UInt64, size: Int) {
    for index in 0..<size { bytes.append(UInt8(truncatingIfNeeded: fixed >> (8 * index))) }
  }

  func write(contentsOf other: some Sequence<UInt8>) {
    bytes.append(contentsOf: other)
  }

  func reset() {
    isCutOff = false
    // One large message shouldn't hold its memory for good.
    if bytes.capacity > 1 << 20 { bytes = [] } else { bytes.removeLast(bytes.count) }
  }
}
