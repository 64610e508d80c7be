/// How much JSON a reader accepts.
package struct JSONLimits: Sendable {
  /// The most bytes of text.
  package var size: Int

  /// The most arrays and objects that may be open at once. Parsing, coding, printing and releasing
  /// a value all recurse, and this is what keeps them within a thread's stack.
  package var depth: Int

  package init(size: Int = 64 << 20, depth: Int = 256) {
    self.size = size
    self.depth = depth
  }
}

/// Why text isn't JSON, or is more than the limits allow.
package struct JSONSyntaxError: Error, Equatable, CustomStringConvertible {
  package enum Reason: Equatable {
    case tooLarge(limit: Int)
    case tooDeep(limit: Int)
    /// The text is a beginning of JSON.
    case cutShort
    case expected(String)
  }

  package let reason: Reason

  /// How many bytes come before the fault.
  package let offset: Int

  package var description: String {
    switch reason {
    case .tooLarge(let limit): "it is larger than the limit of \(limit) bytes"
    case .tooDeep(let limit): "it is nested more than \(limit) deep at byte \(offset)"
    case .cutShort: "it is cut short at byte \(offset)"
    case .expected(let what): "expected \(what) at byte \(offset)"
    }
  }
}
