import Foundation

/// Everything that the inputs hold, in the order in which it is printed.
struct ResourceSet {
  var texts: [TextEntry] = []
  var colors: [Asset<ColorVariants>] = []
  var images: [Asset<[Bitmap]>] = []
  var fonts: [Asset<FontFile>] = []
}

/// A colour, an image or a font.
struct Asset<Content> {
  var name: String
  var path: String
  /// It is `nil` if Android can't have the asset. Swift still gets a reference.
  var content: Content?
}

struct ColorVariants {
  var light: SRGBColor
  var dark: SRGBColor?
}

struct Bitmap {
  var scale: Int
  var isDark: Bool
  var fileExtension: String
  var data: Data
}

/// One key of a String Catalog.
struct TextEntry {
  static let defaultTable = "Localizable"

  var path: String
  var table: String
  var key: String
  var comment: String?
  var isTranslatable: Bool
  var arguments: [TextArgument]
  var sourceLanguage: LanguageTag
  var source: Message
  var translations: [(language: LanguageTag, message: Message)]

  var origin: String { Self.origin(path: path, key: key) }

  /// How a message names an entry.
  static func origin(path: String, key: String) -> String { "\(path): key \(key.swiftLiteral)" }
}

struct TextArgument {
  var kind: FormatSpecifier.Kind
  var label: String?
}

/// What is wrong with an input. Whoever catches it knows the file and the key.
struct InputProblem: Error {
  let message: String
  /// Whether the input is valid on Apple platforms, and only can't be shared.
  var isUnsupported = false

  init(_ message: String, isUnsupported: Bool = false) {
    self.message = message
    self.isUnsupported = isUnsupported
  }
}

/// The errors and warnings of one run.
final class Findings {
  private(set) var errors: [Diagnostic] = []
  private(set) var warnings: [Diagnostic] = []
  private let includesAndroid: Bool

  init(includesAndroid: Bool) { self.includesAndroid = includesAndroid }

  func error(_ origin: String, _ message: String) {
    errors.append(Diagnostic(message: "\(origin): \(message)"))
  }

  func warn(_ origin: String, _ message: String) {
    warnings.append(Diagnostic(message: "\(origin): \(message)"))
  }

  /// Warns of something that matters only if Android's resources are written.
  func warnAndroid(_ origin: String, _ message: String) {
    if includesAndroid { warn(origin, message) }
  }

  /// Records what `body` throws as an error, so that one run reports every faulty input.
  func attempt<Value>(_ origin: String, _ body: () throws -> Value?) -> Value? {
    do {
      return try body()
    } catch {
      self.error(origin, (error as? InputProblem)?.message ?? error.localizedDescription)
      return nil
    }
  }
}
