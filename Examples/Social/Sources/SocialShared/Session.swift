import Runnel
import RunnelServices
import SocialClient

/// One account's login, and its live connection, which keeps the ``PostCache`` up to date.
public struct Session: SharedFeature, Codable {
  /// Who is signed in.
  public var login: Login
  /// Whether the connection was lost, and the session is waiting to try again.
  @Unsaved public var isReconnecting = false

  /// Creates the session of an account that has signed in.
  public init(login: Login) {
    self.login = login
  }

  /// Creates a session that belongs to nobody, and that the server refuses.
  public nonisolated init() {
    self.init(login: Login(handle: "", token: ""))
  }

  /// What can happen to the connection.
  public enum Action: Equatable, Sendable {
    case connect
    case received(LiveEvent)
    case disconnected(APIError)
  }

  /// What the session tells its owner.
  public enum Output: Equatable, Sendable {
    /// The server no longer accepts the login.
    case expired
  }

  /// Connects.
  public mutating func start(_ context: Context) {
    update(.connect, context)
  }

  /// Passes events to the cache, and connects again after a failure.
  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .connect:
      isReconnecting = false
      context.feed(context.services.api.events(as: login), id: "events") {
        .received($0)
      } catch: {
        .disconnected(APIError($0))
      }
    case .received(.edited(let post)):
      context.services.postCache.send(.received([post]))
    case .received(.deleted(let id)):
      context.services.postCache.send(.deleted(id))
    case .disconnected(.unauthorized):
      context.emit(.expired)
    case .disconnected:
      isReconnecting = true
      // The pause varies, so that clients don't all return to a server at the same moment.
      var random = context.services.random
      let pause = Duration.seconds(Int.random(in: 5...10, using: &random))
      context.run(id: "reconnect") { store in
        try await store.sleep(for: pause)
        store.send(.connect)
      }
    }
  }
}
