/// What features use to reach the outside world: network clients, storage, the clock.
///
/// A root store is given its services, and children inherit them. A service that nobody set has
/// the value that its ``ServiceKey`` gives.
@MainActor
public struct Services {
  var origin: ServiceOrigin
  /// What has been set, by the type of its key or of its shared feature.
  var overrides: [ObjectIdentifier: AnyObject] = [:]

  /// Creates services that have their live values, or in an Xcode preview their preview values.
  public init() {
    origin = ServiceScope.usual
  }

  package init(origin: ServiceOrigin) {
    self.origin = origin
  }

  /// Services that have their preview values.
  public static var preview: Services { Services(origin: ServiceScope.preview) }

  /// The service that `key` names.
  public subscript<Key: ServiceKey>(key: Key.Type) -> Key.Value {
    get {
      origin.didRead((key, Key.Value.self))
      return value(for: key)
    }
    set { overrides[ObjectIdentifier(key)] = Stored<Key>(newValue) }
  }

  /// The clock that effects sleep on.
  public var clock: any Clock<Duration> {
    get { origin.adapt(value(for: ClockKey.self)) }
    set { self[ClockKey.self] = newValue }
  }

  private func value<Key: ServiceKey>(for key: Key.Type) -> Key.Value {
    (overrides[ObjectIdentifier(key)] as? Stored<Key>)?.value ?? origin.scope.value(for: key)
  }

  /// Takes what `new` has set, wherever these services still have what `old` had.
  mutating func rebase(from old: Services, onto new: Services) {
    for (key, value) in new.overrides where overrides[key] === old.overrides[key] {
      overrides[key] = value
    }
  }
}

/// A service in a box, which keeps a `nil` service apart from a missing one.
final class Stored<Key: ServiceKey> {
  let value: Key.Value

  init(_ value: Key.Value) {
    self.value = value
  }
}

private enum ClockKey: ServiceKey {
  static var live: any Clock<Duration> { ContinuousClock() }
}
