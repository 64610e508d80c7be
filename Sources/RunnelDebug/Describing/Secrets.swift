import Runnel
import RunnelReflection

/// What a monitor hides: the secrets that it has come across in any store, and whatever the veil of
/// the event that it is describing hides.
final class Secrets {
  private let seen = KnownSecrets()
  /// The veil for an action, a mutation or an output.
  private(set) var veil = Veil()

  init() {
    veil.known = [seen]
  }

  /// Describes one event under its veil.
  func using<Result>(_ veil: Veil, _ describe: () -> Result) -> Result {
    let outer = self.veil
    defer { self.veil = outer }
    self.veil = veil
    self.veil.known.append(seen)
    return describe()
  }

  /// Whether a text in a state is a secret, or has one in it.
  func appear(in text: String) -> Bool {
    veil.known.contains { $0.appear(in: text) }
  }

  /// An action, a mutation or an output as Swift source would have it, without its secrets.
  func text(of value: Any) -> String {
    SourceText.of(value, itemLimit: 12, depth: 6, hiding: veil)
  }

  /// The same for a part of a state.
  func text(ofState value: Any) -> String {
    SourceText.of(value, itemLimit: 12, depth: 6, hiding: veil.overState)
  }

  func learn(_ secret: any SecretWrapper) {
    seen.learnSecrets(in: secret)
  }
}
