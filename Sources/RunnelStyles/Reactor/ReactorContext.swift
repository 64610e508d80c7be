import Runnel

// swift-format-ignore: NoLeadingUnderscores, AllPublicDeclarationsHaveDocumentation
/// What a reactor can do in `mutate` or `bootstrap`. It is good only until that method returns.
///
/// It has the methods of `FeatureContextProtocol`, and no way to write the state. Outputs, sends to
/// children and restarts take effect once the step's mutations have been reduced.
@MainActor
public struct ReactorContext<R: Reactor>: FeatureContextProtocol {
  /// What the reactor's effects are given.
  public typealias EffectStore = ReactorEffectContext<R>

  final class Applied {
    var mutations: [R.Mutation] = []
  }

  @_documentation(visibility: internal) public let _base: FeatureContext<R>
  let applied = Applied()

  init(_ base: FeatureContext<R>) {
    _base = base
  }

  /// Has a mutation reduced in this step, as soon as the calling method returns.
  ///
  /// Until then, the reactor's properties keep the values that they had.
  public func apply(_ mutation: R.Mutation, file: StaticString = #fileID, line: UInt = #line) {
    if isOpen(for: "apply", at: CallSite(file, line)) { applied.mutations.append(mutation) }
  }

  /// Sends the reactor an internal action, which waits its turn.
  public func forward(_ action: R.InternalAction, file: StaticString = #fileID, line: UInt = #line)
  {
    let site = CallSite(file, line)
    guard isOpen(for: "forward", at: site) else { return }
    _base.enqueue(.action(action), at: site) { $0.react($1) { $0.mutate(internal: action, $1) } }
  }
}
