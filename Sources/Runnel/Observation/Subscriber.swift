/// A closure that hears the values of one key path.
class Subscriber: Registration {
  @exclusivity(unchecked) final var range: ByteRange
  /// Set until the subscriber ends. It keeps the value in memory, but doesn't keep its tree running.
  @exclusivity(unchecked) final var subject: ObservedValue?

  fileprivate init(range: ByteRange) {
    self.range = range
  }

  /// Calls the closure if the value differs from the last one that it heard.
  func hear() {}

  override func catchUp() {
    subject?.prepareToRead()
    hear()
  }

  override func end() {
    subject.take()?.observers.subscriberDidEnd()
  }
}

final class PropertySubscriber<Value: Equatable>: Subscriber {
  private let source: Address
  @exclusivity(unchecked) private var last: ByteCopy<Value>?
  @exclusivity(unchecked) private var handler: (@MainActor (Value) -> Void)?

  init(range: ByteRange, source: Address, handler: @escaping @MainActor (Value) -> Void) {
    self.source = source
    self.last = ByteCopy(of: source)
    self.handler = handler
    super.init(range: range)
  }

  override func hear() {
    guard last?.isIdentical(to: source) == false, let copy = last?.pointer else { return }
    let isSame = Sameness.holds(for: Value.self, at: Address(copy), source)
    // Releasing the old value may run a `deinit` that ends this subscriber, so `last` isn't being accessed.
    ByteCopy.retake(copy, from: source)
    if !isSame, let handler { source.lend(as: Value.self, to: handler) }
  }

  override func end() {
    handler = nil
    last = nil
    super.end()
  }
}

final class ComputedSubscriber<Value: Equatable>: Subscriber {
  @exclusivity(unchecked) private var last: Value?
  @exclusivity(unchecked) private var calls:
    (evaluate: () -> Value, handler: @MainActor (Value) -> Void)?

  init(value: Value, evaluate: @escaping () -> Value, handler: @escaping @MainActor (Value) -> Void)
  {
    self.last = value
    self.calls = (evaluate, handler)
    super.init(range: .everything)
  }

  override func hear() {
    guard let (evaluate, handler) = calls, let old = last else { return }
    let value = evaluate()
    let isSame = Sameness.holds(old, value)
    last = value
    if !isSame { handler(value) }
  }

  override func end() {
    calls = nil
    last = nil
    super.end()
  }
}

final class StepSubscriber: Subscriber {
  private let onStep: (() -> Void)?

  init(_ onStep: (() -> Void)?) {
    self.onStep = onStep
    super.init(range: onStep == nil ? ByteRange(start: 0, end: 0) : .everything)
  }

  override func hear() {
    if isActive { onStep?() }
  }
}
