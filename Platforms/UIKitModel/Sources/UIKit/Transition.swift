@MainActor public protocol UIViewControllerTransitionCoordinatorContext {}

@MainActor
public protocol UIViewControllerTransitionCoordinator: UIViewControllerTransitionCoordinatorContext
{
  func animate(
    alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
    completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
  ) -> Bool
}

/// A presentation, dismissal, push or pop that has begun. If it is animated, a test says when it ends.
@MainActor
final class Transition: UIViewControllerTransitionCoordinator {
  let screens: [UIViewController]
  let isAnimated: Bool
  private let abandon: (() -> Void)?
  private let complete: () -> Void
  private var completions: [(any UIViewControllerTransitionCoordinatorContext) -> Void] = []

  @discardableResult
  init(
    of screens: [UIViewController], animated: Bool, abandon: (() -> Void)? = nil,
    complete: @escaping () -> Void = {}
  ) {
    (self.screens, isAnimated, self.abandon, self.complete) = (screens, animated, abandon, complete)
    Device.transitions.append(self)
  }

  /// Rule (`animate(alongsideTransition:completion:)`): the completion runs after the transition. The
  /// result is `false` if the animation wasn't queued, and then the completion isn't promised.
  func animate(
    alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
    completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
  ) -> Bool {
    guard Device.queuesAlongside else { return false }
    animation?(self)
    if let completion { completions.append(completion) }
    return true
  }

  /// Rule (`UIViewControllerTransitionCoordinatorContext.isCancelled`): an interactive transition can be
  /// cancelled, and its completions run either way.
  func end(abandoning: Bool) {
    Device.transitions.removeAll { $0 === self }
    if abandoning, let abandon { abandon() } else { complete() }
    for completion in completions { completion(self) }
  }
}
