/// Spells names and text so that the compiler reads them as what they are.
package enum Spelling {
  /// A type with its generic arguments and the types that it is nested in, but without modules.
  package static func type(_ type: Any.Type) -> String {
    var (rest, result) = (String(reflecting: type)[...], "")
    var isPastModule = false
    while let first = rest.first {
      let word = rest.prefix(while: isIdentifierPart)
      if rest.hasPrefix("(unknown context at ") || rest.hasPrefix("(extension in ") {
        // These stand around private types and extensions, and end with ")." or "):".
        rest = rest.drop { $0 != ")" }.dropFirst(2)
      } else if !isPastModule, !word.isEmpty, rest[word.endIndex...].first == "." {
        rest = rest[word.endIndex...].dropFirst()
        isPastModule = true
      } else {
        result.append(rest.removeFirst())
        isPastModule = first == "." || isPastModule && isIdentifierPart(first)
      }
    }
    return restoringSpaces(result)
  }

  /// What stands for a value that can't be written. Editors offer to fill it in.
  package static func placeholder(for type: Any.Type) -> String {
    "<#\(self.type(type))#>"
  }

  /// An enum's case, with its dot. Most keywords need no backticks there.
  package static func member(_ name: String) -> String {
    "." + identifier(name, reserved: ["init", "self", "Type", "Protocol"])
  }

  /// An argument's label. The compiler warns of backticks on any other keyword.
  static func label(_ name: String) -> String {
    identifier(name, reserved: ["inout"])
  }

  /// A string literal, on one line.
  package static func literal(_ text: String) -> String {
    let parts = text.unicodeScalars.map { $0 == "\"" || $0 == "\\" ? "\\\($0)" : visible($0) }
    return "\"\(parts.joined())\""
  }

  /// A comment that ends only where its line does.
  package static func comment(_ text: String) -> String {
    "// " + text.unicodeScalars.map(visible).joined()
  }

  private static func visible(_ scalar: Unicode.Scalar) -> String {
    switch scalar.properties.generalCategory {
    case .control where scalar.isASCII: scalar.escaped(asASCII: true)
    case .control, .format, .lineSeparator, .paragraphSeparator:
      "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
    default: String(scalar)
    }
  }

  private static func identifier(_ name: String, reserved: [String]) -> String {
    let name = restoringSpaces(name)
    let isPlain = name.allSatisfy(isIdentifierPart) && !("0"..."9").contains(name.first ?? "0")
    return name.hasPrefix("`") || isPlain && !reserved.contains(name) ? name : "`\(name)`"
  }

  /// The runtime has a no-break space for each space of a name in backticks.
  private static func restoringSpaces(_ name: String) -> String {
    String(name.map { $0 == "\u{A0}" ? " " : $0 })
  }

  private static func isIdentifierPart(_ character: Character) -> Bool {
    character.isLetter || character.isNumber || character == "_" || !character.isASCII
  }
}
