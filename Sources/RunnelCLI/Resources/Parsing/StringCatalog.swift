import Foundation

/// An `.xcstrings` file.
struct StringCatalog: Decodable {
  struct Item: Decodable {
    var comment: String?
    var extractionState: String?
    var shouldTranslate: Bool?
    var localizations: [String: Node]?
  }

  /// A localization, a variation or a substitution, which nest in one another.
  struct Node: Decodable {
    struct Unit: Decodable {
      var state: String?
      var value: String?
    }

    var stringUnit: Unit?
    var stringSet: Unit?
    /// By what varies, such as `plural`, and then by its value, such as `one`.
    var variations: [String: [String: Node]]?
    var substitutions: [String: Node]?
    var argNum: Int?
    var formatSpecifier: String?

    /// Every string in the node, in no order.
    var texts: [String] {
      let children = (variations ?? [:]).values.flatMap(\.values) + (substitutions ?? [:]).values
      return (stringUnit?.value.map { [$0] } ?? []) + children.flatMap(\.texts)
    }
  }

  var sourceLanguage: String
  var strings: [String: Item]
  var version: String?

  init(path: String) throws {
    self = try decodeJSON(at: path)
    guard version?.hasPrefix("1.") != false else {
      throw InputProblem("its version is \(version ?? ""), and only 1.x can be read.")
    }
  }
}
