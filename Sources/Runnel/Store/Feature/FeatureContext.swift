// swift-format-ignore: NoLeadingUnderscores, AllPublicDeclarationsHaveDocumentation
/// What a feature can do in `update` or `start`, besides changing itself.
///
/// A context is good only until that method returns. An effect gets an ``EffectContext`` instead.
/// ``FeatureContextProtocol`` has the methods.
@MainActor
public struct FeatureContext<F: Feature>: FeatureContextProtocol {
  /// What the feature's effects are given.
  public typealias EffectStore = EffectContext<F>

  @usableFromInline let node: FeatureNode<F>
  @usableFromInline let serial: Int

  @inlinable
  init(node: FeatureNode<F>, serial: Int) {
    (self.node, self.serial) = (node, serial)
  }

  @_documentation(visibility: internal) @inlinable @inline(__always)
  public var _base: Self { self }

  /// Explains that a feature doesn't send itself an action from inside a step.
  @available(
    *, unavailable,
    message: "call 'update(action, context)' to handle another action now, or add 'to:' for a child"
  )
  public func send(_ action: F.Action) {}
}
