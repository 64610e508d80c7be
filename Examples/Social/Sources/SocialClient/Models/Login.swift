import Runnel

/// Who is signed in, and the proof of it that each request carries.
public struct Login: Equatable, Codable, Sendable {
  /// The account's name, without the `@`.
  public var handle: String
  /// What the server gave at sign-in. It is saved, but logs and recordings leave it out.
  @SavedSecret public var token: String

  /// Creates a login.
  public init(handle: String, token: String) {
    self.handle = handle
    self.token = token
  }
}
