import Foundation
import LikesLogic
import RunnelResources

/// The escape codes of the app's colours.
struct Palette {
  let error: String
  let notice: String

  static let current = Palette(environment: ProcessInfo.processInfo.environment)

  /// A terminal that doesn't announce 24-bit colour gets some of its own sixteen.
  init(environment: [String: String]) {
    func code(_ layer: Int, _ color: NamedColor) -> String? {
      guard ["truecolor", "24bit"].contains(environment["COLORTERM"]) else { return nil }
      return Catalogs.channels(of: color).map {
        ([layer, 2] + $0).map(String.init).joined(separator: ";")
      }
    }
    error = code(38, .danger) ?? "31"
    notice = "\(code(38, .toastText) ?? "30");\(code(48, .toast) ?? "43")"
  }
}
