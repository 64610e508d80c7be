@MainActor
extension FeatureInstance {
  /// Learns the secrets that the feature's tree holds now, and those of the trees that it inherits from.
  ///
  /// - Returns: Whether there are any, even empty ones.
  @discardableResult
  func learnSecretsOfTrees() -> Bool {
    guard let tree = (root.rootNode as? Node)?.tree else { return false }
    let states: [Any] = tree.lineage.compactMap { tree in
      guard let root = tree.root, !tree.isBeingWritten, !tree.isInStop,
        SecretTypes.of(root.featureType).mayHaveSecret
      else { return nil }
      root.pull()
      return root.boxedState
    }
    let found = Leaf.secret(in: states)
    secrets.learn(found.leaves)
    return found.sawSecret
  }
}
