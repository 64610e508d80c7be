/// ``Secret``, ``SavedSecret`` or ``Unsaved``. Its value is its only stored property, so the two have
/// one address.
package protocol PropertyWrapping {
  associatedtype Value

  /// Wraps a value, such as one that a decoder took from the initial state.
  init(wrappedValue: Value)

  /// The value. Reading it here doesn't count as reading a secret.
  var storedValue: Value { get }
}

/// A wrapper that snapshots leave out: ``Secret`` or ``Unsaved``.
///
/// A coder finds one with `type is any UnsavedWrapper.Type`. To notice an `encode(to:)` that unwraps a
/// `Secret` itself, it runs that in `Secrecy.watching` and asks for `unsavedValues`.
package protocol UnsavedWrapper: PropertyWrapping {}

/// A wrapper whose value is never shown: ``Secret`` or ``SavedSecret``.
package protocol SecretWrapper: PropertyWrapping {}

extension PropertyWrapping {
  /// The type of the value, for a caller that has only `any PropertyWrapping.Type`.
  package static var wrappedType: Any.Type { Value.self }

  /// Wraps a value, or fails if it is of another type.
  package init?(wrapping value: Any) {
    guard let value = value as? Value else { return nil }
    self.init(wrappedValue: value)
  }

  /// A wrapper of `nil`, if the value is an optional.
  package static var absent: Self? {
    (Value.self as? any AnyOptional.Type).flatMap { Self(wrapping: $0.absent) }
  }
}

extension SecretWrapper {
  func parts(pairedWith other: Any) -> [(Any, Any)]? {
    (other as? Self).map { [(storedValue, $0.storedValue)] }
  }
}

extension Secret: Composite {}
extension SavedSecret: Composite {}

extension TypeParts.Part {
  /// The type as it is declared, without one of Runnel's property wrappers.
  var sourceType: Any.Type {
    (name.first == "_" ? type as? any PropertyWrapping.Type : nil)?.wrappedType ?? type
  }
}

private protocol AnyOptional {
  static var absent: Self { get }
}

extension Optional: AnyOptional {
  fileprivate static var absent: Self { nil }
}

// Synthesized `Codable` forgives a missing key only if the stored type is an optional, and a wrapper
// isn't one. It prefers these overloads to the general method.
extension KeyedDecodingContainer {
  /// Decodes a secret optional, which is `nil` if the key is missing.
  public func decode<Wrapped: Decodable>(
    _ type: Secret<Wrapped?>.Type, forKey key: Key
  ) throws -> Secret<Wrapped?> {
    try decodeOrNil(type, forKey: key)
  }

  /// Decodes a secret optional, which is `nil` if the key is missing.
  public func decode<Wrapped: Decodable>(
    _ type: SavedSecret<Wrapped?>.Type, forKey key: Key
  ) throws -> SavedSecret<Wrapped?> {
    try decodeOrNil(type, forKey: key)
  }

  /// Decodes an unsaved optional, which is `nil` if the key is missing.
  public func decode<Wrapped>(
    _ type: Unsaved<Wrapped?>.Type, forKey key: Key
  ) throws -> Unsaved<Wrapped?> {
    try decodeOrNil(type, forKey: key)
  }

  /// The decoder is asked even for a missing key, since a snapshot's decoder knows the default.
  private func decodeOrNil<Wrapper: PropertyWrapping & Decodable>(
    _ type: Wrapper.Type, forKey key: Key
  ) throws -> Wrapper {
    do {
      return try decode(type, forKey: key)
    } catch {
      guard !contains(key), let absent = Wrapper.absent else { throw error }
      return absent
    }
  }
}
