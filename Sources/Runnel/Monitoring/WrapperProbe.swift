/// Hears of the reads and writes that go through Runnel's property wrappers.
///
/// The key path of a wrapped property is computed, so it has neither an offset nor a name. But the
/// wrapper's setter is given its own address, and reports it here.
enum WrapperProbe {
  // It is used only inside one synchronous call.
  private final class Log: @unchecked Sendable {
    var sawRead = false
    var writes: [(address: UnsafeRawPointer, type: Any.Type)] = []
  }

  private static let log = TaskLocal<Log?>(wrappedValue: nil)

  static func noteRead() {
    log.get()?.sawRead = true
  }

  static func noteWrite<Wrapper>(to wrapper: inout Wrapper) {
    guard let log = log.get() else { return }
    withUnsafeMutablePointer(to: &wrapper) { log.writes.append((.init($0), Wrapper.self)) }
  }

  /// The outermost wrapper that `write` sets in a copy of `root`, if `read` reads a wrapper too.
  ///
  /// The read comes first, so that a setter that has nothing to do with wrappers is never called.
  static func wrapper<Root>(
    in root: Root, read: (Root) -> Void, write: (inout Root) -> Void
  ) -> (offset: Int, type: Any.Type)? {
    // Nothing is made of the secrets that this reads, so it has a witness of its own.
    Secrecy.watching { _ in
      let log = Log()
      self.log.withValue(log) { read(root) }
      guard log.sawRead else { return nil }
      var copy = root
      return withUnsafeMutablePointer(to: &copy) { copy in
        self.log.withValue(log) { write(&copy.pointee) }
        // An inner wrapper is set in a temporary value, and before the one that holds it.
        return log.writes.lazy.map { (offset: $0.address - UnsafeRawPointer(copy), type: $0.type) }
          .first { (0..<MemoryLayout<Root>.size).contains($0.offset) }
      }
    }
  }
}
