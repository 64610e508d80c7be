import RunnelResources

/// Why a request failed, as plain data that state can hold.
public enum RepositoryError: Error, Equatable, Codable, Sendable {
  /// No answer came.
  case unreachable
  /// The server answered with an error status.
  case refused(status: Int)
  /// The answer wasn't what the API promises.
  case malformed
  /// The repository threw an error of some other type.
  case unknown

  /// Classifies an error that a repository threw.
  public init(_ error: any Error) {
    self = error as? Self ?? .unknown
  }

  // snippet: resources-message
  /// A sentence for the user.
  public var message: LocalizedText {
    switch self {
    case .unreachable: .serverUnreachable
    case .refused(let status): .serverRefused(status)
    case .malformed: .serverAnswerUnreadable
    case .unknown: .unknownError
    }
  }
  // end snippet
}
