/// A copy of a value, kept to tell cheaply whether the original has been written to.
///
/// The copy holds on to the value's arrays, strings and boxes, so a write to any of them must move
/// it to a new address. Equal bytes therefore mean an unchanged value, whatever its `==` says.
struct ByteCopy<Value>: ~Copyable {
  let pointer = UnsafeMutablePointer<Value>.allocate(capacity: 1)

  var address: Address { Address(pointer) }

  init(of source: Address) {
    Self.fill(pointer, from: source)
  }

  deinit {
    pointer.deinitialize(count: 1).deallocate()
  }

  func isIdentical(to source: Address) -> Bool {
    func bytes(at start: Address) -> UnsafeRawBufferPointer {
      UnsafeRawBufferPointer(start: .some(UnsafeRawPointer(start)), count: MemoryLayout<Value>.size)
    }
    return haveEqualBytes(bytes(at: address), bytes(at: source))
  }

  func retake(from source: Address) {
    Self.retake(pointer, from: source)
  }

  /// The old value is released last, when the pointer is no longer needed.
  static func retake(_ pointer: UnsafeMutablePointer<Value>, from source: Address) {
    if _isPOD(Value.self) { return fill(pointer, from: source) }
    pointer.replace { fill(pointer, from: source) }
  }

  private static func fill(_ pointer: UnsafeMutablePointer<Value>, from source: Address) {
    // A typed copy may skip padding, which would then differ for ever.
    Address(pointer).copyMemory(from: UnsafeRawPointer(source), byteCount: MemoryLayout<Value>.size)
    if !_isPOD(Value.self) { pointer.initialize(copying: source) }
  }
}

/// Whether two values have the same bytes, as a value and its unchanged copy do.
///
/// Equal values can have different bytes, so `false` only means that they must be compared properly.
package func areIdentical<Value>(_ old: Value, _ new: Value) -> Bool {
  withUnsafeBytes(of: old) { old in withUnsafeBytes(of: new) { haveEqualBytes(old, $0) } }
}

/// Compares two buffers of one size, a word at a time.
func haveEqualBytes(_ left: UnsafeRawBufferPointer, _ right: UnsafeRawBufferPointer) -> Bool {
  var offset = 0
  while offset + 8 <= left.count {
    let word = left.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
    if word != right.loadUnaligned(fromByteOffset: offset, as: UInt64.self) { return false }
    offset += 8
  }
  while offset < left.count {
    if left[offset] != right[offset] { return false }
    offset += 1
  }
  return true
}
