import Runnel

/// Writes values much as Swift source would, so that they read well in logs and failures.
package enum SourceText {
  /// The whole of a value.
  package static func of(_ value: Any, hiding veil: Veil = Veil()) -> String {
    of(value, itemLimit: .max, depth: 32, hiding: veil)
  }

  /// A value cut down to fit on a line.
  package static func short(_ value: Any, hiding veil: Veil = Veil()) -> String {
    let text = of(value, itemLimit: 8, depth: 4, hiding: veil)
    return text.count > 120 ? text.prefix(119) + "…" : text
  }

  /// The name of a type, with the types that it is nested in but without its module.
  ///
  /// The name ends at the first generic type. Recordings find their root by it, so it can't change.
  package static func name(of type: Any.Type) -> String {
    withoutModule(String(String(reflecting: type).prefix { $0 != "<" }))
  }

  /// The same, but it goes on to a type that is nested in a generic one.
  private static func wholeName(of type: Any.Type) -> String {
    var (name, depth, previous) = ("", 0, Character(" "))
    for character in String(reflecting: type) {
      if character == "<" { depth += 1 }
      if depth == 0 { name.append(character) }
      // The arrow of a function type closes nothing.
      if character == ">", previous != "-" { depth -= 1 }
      previous = character
    }
    return withoutModule(name)
  }

  private static func withoutModule(_ name: String) -> String {
    let parts = name.split(separator: ".").dropFirst()
    // A private type has an anonymous context, in brackets, among its parts.
    return parts.filter { !$0.hasPrefix("(") }.joined(separator: ".")
  }

  /// A value, with at most `itemLimit` items at each of `depth` levels, and without secrets.
  package static func of(_ value: Any, itemLimit: Int, depth: Int, hiding veil: Veil) -> String {
    veil.namingFields { write(value, itemLimit: itemLimit, depth: depth, hiding: veil) }
  }

  private static func write(_ value: Any, itemLimit: Int, depth: Int, hiding veil: Veil) -> String {
    guard let mirror = Secrecy.unlessRevealing({ Mirror(reflecting: value) }), !veil.hides(value)
    else { return Secrecy.mask }
    func text(_ value: Any, depth: Int = depth - 1) -> String {
      write(value, itemLimit: itemLimit, depth: depth, hiding: veil)
    }
    if type(of: value) is any AnyFieldEdit.Type, let edit = value as? any AnyFieldEdit,
      veil.hidesPart(of: edit.anyValue)
    {
      return ".set(\\.\(edit.target.name ?? "_"), to: \(Secrecy.mask))"
    }
    func items(_ write: (Mirror.Child) -> String, sorted: Bool = false) -> String {
      let children = mirror.shownChildren
      guard depth > 0 || children.isEmpty else { return "…" }
      let all = sorted ? children.map(write).sorted() : children.prefix(itemLimit).map(write)
      let rest = children.count > itemLimit ? ["…"] : []
      return (all.prefix(itemLimit) + rest).joined(separator: ", ")
    }
    func field(_ child: Mirror.Child) -> String {
      guard let label = child.label, !label.hasPrefix(".") else { return text(child.value) }
      return "\(label): \(text(child.value))"
    }

    switch mirror.displayStyle {
    case .optional:
      return mirror.children.first.map { text($0.value, depth: depth) } ?? "nil"
    case .enum:
      guard let (label, payload) = mirror.children.first else {
        // An enum that describes itself hides the names of its cases.
        return hasOwnDescription(value)
          ? Secrecy.unlessRevealing { "\(value)" } ?? Secrecy.mask : ".\(value)"
      }
      let isTuple = Mirror(reflecting: payload).displayStyle == .tuple
      return ".\(label ?? "")" + (isTuple ? text(payload) : "(\(text(payload)))")
    case .tuple:
      return "(\(items(field)))"
    case .collection, .set:
      return "[\(items({ text($0.value) }, sorted: mirror.displayStyle == .set))]"
    case .dictionary:
      let pair = { (child: Mirror.Child) in
        Mirror(reflecting: child.value).children.map { text($0.value) }.joined(separator: ": ")
      }
      return mirror.children.isEmpty ? "[:]" : "[\(items(pair, sorted: true))]"
    case .struct where !hasOwnDescription(value):
      return "\(wholeName(of: type(of: value)))(\(items(field)))"
    default:
      if veil.hidesPart(of: value) { return Secrecy.mask }
      return (value as? Duration).map(of(duration:)) ?? Secrecy.describe(value)
    }
  }

  package static func hasOwnDescription(_ value: Any) -> Bool {
    type(of: value) is any CustomStringConvertible.Type
      || type(of: value) is any CustomDebugStringConvertible.Type
  }

  static func of(duration: Duration) -> String {
    let (seconds, attoseconds) = duration.components
    if attoseconds == 0 { return ".seconds(\(seconds))" }
    // A count of nanoseconds has no room for a fraction, or for more than 292 years.
    guard attoseconds.isMultiple(of: 1_000_000_000), seconds.magnitude < 9_000_000_000 else {
      return "Duration(secondsComponent: \(seconds), attosecondsComponent: \(attoseconds))"
    }
    let nanoseconds = seconds * 1_000_000_000 + attoseconds / 1_000_000_000
    return nanoseconds.isMultiple(of: 1_000_000)
      ? ".milliseconds(\(nanoseconds / 1_000_000))" : ".nanoseconds(\(nanoseconds))"
  }
}
