/// The effects that an action started, and those that they led to.
///
/// ```swift
/// .refreshable { await store.send(.refresh).finish() }
/// ```
///
/// The group takes in the actions that its effects send, that parents make of its outputs and that
/// are sent to children, and the `start` of every child that any of those add.
@MainActor
public struct EffectGroup {
  // Most actions lead to nothing or to one effect, and nobody asks about them. Those have no state
  // until it is needed, which spares them an allocation.
  private let madeState: GroupState?
  private let onlyEffect: Effect?

  nonisolated init(_ state: GroupState?) {
    (madeState, onlyEffect) = (state, nil)
  }

  /// The group that an effect is in.
  init(of effect: Effect) {
    (madeState, onlyEffect) = (nil, effect)
  }

  /// `nil` if the action has led to nothing.
  var state: GroupState? { madeState ?? onlyEffect?.group }

  /// Waits until the action has been handled and every effect has returned.
  ///
  /// Cancelling the task that is waiting cancels the group.
  public func finish() async {
    guard let state, state.pendingWork > 0 else { return }
    await withTaskCancellationHandler {
      await withCheckedContinuation { state.waiters.append($0) }
    } onCancel: {
      Task { @MainActor in state.cancel() }
    }
  }

  /// Cancels the effects, and any that steps still in the queue would add. The action itself is
  /// handled all the same.
  public func cancel() {
    state?.cancel()
  }
}

@MainActor
final class GroupState {
  // Unchecked for the reason given in `StepLoop`.
  @exclusivity(unchecked) var effects = EffectSet(of: .group)
  @exclusivity(unchecked) private(set) var isCancelled = false
  /// The number of queued steps and of effects that haven't returned.
  @exclusivity(unchecked) fileprivate var pendingWork = 0
  @exclusivity(unchecked) fileprivate var waiters: [CheckedContinuation<Void, Never>] = []

  func retainWork() {
    pendingWork += 1
  }

  func releaseWork() {
    pendingWork -= 1
    guard pendingWork == 0, !waiters.isEmpty else { return }
    for waiter in waiters.take() { waiter.resume() }
  }

  func cancel() {
    isCancelled = true
    StepLoop.withSendsDeferred {
      for effect in effects.members { effect.cancel() }
    }
  }
}
