/// The name of a type, as the runtime spells it: `App.Box<App.Price>.CodingKeys`.
package struct TypeName {
  /// A private or local type has a component like this, whose address sets it apart from others.
  private static let anonymous = "(unknown context at "

  /// The name with its module, which no other type has.
  package let full: String

  /// The full name of the type in which this one is declared, or `nil` if it is in none.
  package let declarer: String?

  package init(of type: Any.Type) {
    var name = Substring(String(reflecting: type))
    if name.hasPrefix("(extension in ") { name = name.drop { $0 != ":" }.dropFirst() }
    full = String(name)
    var outer = Self.components(of: name, separatedBy: ".").dropLast()
    while outer.last?.hasPrefix(Self.anonymous) == true { outer.removeLast() }
    declarer = outer.count > 1 ? outer.joined(separator: ".") : nil
  }

  var module: Substring { full.prefix { $0 != "." } }

  /// The name as the type's own module would write it.
  package var source: String { Self.source(of: full[...]) }

  private static func source(of name: Substring) -> String {
    let parts = components(of: name, separatedBy: ".")
    guard parts.count > 1 else { return String(name) }
    let start = parts.lastIndex { $0.hasPrefix(anonymous) } ?? 0
    return parts[(start + 1)...].map { part in
      guard let open = part.firstIndex(of: "<") else { return String(part) }
      let arguments = components(of: part[open...].dropFirst().dropLast(), separatedBy: ",")
      return "\(part[..<open])<\(arguments.map { source(of: $0) }.joined(separator: ", "))>"
    }.joined(separator: ".")
  }

  /// Splits a name at the separators that are outside all brackets.
  private static func components(of name: Substring, separatedBy separator: Unicode.Scalar)
    -> [Substring]
  {
    var (depth, previous) = (0, separator)
    return name.unicodeScalars.split { scalar in
      if scalar == "<" || scalar == "(" { depth += 1 }
      // The arrow of a function's type closes nothing.
      if scalar == ")" || scalar == ">" && previous != "-" { depth -= 1 }
      previous = scalar
      return scalar == separator && depth == 0
    }.map { Substring($0) }
  }
}
