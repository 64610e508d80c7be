/// The Swift service, or the member of one, whose place Kotlin took. It is for generated code.
///
/// It is looked up only when Kotlin fails to give a value, since a live service may be costly to make.
@_spi(Glue) public struct ReplacedService<Value>: Sendable {
  private let find: @MainActor () -> Lent<Value?>

  /// Keeps the way to look it up.
  public init(_ find: @escaping @MainActor () -> Value?) {
    self.find = { Lent(value: find()) }
  }

  /// The service or the member, or `nil` if Swift had none. It can be read on any thread.
  public var value: Value? { waitForMainActor(calling: "\(Value.self)", find) }
}
