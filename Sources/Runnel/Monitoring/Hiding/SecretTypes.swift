/// What a type's metadata says about the secrets that its values can hold.
@MainActor
package struct SecretTypes {
  /// Whether a value can hold a secret.
  package private(set) var hasSecret = false
  /// Whether it can hold one that isn't in another feature.
  private(set) var hasOwnSecret = false
  /// Whether one of the secrets is more than a string, so that a number may be a copy of it.
  private(set) var hasSecretNumber = false
  /// Whether it can hold an `Answer`. The same search finds that out.
  private(set) var mayHaveAnswer = !TypeParts.canBeRead
  /// Whether it has a part, such as an `any Error`, that only a value can tell about.
  private var hasUnknownPart = !TypeParts.canBeRead

  private static var known: [ObjectIdentifier: SecretTypes] = [:]

  /// Whether a value is worth looking through.
  var mayHaveSecret: Bool { hasSecret || hasUnknownPart }

  package static func of(_ type: Any.Type) -> SecretTypes {
    if let known = known[ObjectIdentifier(type)] { return known }
    let new = SecretTypes(searching: type)
    known[ObjectIdentifier(type)] = new
    return new
  }

  private init(searching root: Any.Type) {
    var seen: Set<ObjectIdentifier> = []
    var (own, inChildren): ([Any.Type], [Any.Type]) = ([root], [])
    var isOwn = true
    // A generic type can nest itself with ever new arguments, so the search has a limit.
    while seen.count < 10_000 {
      if own.isEmpty { isOwn = false }
      guard let type = own.popLast() ?? inChildren.popLast() else { return }
      if isOwn, type != root, type is any Feature.Type {
        inChildren.append(type)
      } else if !seen.insert(ObjectIdentifier(type)).inserted || type is AnyClass {
        continue
      } else if type is any AnyAnswer.Type {
        mayHaveAnswer = true
      } else if let secret = type as? any SecretWrapper.Type {
        (hasSecret, hasOwnSecret) = (true, hasOwnSecret || isOwn)
        if secret.wrappedType != String.self, secret.wrappedType != String?.self {
          hasSecretNumber = true
        }
      } else {
        let parts = TypeParts(of: type)
        if parts.isExistential { hasUnknownPart = true }
        let types =
          (type as? any Collection.Type).map { [Self.element(of: $0)] } ?? parts.all.map(\.type)
        if isOwn { own += types } else { inChildren += types }
      }
    }
    (hasUnknownPart, mayHaveAnswer) = (true, true)
  }

  private static func element<C: Collection>(of _: C.Type) -> Any.Type { C.Element.self }
}

@MainActor
extension Leaf {
  /// The leaves inside the secrets of some values. Parts that can hold none aren't looked at.
  static func secret(in values: [Any]) -> (leaves: Set<Leaf>, sawSecret: Bool) {
    let found = all(in: values, makingPlain: false) { SecretTypes.of($0).mayHaveSecret }
    return (found.secret, found.sawSecret)
  }
}
