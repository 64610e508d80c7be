import Runnel

/// What a reactor can do in `mutate` or `bootstrap`. It is good only until that method returns.
///
/// It is a `FeatureContext` with no way to write the state.
@MainActor
public struct ReactorContext<R: Reactor> {
  final class Applied {
    var mutations: [R.Mutation] = []
  }

  let base: FeatureContext<R>
  let applied = Applied()

  init(_ base: FeatureContext<R>) {
    self.base = base
  }

  /// The reactor's services.
  public var services: Services { base.services }

  /// Has a mutation reduced in this step, as soon as the calling method returns.
  ///
  /// Until then, the reactor's properties keep the values that they had.
  public func apply(_ mutation: R.Mutation, file: StaticString = #fileID, line: UInt = #line) {
    if base.isOpen(for: "apply", at: CallSite(file, line)) { applied.mutations.append(mutation) }
  }

  /// Sends the reactor an internal action, which waits its turn.
  public func forward(_ action: R.InternalAction, file: StaticString = #fileID, line: UInt = #line)
  {
    let site = CallSite(file, line)
    guard base.isOpen(for: "forward", at: site) else { return }
    base.enqueue(.action(action), at: site) { $0.react($1) { $0.mutate(internal: action, $1) } }
  }

  /// Starts an effect, with the ids and error handling of `FeatureContext.run`.
  public func run(
    id: AnyHashable? = nil,
    _ operation: @escaping @MainActor (ReactorEffectContext<R>) async throws -> Void,
    catch handler: (@MainActor (any Error, ReactorEffectContext<R>) async -> Void)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    base.run(
      id: id, { try await operation(ReactorEffectContext($0)) }, catch: Self.adapt(handler),
      file: file, line: line)
  }

  /// Starts an effect, with a policy for when another that has its id is running.
  public func run(
    id: AnyHashable, policy: EffectPolicy,
    _ operation: @escaping @MainActor (ReactorEffectContext<R>) async throws -> Void,
    catch handler: (@MainActor (any Error, ReactorEffectContext<R>) async -> Void)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    base.run(
      id: id, policy: policy, { try await operation(ReactorEffectContext($0)) },
      catch: Self.adapt(handler), file: file, line: line)
  }

  /// Explains that a policy needs an id.
  @available(
    *, unavailable,
    message: "a policy applies to effects that share an id; add 'id: \"name\",' before it"
  )
  public func run(
    policy: EffectPolicy,
    _ operation: @escaping @MainActor (ReactorEffectContext<R>) async throws -> Void,
    catch handler: (@MainActor (any Error, ReactorEffectContext<R>) async -> Void)? = nil
  ) {}

  private static func adapt(
    _ handler: (@MainActor (any Error, ReactorEffectContext<R>) async -> Void)?
  ) -> (@MainActor (any Error, EffectContext<R>) async -> Void)? {
    guard let handler else { return nil }
    return { await handler($0, ReactorEffectContext($1)) }
  }

  /// Starts work that nothing cancels, once the reactor's earlier writes have ended.
  public func runDetached(
    _ operation: @escaping @MainActor (Services) async throws -> Void,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    base.runDetached(operation, file: file, line: line)
  }

  /// Cancels this instance's effects, feed or following that have `id`.
  public func cancel(id: AnyHashable, file: StaticString = #fileID, line: UInt = #line) {
    base.cancel(id: id, file: file, line: line)
  }

  /// Emits an output, which is delivered after this step's mutations have been reduced.
  public func emit(_ output: R.Output, file: StaticString = #fileID, line: UInt = #line) {
    base.emit(output, file: file, line: line)
  }

  /// Closes the nearest screen.
  public func dismiss(file: StaticString = #fileID, line: UInt = #line) {
    base.dismiss(file: file, line: line)
  }
}
