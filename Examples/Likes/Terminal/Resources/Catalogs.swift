import Foundation
import RunnelResources

/// The app's catalogs, read as Xcode saved them, since a terminal has nothing that compiles them.
enum Catalogs {
  private struct Strings: Decodable {
    struct Entry: Decodable { let localizations: [String: Node] }
    struct Node: Decodable {
      let stringUnit: [String: String]?
      let variations: [String: [String: Node]]?
    }

    let sourceLanguage: String
    let strings: [String: Entry]
  }

  private struct ColorSet: Decodable {
    struct Variant: Decodable { let color: Color }
    struct Color: Decodable { let components: [String: String] }

    let colors: [Variant]
  }

  private static let catalog: Strings? = read("Localizable.xcstrings")

  /// An entry's format, in the source language if it has no translation.
  static func format(forKey key: String, language: String, form: String) -> String {
    guard let catalog, let nodes = catalog.strings[key]?.localizations,
      let node = nodes[language] ?? nodes[catalog.sourceLanguage]
    else { return key }
    let forms = node.variations?["plural"]
    return (forms?[form] ?? forms?["other"] ?? node).stringUnit?["value"] ?? key
  }

  /// The red, green and blue bytes of a colour's first variant, which the example gives in hex.
  static func channels(of color: NamedColor) -> [Int]? {
    let set: ColorSet? = read("Colors.xcassets/\(color.rawValue).colorset/Contents.json")
    let channels = ["red", "green", "blue"].compactMap { name in
      set?.colors.first?.color.components[name].flatMap { Int($0.dropFirst(2), radix: 16) }
    }
    return channels.count == 3 ? channels : nil
  }

  private static func read<Value: Decodable>(_ path: String) -> Value? {
    Bundle.module.url(forResource: "Catalogs", withExtension: nil).flatMap {
      try? JSONDecoder().decode(Value.self, from: Data(contentsOf: $0.appending(path: path)))
    }
  }
}
