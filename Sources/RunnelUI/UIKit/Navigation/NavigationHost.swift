#if canImport(UIKit) && !os(watchOS)
  import UIKit

  /// Shows a stack in a navigation controller, and leaves its delegate alone.
  @MainActor
  struct NavigationHost: StackHost {
    private weak var navigation: UINavigationController?
    /// The view controller that says whether to animate, if that isn't the navigation controller.
    private weak var owner: UIViewController?

    init(_ navigation: UINavigationController, owner: UIViewController? = nil) {
      self.navigation = navigation
      self.owner = owner
    }

    var screens: [UIViewController] { navigation?.viewControllers ?? [] }

    /// Off screen, an animated change would have no transition to wait for.
    private var animates: Bool {
      navigation?.isInWindow == true && (owner ?? navigation)?.animatesNextTransition == true
    }

    func push(_ screen: UIViewController) {
      navigation?.pushViewController(screen, animated: animates)
    }

    func pop(to screen: UIViewController) {
      navigation?.popToViewController(screen, animated: animates)
    }

    func set(_ screens: [UIViewController]) {
      navigation?.setViewControllers(screens, animated: animates)
    }

    func setInPlace(_ screens: [UIViewController]) {
      navigation?.setViewControllers(screens, animated: false)
    }

    func waitForTransition(then resume: @escaping @MainActor () -> Void) -> Bool {
      // A released navigation controller has no screens, which doesn't mean that the user went back.
      guard let navigation else { return true }
      ScreenWatcher.watch(navigation)
      return navigation.waitForTransition(then: resume)
    }
  }
#endif
