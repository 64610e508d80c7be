import Runnel

/// An account's feeds, with their unread counts.
public struct SidebarSection: Feature, Identifiable {
  public let id: Account.ID
  public var feeds: IdentifiedList<Feed> = []
  public var problem: String?

  public init(id: Account.ID) { self.id = id }

  public enum Action: Equatable { case failed(String) }

  public mutating func start(_ context: Context) {
    context.query(into: \.feeds) {
      $0.database.feeds()
    } catch: {
      .failed("\($0)")
    }
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .failed(let reason): problem = reason
    }
  }
}
