import RunnelResources

/// How a screen's latest request stands.
///
/// It is kept apart from the data, so that loading again or failing loses nothing. A screen begins
/// in ``loading`` and its `start` makes the request, which also resumes one that was saved midway.
public enum LoadPhase: Equatable, Codable, Sendable {
  /// The answer hasn't come yet.
  case loading
  /// The request succeeded.
  case loaded
  /// The request failed, and can be retried.
  case failed(RepositoryError)

  /// Whether to show progress.
  public var isLoading: Bool { self == .loading }

  /// What to show beside a retry button, if the request failed.
  public var errorMessage: LocalizedText? {
    if case .failed(let error) = self { error.message } else { nil }
  }
}
