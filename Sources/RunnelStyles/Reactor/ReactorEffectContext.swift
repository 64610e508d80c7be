import Runnel

/// The argument of a reactor's effect: an `EffectContext` with ``apply(_:file:line:)`` in place of
/// `update`.
@MainActor
@dynamicMemberLookup
public struct ReactorEffectContext<R: Reactor> {
  private let base: EffectContext<R>

  init(_ base: EffectContext<R>) {
    self.base = base
  }

  /// The reactor's state as it is now.
  public var currentState: R { base.currentState }

  /// A property of the reactor as it is now.
  public subscript<Value>(dynamicMember keyPath: KeyPath<R, Value>) -> Value {
    get { base[dynamicMember: keyPath] }
    @available(*, unavailable, message: "only 'reduce' changes the state; 'apply' a mutation")
    nonmutating set {}
  }

  /// The reactor's services.
  public var services: Services { base.services }

  /// Reduces a mutation, in a step of its own.
  public func apply(_ mutation: R.Mutation, file: StaticString = #fileID, line: UInt = #line) {
    base.call("apply", .update, at: CallSite(file, line)) { $0.reduce(mutation, $1) }
  }

  /// Sends the reactor an internal action.
  public func forward(_ action: R.InternalAction, file: StaticString = #fileID, line: UInt = #line)
  {
    base.call("forward", .action(action), at: CallSite(file, line)) {
      $0.react($1) { $0.mutate(internal: action, $1) }
    }
  }

  /// Sends the reactor an action.
  public func send(_ action: R.Action, file: StaticString = #fileID, line: UInt = #line) {
    base.send(action, file: file, line: line)
  }

  /// Emits an output.
  public func emit(_ output: R.Output, file: StaticString = #fileID, line: UInt = #line) {
    base.emit(output, file: file, line: line)
  }

  /// Closes the nearest screen. It must be the last thing that the effect does to its reactor.
  public func dismiss(file: StaticString = #fileID, line: UInt = #line) {
    base.dismiss(file: file, line: line)
  }

  /// Suspends on the services' clock, and throws if the effect is cancelled.
  public func sleep(for duration: Duration) async throws {
    try await base.sleep(for: duration)
  }
}
