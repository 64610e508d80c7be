// Hearing of a store's steps and of its end, with no monitor.

extension Store {
  /// Calls `handler` when the store stops, or sooner if the token ends.
  package func onEnd(_ handler: @escaping () -> Void) -> SubscriptionToken {
    SubscriptionToken(node.watchSteps(nil, onEnd: handler))
  }

  /// Calls `onStep` after each step that may have changed the state, with no comparing.
  package func watch(_ onStep: @escaping () -> Void, onEnd: @escaping () -> Void)
    -> SubscriptionToken
  {
    SubscriptionToken(node.watchSteps(onStep, onEnd: onEnd))
  }
}

extension SubscriptionToken {
  /// Holds back deliveries, or lets them catch up.
  package func setPaused(_ isPaused: Bool) {
    guard let registration, registration.isActive, registration.isPaused != isPaused else { return }
    registration.isPaused = isPaused
    if !isPaused { Scheduler.shared.withSendsDeferred(registration.catchUp) }
  }
}
