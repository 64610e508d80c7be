import Foundation

/// A `.strings` or `.stringsdict` file.
struct StringsFile {
  typealias Node = StringCatalog.Node

  let path: String
  /// The name of the file's `.lproj` folder. It is `nil` for `Base`, and outside such a folder.
  let language: String?

  /// Foundation still finds folders that have these names.
  private static let oldNames = [
    "dutch": "nl", "english": "en", "french": "fr", "german": "de", "italian": "it",
    "japanese": "ja", "spanish": "es",
  ]

  init(path: String, folder: String?) {
    self.path = path
    let name = folder?.lowercased() ?? "base"
    language = name == "base" ? nil : Self.oldNames[name] ?? folder
  }

  var hasPlurals: Bool { URL(filePath: path).suffix == "stringsdict" }

  func entries(findings: Findings) throws -> [String: Node] {
    let data = try readInput(at: path)
    // Foundation refuses a file that is empty, or has only a byte order mark. Xcode doesn't.
    let blanks: [[UInt8]] = [[], [0xEF, 0xBB, 0xBF], [0xFF, 0xFE], [0xFE, 0xFF]]
    if blanks.contains(where: data.elementsEqual) { return [:] }
    let values = try Self.dictionary(from: data)

    var entries: [String: Node] = [:]
    for (key, value) in values.sorted(by: { $0.key < $1.key }) {
      entries[key] = findings.tolerate(TextEntry.origin(path: path, key: key), losing: .text) {
        var node = try Self.node(value, depth: 0)
        node.file = path
        return node
      }
    }
    return entries
  }

  private static func dictionary(from data: Data) throws -> [String: Any] {
    let list: Any
    do {
      list = try PropertyListSerialization.propertyList(from: data, format: nil)
    } catch {
      // The outer error only says that the file isn't XML.
      let details = (error as NSError).userInfo
      let inner = (details["kCFPropertyListOldStyleParsingError"] as? NSError)?.userInfo
      let detail = (inner ?? details)[NSDebugDescriptionErrorKey] as? String ?? "\(error)"
      throw InputProblem(
        "Foundation can't read it (\(detail)). It must be a property list or lines such as "
          + #""key" = "text";, in UTF-8 or in UTF-16 with a byte order mark."#)
    }
    guard let values = list as? [String: Any] else {
      throw InputProblem(#"it doesn't hold keys and texts, such as "key" = "text";."#)
    }
    return values
  }

  private static func node(_ value: Any, depth: Int) throws -> Node {
    try InputLimit.nesting.check(depth)
    if let text = value as? String {
      return Node(stringUnit: .init(state: "translated", value: text))
    }
    var fields = value as? [String: Any] ?? [:]
    func nodes(_ values: [String: Any]) throws -> [String: Node] {
      try values.mapValues { try node($0, depth: depth + 1) }
    }

    if let format = fields.removeValue(forKey: "NSStringLocalizedFormatKey") {
      var text = try node(format, depth: depth + 1)
      text.substitutions = [:]
      for case (let name, var forms as [String: Any]) in fields {
        let rule = forms.removeValue(forKey: "NSStringFormatSpecTypeKey") as? String
        let specifier = forms.removeValue(forKey: "NSStringFormatValueTypeKey") as? String
        guard rule == nil || rule == "NSStringPluralRuleType" else { continue }
        text.substitutions?[name] = Node(
          variations: ["plural": try nodes(forms)], formatSpecifier: specifier,
          isWholeText: ["%#@\(name)@", "%1$#@\(name)@"].contains(format as? String))
      }
      return text
    }
    if let devices = fields["NSStringDeviceSpecificRuleType"] as? [String: Any] {
      return Node(variations: ["device": try nodes(devices)])
    }
    if let widths = fields["NSStringVariableWidthRuleType"] as? [String: Any] {
      return Node(variations: ["width": try nodes(widths)])
    }
    throw InputProblem("its value is not a text, or a rule for plurals, devices or widths.")
  }
}
