/// Finds the property wrapper that a write goes through.
///
/// The key path of a wrapped property is computed, so it has neither an offset nor a name. But the
/// wrapper's setter is given its own address, and reports it here.
enum WriteProbe {
  // It is used only inside one synchronous call.
  private final class Log: @unchecked Sendable {
    var addresses: [UnsafeRawPointer] = []
  }

  private static let log = TaskLocal<Log?>(wrappedValue: nil)

  static func noteWrite<Wrapper>(to wrapper: inout Wrapper) {
    guard let log = log.get() else { return }
    withUnsafeMutablePointer(to: &wrapper) { log.addresses.append(UnsafeRawPointer($0)) }
  }

  /// The offsets of the outermost wrappers that `write` sets in a copy of `root`.
  static func offsets<Root>(in root: Root, setBy write: (inout Root) -> Void) -> Set<Int> {
    var copy = root
    return withUnsafeMutablePointer(to: &copy) { copy in
      let log = Log()
      self.log.withValue(log) { write(&copy.pointee) }
      let offsets = log.addresses.map { $0 - UnsafeRawPointer(copy) }
      return Set(offsets.filter((0..<MemoryLayout<Root>.size).contains))
    }
  }
}
