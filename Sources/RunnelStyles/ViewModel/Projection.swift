import Runnel

/// A value that is worked out from a store's state, and whose parts are tracked one by one.
@MainActor
protocol Projection<State> {
  associatedtype State

  func read<Value>(_ keyPath: KeyPath<State, Value>) -> Value

  func subscribe<Value: Equatable>(
    _ keyPath: KeyPath<State, Value>, _ handler: @escaping @MainActor (Value) -> Void
  ) -> SubscriptionToken
}

/// It keeps no copy that could lag behind the store. The value is worked out again when it is first
/// needed after a step.
final class StoreProjection<F: Feature, State: Equatable>: Projection {
  /// Stands for one tracked part of this projection.
  private final class Key {}

  private let reader: StateReader<F>
  private let map: (F) -> State
  private var cached: (state: State, revision: Int)?
  private var keys: [PartialKeyPath<State>: Key] = [:]

  init(of store: Store<F>, by map: @escaping (F) -> State) {
    self.reader = StateReader(store)
    self.map = map
  }

  private var state: State {
    reader.read { feature in
      if let cached, cached.revision == reader.revision { return cached.state }
      let state = map(feature)
      cached = (state, reader.revision)
      return state
    }
  }

  func read<Value>(_ keyPath: KeyPath<State, Value>) -> Value {
    // A computed property may be invalid in a later state, so it is never evaluated for its readers.
    let isStored =
      MemoryLayout<State>.offset(of: keyPath) != nil
      || !WrappedProperty.named(by: keyPath, in: state).isEmpty
    if isStored, let type = Value.self as? any Equatable.Type {
      track(keyPath, as: type)
    } else {
      track(\.self, as: State.self)
    }
    return state[keyPath: keyPath]
  }

  func subscribe<Value: Equatable>(
    _ keyPath: KeyPath<State, Value>, _ handler: @escaping @MainActor (Value) -> Void
  ) -> SubscriptionToken {
    reader.subscribe(to: { self.state[keyPath: keyPath] }, handler)
  }

  private func track<Value: Equatable>(_ part: PartialKeyPath<State>, as _: Value.Type) {
    guard let keyPath = part as? KeyPath<State, Value> else { return }
    let key = keys[part] ?? Key()
    keys[part] = key
    reader.track(key: key) { self.state[keyPath: keyPath] }
  }
}
