import Runnel

/// A feature whose action, state and output hold secrets.
public struct Keyring: Feature {
  public var tokens: [Secret<String>] = []

  public init() {}

  public enum Action { case signedIn(token: Secret<String>) }
  public enum Output { case length(Secret<Int>) }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .signedIn(let token):
      tokens = [token]
      context.emit(.length(Secret(token.wrappedValue.count)))
    }
  }
}

/// A feature with a property in each wrapper.
public struct Locker: Feature, Codable {
  public var name = ""
  @Secret public var password: String
  @SavedSecret public var token = ""
  @Unsaved public var draft = ""
  public var spares: [SavedSecret<String>] = []

  public init(password: String) {
    self.password = password
  }

  public enum Action {
    case fill(String)
    case submit
  }

  private struct Refused: Error { let password: String }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .fill(let text):
      (name, password, token, draft) = (
        "name " + text, "hush " + text, "token " + text, "draft " + text
      )
      spares = [SavedSecret("spare " + text)]
    case .submit: context.run { [password] _ in throw Refused(password: password) }
    }
  }
}
