#if os(iOS)
  import Foundation

  // snippet: resources-bundle
  extension Bundle {
    /// The bundle into which Xcode compiles the example's catalogs.
    public static var likes: Bundle { .module }
  }
// end snippet
#endif
