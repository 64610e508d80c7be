import Testing
import UIKit

@testable import RunnelUI

/// The model and the drivers' scheduler are global, so every suite is inside this one.
@Suite(.serialized) enum Adapters {}

/// Starts the model afresh, with one window.
@MainActor
func launch(_ root: UIViewController) async -> UIWindow {
  Device.reset()
  DriverScheduler.shared.afterPause = { pauses.append($0) }
  let window = UIWindow()
  window.rootViewController = root
  window.makeKeyAndVisible()
  await settle()
  return window
}

@MainActor private var pauses: [@MainActor () -> Void] = []

/// One pass of the run loop. No animation ends.
@MainActor
func pass() async {
  await nextTurn()
  Device.endRunLoopPass()
  await nextTurn()
}

/// Ends the scheduler's pause after a refusal. Returns whether there was one.
@MainActor
@discardableResult
func endPause() -> Bool {
  guard let pause = pauses.popLast() else { return false }
  pause()
  return true
}

/// Lets everything finish, and checks that UIKit had nothing to complain of.
@MainActor
func settle(endingPauses: Bool = true, sourceLocation: SourceLocation = #_sourceLocation) async {
  var quietPasses = 0
  for _ in 0..<1000 where quietPasses < 2 {
    await pass()
    let isBusy = Device.isBusy || !DriverScheduler.shared.isAtRest || (endingPauses && endPause())
    quietPasses = isBusy ? 0 : quietPasses + 1
    Device.endTransition()
  }
  #expect(quietPasses == 2, "The drivers never came to rest.", sourceLocation: sourceLocation)
  #expect(Device.exceptions + Device.warnings == [], sourceLocation: sourceLocation)
}

extension UIWindow {
  /// The screens of each layer, from the bottom up.
  var screens: [[UIViewController]] {
    layers.map { ($0 as? UINavigationController)?.viewControllers ?? [$0] }
  }

  var titles: [[String?]] { screens.map { $0.map(\.title) } }
  var front: UIViewController? { screens.last?.last }
  var navigation: UINavigationController? { layers.last as? UINavigationController }
}

extension UIView {
  func descendants<View: UIView>(_ type: View.Type) -> [View] {
    subviews.compactMap { $0 as? View } + subviews.flatMap { $0.descendants(type) }
  }
}
