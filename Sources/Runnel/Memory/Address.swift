/// Where a feature's value, or a part of one, is in memory.
///
/// The runtime moves values from address to address, so that it needs neither their types nor room
/// for them on the stack. A generic function reserves that room for every copy that it might make,
/// so a branch that needs one is kept in a function of its own, marked `@inline(never)`.
typealias Address = UnsafeMutableRawPointer

extension Address {
  /// The address as a pointer to the type that is stored there.
  @inline(__always)
  func to<Value>(_: Value.Type) -> UnsafeMutablePointer<Value> {
    assumingMemoryBound(to: Value.self)
  }

  /// Lends the value to `body`. In a debug build, passing `pointee` would copy it to the stack.
  @inline(__always)
  func lend<Value, Result>(as _: Value.Type, to body: (Value) -> Result) -> Result {
    @inline(__always) func pass(_ value: inout Value) -> Result { body(value) }
    return pass(&to(Value.self).pointee)
  }
}

extension UnsafeMutablePointer {
  /// Allocates a copy of the value at `source`.
  static func allocate(copying source: Address) -> Self {
    let pointer = allocate(capacity: 1)
    pointer.initialize(copying: source)
    return pointer
  }

  func initialize(copying source: Address) {
    if _isPOD(Pointee.self) { return copyBytes(from: source) }
    initialize(from: UnsafeRawPointer(source).assumingMemoryBound(to: Pointee.self), count: 1)
  }

  func update(copying source: Address) {
    if _isPOD(Pointee.self) { return copyBytes(from: source) }
    replace { initialize(copying: source) }
  }

  /// Has `initialize` put a new value here, and only then releases the old one. That may run a
  /// `deinit` of the app's, which must find the memory whole.
  @inline(__always)
  func replace(by initialize: () -> Void) {
    withUnsafeTemporaryAllocation(of: Pointee.self, capacity: 1) { buffer in
      let old = buffer.baseAddress.unsafelyUnwrapped
      old.moveInitialize(from: self, count: 1)
      initialize()
      old.deinitialize(count: 1)
    }
  }

  /// The standard library copies plain data by its stride. That takes in the padding after a value,
  /// where a struct may keep its next property.
  private func copyBytes(from source: Address) {
    Address(self).copyMemory(from: UnsafeRawPointer(source), byteCount: MemoryLayout<Pointee>.size)
  }
}
