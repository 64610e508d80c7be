import Runnel
import RunnelResources

/// One row of the like history.
public struct LikeRow: Feature, Identifiable, Codable, Sendable {
  /// An edit that the server didn't take.
  public struct Failure: Equatable, Codable, Sendable {
    /// What was tried.
    public var edit: LikeEdit
    /// Why it failed.
    public var error: RepositoryError

    /// Creates a failure.
    public init(edit: LikeEdit, error: RepositoryError) {
      self.edit = edit
      self.error = error
    }

    /// What went wrong, for the user.
    public var message: LocalizedText {
      switch edit {
      case .delete: .notDeleted(error.message)
      case .rename: .notRenamed(error.message)
      }
    }
  }

  /// The like, with any edit that is still being saved.
  public var like: Like
  /// The latest edit, if it failed.
  public var failure: Failure?

  /// Creates a row.
  public init(like: Like, failure: Failure? = nil) {
    self.like = like
    self.failure = failure
  }

  /// The like's id.
  public var id: Like.ID { like.id }

  /// What to show beside a retry button, if an edit failed.
  public var errorMessage: LocalizedText? { failure?.message }

  /// What the user can do to a row.
  public enum Action: Equatable, Sendable {
    case tapped, renameTapped, deleteTapped, retryTapped
  }

  /// What a row asks of the history.
  public enum Output: Equatable, Sendable {
    case open, rename, delete
    case retry(LikeEdit)
  }

  /// Turns taps into requests. The history carries them out, because an edit can outlive its row.
  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .tapped: context.emit(.open)
    case .renameTapped: context.emit(.rename)
    case .deleteTapped: context.emit(.delete)
    case .retryTapped: if let failure = failure.take() { context.emit(.retry(failure.edit)) }
    }
  }
}
