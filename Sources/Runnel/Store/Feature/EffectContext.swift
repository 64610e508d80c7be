/// An effect's way back to its feature.
///
/// `send`, `update`, `emit` and `dismiss` each make a step, with no `await`. Once the effect is
/// cancelled or its feature has stopped they do nothing, so a late answer can't overwrite a newer
/// one. The feature's properties can be read from the context, and are always the latest.
///
/// An effect that was cancelled only because its view went away can still use them, to tidy up.
@MainActor
@dynamicMemberLookup
public struct EffectContext<F: Feature> {
  @usableFromInline let effect: Effect

  @inlinable
  init(effect: Effect) {
    self.effect = effect
  }

  @inlinable var node: FeatureNode<F> { unsafeDowncast(effect.node, to: FeatureNode<F>.self) }

  @inlinable @inline(__always)
  func perform(
    _ operation: @MainActor (Self) async throws -> Void,
    catch handler: (@MainActor (any Error, Self) async -> Void)?
  ) async throws {
    do {
      try await operation(self)
    } catch {
      guard let handler, !effect.isCancelled else { throw error }
      await handler(error, self)
    }
  }

  /// The feature's state as it is now.
  public var currentState: F {
    node.readLive { $0 }
  }

  /// A property of the feature as it is now.
  public subscript<Value>(dynamicMember keyPath: KeyPath<F, Value>) -> Value {
    get { node.readLive { $0[keyPath: keyPath] } }
    @available(*, unavailable, message: "change the state inside 'update { $0.name = value }'")
    nonmutating set {}
  }

  /// The feature's services.
  public var services: Services { effect.node.services }

  /// Sends an action to the feature.
  @inlinable
  public func send(_ action: F.Action, file: StaticString = #fileID, line: UInt = #line) {
    let serial = effect.beginDirectStep()
    if serial == 0 { return enqueue(action, file: file, line: line) }
    node.state.pointee.update(action, FeatureContext(node: node, serial: serial))
    _ = Scheduler.finishDirectStep(on: node)
  }

  /// Changes the feature's state in one step.
  public func update(
    file: StaticString = #fileID, line: UInt = #line, _ body: @escaping (inout F) -> Void
  ) {
    enqueue("update", at: CallSite(file, line)) { node.change(.update, from: effect, body) }
  }

  /// Emits an output.
  public func emit(_ output: F.Output, file: StaticString = #fileID, line: UInt = #line) {
    let site = CallSite(file, line)
    enqueue("emit", at: site) { node.emitInOwnStep(output, at: site, from: effect) }
  }

  /// Closes the nearest screen. It must be the last thing that the effect does to its feature.
  public func dismiss(file: StaticString = #fileID, line: UInt = #line) {
    let site = CallSite(file, line)
    if effect.hasDismissed || effect.isSilenced || !node.isAlive { return }
    enqueue("dismiss", at: site) {
      Dismissal(site: site).enqueue(around: node, group: effect.group)
    }
    effect.hasDismissed = true
  }

  /// Suspends on the services' clock, and throws if the effect is cancelled.
  public func sleep(for duration: Duration) async throws {
    try await effect.sleep(for: duration)
  }

  @usableFromInline
  func enqueue(_ action: F.Action, file: StaticString, line: UInt) {
    enqueue("send", at: CallSite(file, line)) { node.handle(action, from: effect) }
  }

  func enqueue(_ method: StaticString, at site: CallSite, _ step: @escaping () -> Void) {
    if effect.hasDismissed {
      return Fault.report(.effectAfterDismiss(method: method), in: node, at: site)
    }
    if effect.isSilenced { return }
    if effect.hasEnded { return Fault.report(.expiredEffect(method: method), in: node, at: site) }
    node.scheduler.enqueue(
      Job(effect.node, at: site, group: effect.group) { [effect] in
        if !effect.isSilenced, effect.node.isAlive { step() }
      })
  }
}
