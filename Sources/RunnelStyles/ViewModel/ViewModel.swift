import Observation
import Runnel

/// A face on a store that shows a view only its UI state, its inputs and its outputs.
///
/// ```swift
/// typealias ProfileModel = ViewModel<ProfileUI, ProfileInput, Never>
///
/// let model = ProfileModel(store, state: ProfileUI.init) { _ in .reload } output: { _ in nil }
/// label.text = model.title
/// model.send(.pulledToRefresh)
/// ```
///
/// The feature's type isn't part of the view model's, so any feature can stand behind it, and so can a
/// ``Stub``. A view model keeps its store alive.
@MainActor
@dynamicMemberLookup
public final class ViewModel<State: Equatable, Input, Output>: Observable {
  private let projection: any Projection<State>
  private let sendInput: (Input, StaticString, UInt) -> EffectGroup
  private let listen: (@escaping @MainActor (Output) -> Void) -> SubscriptionToken

  /// Creates a view model for a store.
  ///
  /// - Parameters:
  ///   - store: A root's store or a child's.
  ///   - state: Works out the UI state. It must be safe in any state, and depend on nothing else. It
  ///     runs at most once a step, and only when the view model is read or observed.
  ///   - input: Turns an input into an action.
  ///   - output: Turns an output of the feature into one for the view, or into `nil`.
  public init<F>(
    _ store: Store<F>, state: @escaping (F) -> State, input: @escaping (Input) -> F.Action,
    output: @escaping (F.Output) -> Output?
  ) {
    projection = StoreProjection(of: store, by: state)
    sendInput = { store.send(input($0), file: $1, line: $2) }
    listen = { handler in
      store.onOutput { if let mapped = output($0) { handler(mapped) } }
    }
  }

  /// Creates a view model for a feature that has no outputs.
  public convenience init<F>(
    _ store: Store<F>, state: @escaping (F) -> State, input: @escaping (Input) -> F.Action
  ) where F.Output == Never {
    func never(_: Never) -> Output? {}
    self.init(store, state: state, input: input, output: never)
  }

  /// Creates a view model whose inputs and outputs are the feature's own.
  public convenience init<F>(_ store: Store<F>, state: @escaping (F) -> State)
  where F.Action == Input, F.Output == Output {
    self.init(store, state: state, input: { $0 }, output: { $0 })
  }

  /// The whole UI state. Whoever tracks it is woken when it differs.
  public var currentState: State { projection.read(\.self) }

  /// A property of the UI state.
  ///
  /// Whoever tracks a stored, `Equatable` property is woken only when it differs. Any other is tracked
  /// like ``currentState``.
  public subscript<Value>(dynamicMember keyPath: KeyPath<State, Value>) -> Value {
    get { projection.read(keyPath) }
    @available(*, unavailable, message: "a view model's state can't be set; send it an input")
    set {}
  }

  /// Sends the action that an input stands for.
  @discardableResult
  public func send(_ input: Input, file: StaticString = #fileID, line: UInt = #line) -> EffectGroup
  {
    sendInput(input, file, line)
  }

  /// Calls `handler` with a value of the UI state now, and again in each step that makes it different.
  public func subscribe<Value: Equatable>(
    _ keyPath: KeyPath<State, Value>, _ handler: @escaping @MainActor (Value) -> Void
  ) -> SubscriptionToken {
    projection.subscribe(keyPath, handler)
  }

  /// Calls `handler` with each output, beginning with those that were waiting for a listener.
  public func onOutput(_ handler: @escaping @MainActor (Output) -> Void) -> SubscriptionToken {
    listen(handler)
  }
}
