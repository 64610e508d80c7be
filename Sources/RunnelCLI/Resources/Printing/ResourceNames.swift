/// What a key or an asset is called in generated code.
///
/// A name depends on its own key alone, so adding a key never changes another's. A key that is a valid
/// name is kept, and any other gets a readable part and a hash.
enum ResourceNames {
  private static let javaKeywords = Set(
    """
    abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface \
    long native new null package private protected public return short static strictfp super switch \
    synchronized this throw throws transient true try void volatile while
    """.split(separator: " "))

  /// What the reference types have already, or Swift allows no member to be called.
  private static let takenInSwift = Set(
    """
    Any Argument CodingKeys Content ExtendedGraphemeClusterLiteralType Protocol RawValue Self \
    StringInterpolation StringLiteralType Type UnicodeScalarLiteralType defaultTable init self
    """.split(separator: " "))

  /// The name of a string or a colour or, with `isFile`, of an image or a font.
  static func android(_ key: String, in module: String? = nil, isFile: Bool = false) -> String {
    // Two underscores mark what is added to a key, so a key that has them is not kept.
    let isKept =
      key.count <= 100 && key.first?.isLetter == true && key.last != "_" && !key.contains("__")
      && key.allSatisfy { $0.isASCII && $0.isIdentifierPart && !(isFile && $0.isUppercase) }
      && !javaKeywords.contains(key[...])
    // No other part of a name has three underscores in a row.
    return (module.map { $0.lowercased() + "___" } ?? "") + (isKept ? key : hashed(key))
  }

  static func android(_ entry: TextEntry) -> String {
    guard entry.table != TextEntry.defaultTable else { return android(entry.key, in: entry.module) }
    return android(entry.table, in: entry.module) + "__" + android(entry.key)
  }

  static func isModule(_ name: String) -> Bool {
    name.first?.isLetter == true && name.allSatisfy { $0.isASCII && $0.isIdentifierPart }
  }

  /// The name of the types that hold a module's members.
  static func swift(module: String) -> String { module.uppercasingFirst + "Module" }

  /// The name of a member. Between backticks, almost any sentence is one.
  static func swift(_ key: String) -> String {
    let scalars = key.unicodeScalars
    let isKept =
      scalars.count <= 100 && scalars.contains { $0.properties.isAlphabetic }
      && !scalars.contains { $0 == "`" || $0 == "\\" || ($0 != " " && $0.isInvisible) }
      && scalars.first != " " && scalars.last != " " && scalars.first != "$"
      && !takenInSwift.contains(key[...])
      && !(key.first?.isUppercase == true && key.hasSuffix("Table"))
    return isKept ? quoted(key) : hashed(key)
  }

  /// The name of the type that holds a table's members.
  static func swift(table: String) -> String {
    let isKept = table.first?.isUppercase == true && isBare(table)
    return (isKept ? table : hashed(table).uppercasingFirst) + "Table"
  }

  static func isBare(_ name: String) -> Bool {
    name.isPlainIdentifier && name.allSatisfy(\.isASCII) && name != "_"
      && !SwiftPrinter.keywords.contains(name)
  }

  private static func quoted(_ name: String) -> String { isBare(name) ? name : "`\(name)`" }

  private static func hashed(_ key: String) -> String {
    let words = key.lowercased().split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }
    let slug = words.joined(separator: "_").prefix(40).split(separator: "_").joined(separator: "_")
    let start = slug.first?.isLetter == true ? slug : slug.isEmpty ? "key" : "key_" + slug
    return start + "__" + key.utf8.fingerprint.suffix(10)
  }
}

extension Unicode.Scalar {
  /// Whether it is white space or a control, which tools drop, merge or refuse.
  var isInvisible: Bool {
    if isASCII { return value <= 0x20 || value == 0x7F }
    return properties.isWhitespace || properties.isNoncharacterCodePoint
      || properties.generalCategory == .control || properties.generalCategory == .format
  }
}

extension String {
  /// The string in quotes, as Swift source.
  var swiftLiteral: String {
    let escaped = unicodeScalars.map { scalar in
      switch scalar {
      case "\"", "\\": "\\\(scalar)"
      case "\n": "\\n"
      case " ": " "
      default: scalar.isInvisible ? "\\u{\(String(scalar.value, radix: 16))}" : String(scalar)
      }
    }
    return "\"\(escaped.joined())\""
  }
}
