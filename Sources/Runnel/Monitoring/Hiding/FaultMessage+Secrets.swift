@MainActor
extension FaultMessage {
  /// The message, without its error's text if that may hold a secret.
  ///
  /// A feature that has a secret may have encoded it, or cleared it since. So there, any error that has
  /// a text is hidden. Elsewhere, only an error that holds a secret of the tree's is.
  ///
  /// `learn` brings the known secrets up to date, and says whether the tree has any.
  func hidingSecrets(of feature: FeatureInstance, learning learn: () -> Bool) -> FaultMessage {
    guard let error else { return self }
    let holds = learn()
    let isRunnels = error is any LoggableError
    let types = SecretTypes.of(feature.type)
    let hasSecrets = types.hasSecret || Self.types(ofActionOf: feature.type).hasSecret
    let mayCopy =
      !isRunnels && (hasSecrets || holds && !TypeParts.canBeRead)
      && Leaf.all(in: [error]).plain.contains(where: types.mayKeep)
    guard mayCopy || feature.veil.hidesPart(of: error) || feature.secrets.appear(in: cause) else {
      return self
    }
    let cause =
      (error as? any LoggableError)?.causeWithoutValues
      ?? "An effect threw \(Self.name(of: error)), and nothing caught it. Its values aren't shown, "
      + "since they may hold a secret."
    return FaultMessage(cause: cause, fix: fix, error: error)
  }

  private static func types<F: Feature>(ofActionOf _: F.Type) -> SecretTypes { .of(F.Action.self) }

  /// The error's type, and its case if it has one.
  private static func name(of error: any Error) -> String {
    let isEnum = TypeParts(of: type(of: error)).kind == .enumeration
    let hasOwnMirror = type(of: error) is any CustomReflectable.Type
    let label = isEnum && !hasOwnMirror ? Mirror(reflecting: error).children.first?.label : nil
    return "\(type(of: error))" + (label.map { "." + $0 } ?? "")
  }
}
