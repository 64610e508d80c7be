/// Names a service, and gives its value for an app that doesn't set one.
///
/// ```swift
/// enum APIKey: ServiceKey {
///   static var live: any API { HTTPAPI() }
///   static var preview: any API { SampleAPI() }
/// }
///
/// extension Services {
///   var api: any API {
///     get { self[APIKey.self] }
///     set { self[APIKey.self] = newValue }
///   }
/// }
/// ```
public protocol ServiceKey {
  /// The type of the service.
  associatedtype Value

  /// The type of ``test``, which may be one that conforms to ``Value``.
  associatedtype TestValue = Value

  /// The type of ``preview``, which may be one that conforms to ``Value``.
  associatedtype PreviewValue = Value

  /// The real service. It is evaluated on first use, once for the whole process.
  @MainActor static var live: Value { get }

  /// The service in a test store, evaluated once for each. Without it, a test that reads the
  /// service must set it.
  @MainActor static var test: TestValue { get }

  /// The service in previews. The default is ``live``.
  @MainActor static var preview: PreviewValue { get }
}

extension ServiceKey {
  /// Fails the test and stops it, before the live value is made.
  @MainActor public static var test: Value { ServiceScope.fallBackOnLive(Self.self) }

  /// Falls back on the live value.
  @MainActor public static var preview: Value { ServiceScope.fallBackOnLive(Self.self) }
}
