#if canImport(Darwin)
  import CoreText
  import Foundation

  /// The bundles in which texts, colours, images and fonts are looked for.
  public enum ResourceBundles {
    private static let lock = NSLock()
    // The lock guards it.
    nonisolated(unsafe) private static var registered: [Bundle] = []

    /// Adds the bundle of a package or a framework, and registers its fonts.
    ///
    /// Call this at launch, before anything is shown. Bundles are searched in the order in which they
    /// were added, and then the main bundle is. Adding one again does nothing.
    public static func register(_ bundle: Bundle) {
      lock.withLock {
        guard !registered.contains(bundle) else { return }
        registered.append(bundle)
        registerFonts(in: bundle)
      }
    }

    static var all: [Bundle] { lock.withLock { registered } + [.main] }

    /// Reading this registers the main bundle's fonts, once, so that they need no `UIAppFonts`.
    static let mainFonts: Void = registerFonts(in: .main)

    private static func registerFonts(in bundle: Bundle) {
      for url in bundle.urls(forResourcesWithExtension: nil, subdirectory: nil) ?? []
      where ["ttf", "otf", "ttc"].contains(url.pathExtension.lowercased()) {
        // This fails for a font that the app has registered already, which does no harm.
        _ = CTFontManagerRegisterFontsForURL(url as CFURL, .process, nil)
      }
    }
  }
#endif
