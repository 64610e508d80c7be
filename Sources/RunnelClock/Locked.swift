import Dispatch

/// A value that any thread may use. `Mutex` would need iOS 18.
package final class Locked<Value>: @unchecked Sendable {  // Every access to `value` is on `queue`.
  private let queue = DispatchQueue(label: "Runnel.Locked")
  private var value: Value

  package init(_ value: Value) {
    self.value = value
  }

  package func withLock<Result>(_ body: (inout Value) -> Result) -> Result {
    queue.sync { body(&value) }
  }
}
