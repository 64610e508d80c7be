/// The controls of a store that runs no logic, for previews and for tests of views.
///
/// ```swift
/// let stub = Stub(Search(query: "ant"))
/// let view = SearchView(store: stub.store)
///
/// stub.state.results = ["ant"]      // the view redraws
/// view.clearButton.tap()
/// #expect(stub.actions == [.cleared])
/// ```
///
/// ``store`` is an ordinary ``Store``, with children that come and go with the state. No feature's
/// `start`, `update` or `stop` is called. Gestures, such as
/// ``Store/dismiss(_:id:sending:file:line:)``, do change the state.
@MainActor
public struct Stub<F: Feature> {
  /// The store to give to a view.
  public let store: Store<F>

  private let log: ActionLog
  /// A child's stub keeps the tree running.
  private let root: AnyObject

  /// Creates a stub with an initial state.
  public init(_ feature: F) {
    log = ActionLog()
    store = Store(feature, monitors: [log]) { $0 = .preview }
    root = store
  }

  private init(_ store: Store<F>, in parent: Stub<some Feature>) {
    self.store = store
    log = parent.log
    root = parent.root
  }

  /// The state. Setting it is a step, which wakes observers as any other would.
  public var state: F {
    get { store.currentState }
    nonmutating set { enqueue { $0.change(.update) { $0 = newValue } } }
  }

  /// The actions that this feature was sent, oldest first.
  public var actions: [F.Action] {
    log.actions[store.node.instance.id]?.compactMap { $0 as? F.Action } ?? []
  }

  /// Emits an output, as if the feature had.
  public func emit(_ output: F.Output, file: StaticString = #fileID, line: UInt = #line) {
    enqueue { $0.emitInOwnStep(output, at: CallSite(file, line)) }
  }

  private func enqueue(_ step: @escaping (FeatureNode<F>) -> Void) {
    store.node.scheduler.enqueue(Job(store.node) { [node = store.node] in step(node) })
  }

  // MARK: Children

  /// The stub of a child, found from this feature's store.
  ///
  /// ```swift
  /// let row = stub.child { $0.child(\.rows, id: 3) }
  /// ```
  public func child<C>(_ find: (Store<F>) -> Store<C>?) -> Stub<C>? {
    find(store).map { Stub<C>($0, in: self) }
  }
}

private final class ActionLog: Harness {
  /// By the id of the instance that was sent them.
  private(set) var actions: [Int: [Any]] = [:]

  var runsLogic: Bool { false }

  func spawn(_ effect: EffectInfo, _ work: @escaping @MainActor () async -> Void) -> Task<
    Void, Never
  > {
    Task { await work() }
  }

  func didStep(_ step: Step) {
    if case .action(let action) = step.cause {
      actions[step.feature.id, default: []].append(action)
    }
  }
}
