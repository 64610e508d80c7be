import Runnel
import RunnelResources

/// The screen that shows one user's profile.
public struct UserInfo: Feature, Identifiable, Codable, Sendable {
  /// One labelled value of the profile.
  public struct Field: Equatable, Sendable {
    /// What the value is.
    public let label: LocalizedText
    /// The value, ready to show.
    public let value: LocalizedText
  }

  /// The user's id.
  public let id: User.ID
  /// The profile, once it has loaded.
  public var user: User?
  /// How loading stands.
  public var phase = LoadPhase.loading

  /// Creates a screen that loads its user when it starts.
  public init(id: User.ID) {
    self.id = id
  }

  /// What the screen shows.
  public var fields: [Field] {
    guard let user else { return [] }
    return [
      Field(label: .name, value: user.name.localizedText),
      Field(label: .surname, value: user.surname.localizedText),
      Field(label: .birthDate, value: user.birthDate.text.localizedText),
      Field(label: .sex, value: user.sex.text),
      Field(label: .device, value: user.device.localizedText),
    ]
  }

  /// What the user can do on the screen.
  public enum Action: Equatable, Sendable {
    /// Refreshes, or retries after a failure.
    case reload
  }

  /// What the screen asks of the app.
  public enum Output: Equatable, Sendable {
    case toast(LocalizedText)
  }

  /// Loads the profile, unless the state was restored with an answer in it.
  public mutating func start(_ context: Context) {
    if phase.isLoading { update(.reload, context) }
  }

  /// Loads the profile. Leaving the screen cancels the request.
  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .reload:
      phase = .loading
      context.run(id: "user") { store in
        let user = try await store.services.repository.user(id: store.id)
        store.update {
          $0.user = user
          $0.phase = .loaded
        }
      } catch: { error, store in
        store.update { $0.phase = .failed(RepositoryError(error)) }
        store.emit(.toast(.profileNotLoaded))
      }
    }
  }
}
