import Runnel

// swift-format-ignore: NoLeadingUnderscores, AllPublicDeclarationsHaveDocumentation
/// The argument of a reactor's effect: an `EffectContext` with ``apply(_:file:line:)`` in place of
/// `update`. `EffectContextProtocol` has the methods that the two share.
@MainActor
@dynamicMemberLookup
public struct ReactorEffectContext<R: Reactor>: EffectContextProtocol {
  @_documentation(visibility: internal) public let _base: EffectContext<R>

  @_documentation(visibility: internal)
  public init(_base: EffectContext<R>) {
    self._base = _base
  }

  /// A property of the reactor as it is now.
  public subscript<Value>(dynamicMember keyPath: KeyPath<R, Value>) -> Value {
    get { _base[dynamicMember: keyPath] }
    @available(*, unavailable, message: "only 'reduce' changes the state; 'apply' a mutation")
    nonmutating set {}
  }

  /// Reduces a mutation, in a step of its own.
  public func apply(_ mutation: R.Mutation, file: StaticString = #fileID, line: UInt = #line) {
    _base.call("apply", .update, at: CallSite(file, line)) { $0.reduce(mutation, $1) }
  }

  /// Sends the reactor an internal action.
  public func forward(_ action: R.InternalAction, file: StaticString = #fileID, line: UInt = #line)
  {
    _base.call("forward", .action(action), at: CallSite(file, line)) {
      $0.react($1) { $0.mutate(internal: action, $1) }
    }
  }
}
