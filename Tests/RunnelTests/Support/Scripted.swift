import Runnel

/// An action that carries its own logic, so that a test shows what the feature does.
struct Script<F: Feature> {
  let body: @MainActor (inout F, FeatureContext<F>) -> Void

  init(_ body: @escaping @MainActor (inout F, FeatureContext<F>) -> Void) {
    self.body = body
  }
}

protocol Scripted: Feature where Action == Script<Self> {}

extension Scripted {
  @MainActor
  mutating func update(_ action: Script<Self>, _ context: FeatureContext<Self>) {
    action.body(&self, context)
  }
}

extension Store where F: Scripted {
  /// Sends an action that uses both the state and the context.
  @discardableResult
  func act(_ body: @escaping @MainActor (inout F, FeatureContext<F>) -> Void) -> EffectGroup {
    send(Script(body))
  }

  /// Sends an action that only changes the state.
  @discardableResult
  func edit(_ body: @escaping @MainActor (inout F) -> Void) -> EffectGroup {
    act { state, _ in body(&state) }
  }

  /// Sends an action that only uses the context.
  @discardableResult
  func ask(_ body: @escaping @MainActor (FeatureContext<F>) -> Void) -> EffectGroup {
    act { _, context in body(context) }
  }

  /// Sends an action that starts an effect.
  @discardableResult
  func launch(
    id: AnyHashable? = nil,
    _ operation: @escaping @MainActor (EffectContext<F>) async throws -> Void
  ) -> EffectGroup {
    ask { $0.run(id: id, operation) }
  }

  /// Sends an action that starts an effect with a policy.
  @discardableResult
  func launch(
    id: AnyHashable, policy: EffectPolicy,
    _ operation: @escaping @MainActor (EffectContext<F>) async throws -> Void
  ) -> EffectGroup {
    ask { $0.run(id: id, policy: policy, operation) }
  }
}

/// State that `==` ignores.
struct Ignored<Value>: Equatable {
  var value: Value

  init(_ value: Value) {
    self.value = value
  }

  static func == (_: Self, _: Self) -> Bool { true }
}

/// Runs `body` inside a step of a store of its own, so that whatever it sends has to wait.
@MainActor
func duringAStep(_ body: @escaping @MainActor () -> Void) {
  let store = Store(Probe())
  store.edit { _ in body() }
  store.stop()
}
