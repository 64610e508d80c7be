/// A value that logs and recordings must not show, such as a password or a token.
///
/// ```swift
/// @Secret var password = ""
///
/// enum Action { case signedIn(token: Secret<String>) }
/// ```
///
/// However it is printed or reflected, it reads `<secret>`. It isn't encrypted, and it is encoded as
/// its value, so a snapshot holds it unless you leave it out.
@propertyWrapper
public struct Secret<Value> {
  private var value: Value

  /// Marks a value as secret.
  public init(_ value: Value) {
    self.value = value
  }

  /// Marks a property as secret.
  public init(wrappedValue: Value) {
    value = wrappedValue
  }

  /// The value.
  public var wrappedValue: Value {
    get {
      Secrecy.witness.get()?.sawRead = true
      return value
    }
    set { value = newValue }
  }
}

extension Secret: CustomStringConvertible, CustomReflectable {
  /// Always `<secret>`.
  public var description: String { Secrecy.mask }

  /// A mirror that has no children.
  public var customMirror: Mirror { Mirror(self, children: []) }
}

extension Secret: Composite {
  func parts(pairedWith other: Any) -> [(Any, Any)]? {
    (other as? Self).map { [(value, $0.value)] }
  }
}

extension Secret: Equatable where Value: Equatable {}
extension Secret: Hashable where Value: Hashable {}
extension Secret: Sendable where Value: Sendable {}

extension Secret: Encodable where Value: Encodable {
  /// Encodes the value itself.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    try container.encode(wrappedValue)
  }
}

extension Secret: Decodable where Value: Decodable {
  /// Decodes the value itself.
  public init(from decoder: any Decoder) throws {
    value = try decoder.singleValueContainer().decode(Value.self)
  }
}

/// Notices when an app's own `description`, mirror or `encode(to:)` reads a secret, and so may have
/// put it in what it made.
package enum Secrecy {
  // It is used only inside one synchronous call.
  package final class Witness: @unchecked Sendable {
    package fileprivate(set) var sawRead = false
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

  fileprivate static let witness = TaskLocal<Witness?>(wrappedValue: nil)

  package static var mask: String { "<secret>" }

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
