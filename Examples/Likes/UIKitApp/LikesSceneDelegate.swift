#if os(iOS)
  import LikesLogic
  import RunnelUI
  import LikesAssets
  import Runnel
  import UIKit

  /// Shows the app in a window, with a store of its own.
  public final class LikesSceneDelegate: UIResponder, UIWindowSceneDelegate {
    /// The scene's window.
    public var window: UIWindow?

    /// Creates the window.
    public func scene(
      _ scene: UIScene, willConnectTo session: UISceneSession,
      options connectionOptions: UIScene.ConnectionOptions
    ) {
      guard let scene = scene as? UIWindowScene else { return }
      // snippet: resources-register
      ResourceBundles.register(.likes)
      // end snippet
      // snippet: uikit-window
      window = UIWindow(windowScene: scene)
      window?.rootViewController = LikesRootController(store: Store(LikesRoot()))
      window?.makeKeyAndVisible()
      // end snippet
    }
  }
#endif
