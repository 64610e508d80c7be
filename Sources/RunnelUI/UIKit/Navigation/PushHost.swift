#if canImport(UIKit) && !os(watchOS)
  import UIKit

  /// Pushes one screen over a view controller that is in a navigation controller.
  @MainActor
  final class PushHost: PresentationHost {
    private weak var presenter: UIViewController?
    /// A presenter forgets its navigation controller when it is popped.
    private weak var pushedOnto: UINavigationController?

    init(_ presenter: UIViewController) {
      self.presenter = presenter
    }

    var canPresent: Bool {
      guard let presenter, let top = presenter.navigationController?.topViewController else {
        return false
      }
      return sequence(first: presenter) { $0.parent }.contains { $0 === top }
    }

    func isShowing(_ screen: HostedScreen) -> Bool {
      pushedOnto?.viewControllers.contains { $0 === screen.controller } == true
    }

    func wasRefused(_ screen: HostedScreen) -> Bool {
      // A push that seemed to be refused may only have been put off.
      if isShowing(screen) { screen.didAppear() }
      return !screen.hasAppeared
    }

    func present(_ screen: HostedScreen) {
      guard let controller = screen.controller, let navigation = presenter?.navigationController
      else { return }
      pushedOnto = navigation
      let host = NavigationHost(navigation, owner: presenter)
      // If a push was only put off, a second one would put the screen there twice.
      if screen.wasOffered { host.set(host.screens + [controller]) } else { host.push(controller) }
      screen.wasOffered = true
    }

    func dismiss(_ screen: HostedScreen) {
      guard let pushedOnto else { return }
      let host = NavigationHost(pushedOnto, owner: presenter)
      let (beneath, above) = screens(staying: host.screens, without: screen)
      if above.isEmpty, let top = beneath.last {
        host.pop(to: top)
      } else {
        host.set(beneath + above)
      }
    }

    func replace(_ old: HostedScreen, with new: HostedScreen) {
      guard let controller = new.controller, let pushedOnto else { return }
      let host = NavigationHost(pushedOnto)
      let (beneath, above) = screens(staying: host.screens, without: old)
      host.setInPlace(beneath + [controller] + above)
    }

    /// Other code's screens go with this one. A stack's screens stay, since its state still has them.
    private func screens(staying screens: [UIViewController], without screen: HostedScreen)
      -> (beneath: [UIViewController], above: [UIViewController])
    {
      let beneath = screens.prefix { $0 !== screen.controller }
      let above = screens.dropFirst(beneath.count + 1).drop { !$0.attachments.isStackEntry }
      return (Array(beneath), Array(above))
    }

    func waitForTransition(then resume: @escaping @MainActor () -> Void) -> Bool {
      ScreenWatcher.watch(presenter)
      guard let navigation = presenter?.navigationController ?? pushedOnto else { return false }
      return NavigationHost(navigation).waitForTransition(then: resume)
    }
  }
#endif
