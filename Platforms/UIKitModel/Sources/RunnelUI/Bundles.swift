import Foundation
import RunnelResources

// The adapters look in bundles only on Apple platforms. Here a text is shown as its key.

enum ResourceBundles {
  static let mainFonts: Void = ()

  static func places(for name: String) -> [(bundle: Bundle, name: String)] { [] }
}

extension String {
  /// A text's own words, or its key.
  @_disfavoredOverload
  public init(_ text: LocalizedText) {
    switch text.content {
    case .verbatim(let words): self = words
    case .entry(let key, _, _): self = key
    }
  }
}
