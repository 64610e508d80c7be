#if os(iOS)
  import LikesLogic
  import LikesAssets
  import Runnel
  import RunnelUI
  import SwiftUI

  // snippet: swiftui-app
  /// The example as an app. An Xcode project supplies the `@main`.
  public struct LikesApp: App {
    @OwnedStore private var store = Store(LikesRoot())

    /// Creates the app, with sample data.
    public init() {
      ResourceBundles.register(.likes)
    }

    /// The app's window.
    public var body: some Scene {
      WindowGroup { LikesRootView(store: store) }
    }
  }
// end snippet
#endif
