open class UINavigationController: UIViewController {
  private var stack: [UIViewController] = [] {
    didSet {
      for screen in oldValue { screen.parent = nil }
      for screen in stack { screen.parent = self }
    }
  }

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) { nil }
  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    viewControllers = [rootViewController]
  }

  /// Rule (`viewControllers`): assigning is `setViewControllers(_:animated:)` with no animation.
  public var viewControllers: [UIViewController] {
    get { stack }
    set {
      if stack.isEmpty { stack = newValue } else { setViewControllers(newValue, animated: false) }
    }
  }

  public var topViewController: UIViewController? { stack.last }

  public func pushViewController(_ screen: UIViewController, animated: Bool) {
    // Rule (`pushViewController(_:animated:)`): a screen that is already on the stack is an exception.
    guard !stack.contains(screen) else {
      return Device.exceptions.append("A screen was pushed twice.")
    }
    change("push", to: stack + [screen], animated: animated)
  }

  public func popToViewController(_ screen: UIViewController, animated: Bool) {
    // Rule (`popToViewController(_:animated:)`): the screen must be on the stack.
    guard let index = stack.firstIndex(of: screen) else {
      return Device.exceptions.append("The screen to pop to isn't on the stack.")
    }
    change("pop", to: Array(stack[...index]), animated: animated)
  }

  public func setViewControllers(_ screens: [UIViewController], animated: Bool) {
    // Rule (the exception "All view controllers in a navigation controller must be distinct").
    guard Set(screens).count == screens.count else {
      return Device.exceptions.append("A screen is on the stack twice.")
    }
    change("set", to: screens, animated: animated)
  }

  /// The user begins to swipe back, if this is in front and at rest.
  ///
  /// Rule (`interactivePopGestureRecognizer`, `isCancelled`): the gesture pops the top screen as it
  /// begins, and the screen is put back if it is cancelled. Meanwhile that screen is in the transition.
  public func beginBackSwipe() {
    guard stack.count > 1, transitionCoordinator == nil, presentedViewController == nil else {
      return
    }
    let before = stack
    stack.removeLast()
    Transition(of: [self] + before.suffix(1), animated: true, abandon: { self.stack = before })
  }

  private func change(_ call: String, to screens: [UIViewController], animated: Bool) {
    // Rule (the warning "… while an existing transition or presentation is occurring; the navigation
    // stack will not be updated").
    let isBusy = transitionCoordinator != nil || isInModalTransition
    guard
      Device.accepts(call, animated: animated, unless: isBusy ? "a transition is occurring" : nil)
    else { return }
    let before = stack
    stack = screens
    // Rule (`setViewControllers(_:animated:)`): there is no transition if the top screen stays the same.
    if animated, before.last !== screens.last {
      Transition(of: [self], animated: true, complete: { withExtendedLifetime(before) {} })
    }
  }

  /// Rule (`UINavigationController`): only the top screen's view is shown.
  override func layoutChildren() {
    view.show(stack.suffix(1))
  }
}
