/// An initializer's parameter that takes an `Identity`. Kotlin never sees one, so the glue makes it.
struct IdentityArgument {
  var label: String?
  /// The number of the call's arguments that come before it.
  var position: Int
}

extension TypeSyntax {
  /// Whether this is Runnel's `Identity`, and not an app's type of that name.
  var isIdentity: Bool {
    guard case .path(let components) = self else { return false }
    return components.last?.id == "s:6Runnel8IdentityV"
  }
}

extension [SignatureSyntax.Parameter] {
  /// The arguments for the identities, in a call that passes all of these parameters.
  var identityArguments: [IdentityArgument] {
    enumerated().filter(\.element.type.isIdentity).map {
      IdentityArgument(label: $1.label, position: $0)
    }
  }
}
