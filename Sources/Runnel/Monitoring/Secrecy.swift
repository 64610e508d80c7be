/// Notices when an app's own `description`, mirror or `encode(to:)` reads a secret, and so may have
/// put it in what it made.
package enum Secrecy {
  // It is used only inside one synchronous call.
  package final class Witness: @unchecked Sendable {
    /// Whether a ``Secret`` or a ``SavedSecret`` was read.
    package fileprivate(set) var sawRead = false
    /// The value of each ``Secret`` that was read, in order. What was made from one must not be saved.
    package var unsavedValues: [Any] = []
  }

  /// Names the secret property that a form's edit sets. Its key path is computed, and has no name.
  ///
  /// It is `Sendable` only to be a task-local value, which is bound for one synchronous call.
  package struct FieldNamer: @unchecked Sendable {
    package static let current = TaskLocal<FieldNamer?>(wrappedValue: nil)
    let name: (_ edit: Any) -> String?

    package init(_ name: @escaping (_ edit: Any) -> String?) {
      self.name = name
    }
  }

  private static let witness = TaskLocal<Witness?>(wrappedValue: nil)

  package static var mask: String { "<secret>" }

  static func noteRead(of value: some Any, isSaved: Bool) {
    guard let witness = witness.get() else { return }
    witness.sawRead = true
    if !isSaved { witness.unsavedValues.append(value) }
  }

  /// Runs `body` with a witness of its reads. A witness further out hears nothing of them.
  package static func watching<Result>(_ body: (Witness) throws -> Result) rethrows -> Result {
    let witness = Witness()
    return try self.witness.withValue(witness) { try body(witness) }
  }

  /// What `make` returns, or `nil` if it read a secret.
  package static func unlessRevealing<Result>(_ make: () -> Result) -> Result? {
    watching { witness in
      let result = make()
      return witness.sawRead ? nil : result
    }
  }

  /// The debug description of a value, unless that may show a secret.
  package static func describe(_ value: Any) -> String {
    unlessRevealing { String(reflecting: value) } ?? mask
  }
}
