/// Where services that nobody set come from: the live values, the previews', or one test's.
package final class ServiceScope: ServiceOrigin {
  enum Kind { case live, test, preview }

  static let live = ServiceScope(.live)
  static let preview = ServiceScope(.preview)
  /// The scope of a store that isn't given one.
  static var usual: ServiceScope { isRunningForPreviews ? .preview : .live }

  /// The scope that is evaluating a key. It is told if the key falls back on its live value.
  private static var resolving: ServiceScope?

  let kind: Kind
  package let conditions = TestConditions()
  /// Called, in a test, with a key that has only a live value. The program stops afterwards.
  private let refuseLiveValue: ((Any.Type) -> String)?
  private var values: [ObjectIdentifier: AnyObject] = [:]

  private init(_ kind: Kind, refuseLiveValue: ((Any.Type) -> String)? = nil) {
    (self.kind, self.refuseLiveValue) = (kind, refuseLiveValue)
  }

  /// Makes the scope of one test.
  ///
  /// - Parameter refuseLiveValue: Fails the test for a key that has no test value, and returns the
  ///   failure's words.
  package static func makeForTest(refuseLiveValue: @escaping (Any.Type) -> String) -> ServiceScope {
    ServiceScope(.test, refuseLiveValue: refuseLiveValue)
  }

  override var scope: ServiceScope { self }

  /// Lets go of the scope's values, which may refer back to it.
  package func close() {
    values = [:]
  }

  func value<Key: ServiceKey>(for key: Key.Type) -> Key.Value {
    if let stored = values[ObjectIdentifier(key)] as? Stored<Key> { return stored.value }
    let outer = Self.resolving
    Self.resolving = self
    defer { Self.resolving = outer }
    let value =
      switch kind {
      case .live: Key.live
      case .test: Self.convert(Key.test, for: key, named: "test")
      case .preview: Self.convert(Key.preview, for: key, named: "preview")
      }
    values[ObjectIdentifier(key)] = Stored<Key>(value)
    return value
  }

  /// The conditions of the test that is evaluating a key's `test` value.
  package static var currentTest: TestConditions { (resolving ?? live).conditions }

  static func fallBackOnLive<Key: ServiceKey>(_ key: Key.Type) -> Key.Value {
    // There is no other value to return, and the live one may charge a card as it is made.
    if let refusal = resolving?.refuseLiveValue?(key) { fatalError(refusal) }
    return live.value(for: key)
  }

  private static func convert<Key: ServiceKey>(_ value: Any, for key: Key.Type, named name: String)
    -> Key.Value
  {
    guard let value = value as? Key.Value else {
      fatalError(
        "Runnel: `\(key).\(name)` is a \(type(of: value)), which isn't a \(Key.Value.self). "
          + "Give it the type of `live`.")
    }
    return value
  }
}
