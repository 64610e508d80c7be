/// The texts and numbers that have been seen inside secrets.
///
/// A password is marked in the state, but it arrives there as a plain string in an action, and may
/// leave as one in an output or an error. Knowing it lets those copies be hidden too. Only hashes are
/// kept, so that no secret stays in memory after the app has dropped it.
package final class KnownSecrets {
  /// A shorter secret would turn up by chance in other texts, so it hides only its equals.
  static let shortest = 4
  /// A longer secret is known by its beginning.
  private static let longest = 256

  private var shortTexts: Set<Int> = []
  /// The hashes of the other secrets, by the hash of their first bytes and then by their length.
  private var texts: [Int: [Int: Set<Int>]] = [:]

  package init() {}

  var isEmpty: Bool { shortTexts.isEmpty && texts.isEmpty }

  /// Learns every secret in a value.
  package func learnSecrets(in value: Any) {
    learn(Leaf.all(in: [value], makingPlain: false).secret)
  }

  func learn(_ leaves: some Sequence<Leaf>) {
    for leaf in leaves where leaf.kind != .choice {
      let bytes = Array(leaf.text.utf8.prefix(Self.longest))[...]
      if bytes.count >= Self.shortest {
        let start = bytes.prefix(Self.shortest).hashValue
        texts[start, default: [:]][bytes.count, default: []].insert(bytes.hashValue)
      } else if leaf.kind == .text {
        shortTexts.insert(leaf.text.hashValue)
      }
    }
  }

  /// Whether a leaf is a secret, or has one in it.
  func appear(in leaf: Leaf) -> Bool {
    leaf.kind == .text ? appear(in: leaf.text) : leaf.kind == .number && appear(inside: leaf.text)
  }

  /// Whether a text is a secret, or has one in it.
  package func appear(in text: String) -> Bool {
    !shortTexts.isEmpty && shortTexts.contains(text.hashValue) || appear(inside: text)
  }

  private func appear(inside text: String) -> Bool {
    guard !texts.isEmpty else { return false }
    let bytes = Array(text.utf8)
    return bytes.indices.dropLast(Self.shortest - 1).contains { start in
      let rest = bytes[start...]
      return texts[rest.prefix(Self.shortest).hashValue]?.contains { length, hashes in
        length <= rest.count && hashes.contains(rest.prefix(length).hashValue)
      } ?? false
    }
  }
}
