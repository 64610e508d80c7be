import Runnel

/// Writes a value as a Swift expression that makes an equal one, where its type is expected.
///
/// A part that can't be written is a placeholder, `<#Type#>`. ``SourceText`` is for reading instead:
/// it prefers a value's own description, and can leave things out.
package struct ExpressionWriter {
  /// Writes the types that this module can't see, and returns `nil` for the rest. It is asked
  /// first, and is never given an optional, an `AnyHashable` or an object.
  package typealias Hook = (Any, ExpressionWriter) -> String?

  private let hook: Hook
  private var levelsLeft: Int

  /// - Parameters:
  ///   - depth: The most levels to write. What is below them is a placeholder.
  ///   - hook: Writes what this module can't.
  package init(depth: Int = .max, hook: @escaping Hook) {
    (self.hook, levelsLeft) = (hook, depth)
  }

  /// The expression for a value. It names its own type if the value is held as an existential.
  package func write(_ value: Any) -> String {
    Self.isExistential(value) ? explicit(value) : inferred(value)
  }

  /// The expression for a place that says what the type is.
  func inferred(_ value: Any) -> String {
    let type = type(of: value)
    guard levelsLeft > 0, !(type is AnyClass),
      let mirror = Secrecy.unlessRevealing({ Mirror(reflecting: value) })
    else { return Spelling.placeholder(for: type) }
    // These two come first because a cast sees through them.
    if mirror.displayStyle == .optional { return optional(mirror.children.first?.value) }
    if type == AnyHashable.self, let box = value as? AnyHashable {
      return "AnyHashable(\(explicit(box.base)))"
    }
    var inner = self
    inner.levelsLeft -= 1
    return hook(value, inner) ?? inner.known(value) ?? inner.reflected(value, mirror)
      ?? Spelling.placeholder(for: type)
  }

  /// The expression for a place that would take other types too.
  private func explicit(_ value: Any) -> String {
    let (text, name) = (inferred(value), Spelling.type(type(of: value)))
    let isDefaultForItsLiteral = ["Bool", "Double", "Int", "String"].contains(name)
    if isDefaultForItsLiteral || text.hasPrefix(name + "(") || text.hasPrefix("<#") { return text }
    return text.hasPrefix(".") && !text.hasPrefix("..") ? name + text : "\(text) as \(name)"
  }

  private func optional(_ wrapped: Any?) -> String {
    guard let wrapped else { return "nil" }
    let text = write(wrapped)
    // Left bare, these would be read as cases of the outer optional.
    let isAmbiguous =
      type(of: wrapped) is any ExpressibleByNilLiteral.Type
      || [".none", ".some"].contains(text.prefix { $0 != "(" })
    return isAmbiguous ? ".some(\(text))" : text
  }

  private func reflected(_ value: Any, _ mirror: Mirror) -> String? {
    let type = type(of: value)
    switch mirror.displayStyle {
    case .collection where type is any ExpressibleByArrayLiteral.Type:
      return "[\(mirror.children.map { write($0.value) }.joined(separator: ", "))]"
    case .set where type is any ExpressibleByArrayLiteral.Type:
      return "[\(mirror.children.map { write($0.value) }.sorted().joined(separator: ", "))]"
    case .dictionary where type is any ExpressibleByDictionaryLiteral.Type:
      let pairs = mirror.children.map {
        Mirror(reflecting: $0.value).children.map { write($0.value) }.joined(separator: ": ")
      }
      return pairs.isEmpty ? "[:]" : "[\(pairs.sorted().joined(separator: ", "))]"
    case _ where type is any CustomReflectable.Type:
      // Its mirror needn't match its initializer, and may be there to hide something.
      return nil
    case .tuple:
      return arguments(Array(mirror.children))
    case .enum:
      return enumCase(value, mirror)
    case .struct where !Self.hasHiddenStorage(type):
      return Spelling.type(type)
        + arguments(mirror.shownChildren.compactMap(Self.memberwiseArgument))
    default:
      return nil
    }
  }

  private func enumCase(_ value: Any, _ mirror: Mirror) -> String? {
    guard let (label, payload) = mirror.children.first else {
      // An enum that describes itself hides the name of its case, and one from C prints its type's.
      let name = SourceText.hasOwnDescription(value) ? nil : "\(value)"
      return name == "\(type(of: value))" ? nil : name.map(Spelling.member)
    }
    // Several values, or a labelled one, are reflected as a tuple.
    let parts = Secrecy.unlessRevealing { Mirror(reflecting: payload) }
    let isList = parts?.displayStyle == .tuple && parts?.children.isEmpty == false
    let list = isList && !Self.isExistential(payload) ? write(payload) : "(\(write(payload)))"
    return label.map { Spelling.member($0) + list }
  }

  private func arguments(_ children: [Mirror.Child]) -> String {
    let parts = children.map { label, value in
      guard let label, !label.hasPrefix(".") else { return write(value) }
      return "\(Spelling.label(label)): \(write(value))"
    }
    return "(\(parts.joined(separator: ", ")))"
  }

  private static func isExistential(_ value: Any) -> Bool {
    // Opening an `Any` removes one box, and `type(of:)` removes them all.
    func declaredType<Value>(of _: Value) -> Any.Type { Value.self }
    return declaredType(of: value) != type(of: value)
  }

  /// A stored property as the memberwise initializer takes it, or `nil` if it is lazy.
  package static func memberwiseArgument(_ property: Mirror.Child) -> Mirror.Child? {
    guard let label = property.label, !label.hasPrefix("$") else { return nil }
    guard label.hasPrefix("_") else { return property }
    let name = String(label.dropFirst())
    let wrapper = Secrecy.unlessRevealing { Mirror(reflecting: property.value) }
    return wrapper?.descendant("wrappedValue").map { (name, $0) } ?? property
  }

  /// Whether a struct is from a library whose stored properties aren't its initializers' arguments.
  private static func hasHiddenStorage(_ type: Any.Type) -> Bool {
    Library(of: type).map { $0 != .resources } ?? false
  }
}
