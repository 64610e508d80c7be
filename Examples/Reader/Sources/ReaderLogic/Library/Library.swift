import Runnel

/// The accounts, which every window shares.
public struct Library: SharedFeature {
  public var accounts: IdentifiedList<Account> = []

  nonisolated public init() {}

  public enum Action: Equatable {
    case add(String, to: Account.ID, Answer<Feed.ID>)
    case syncTapped
  }

  // snippet: reader-services
  public static var children: Children<Self> {
    Child(\.accounts).services { (account: Account, services) in
      services.database = services.databases(account.id)
    }
  }
  // end snippet

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .add(let address, let account, let answer):
      context.send(.add(address, answer), to: \.accounts, id: account)
    case .syncTapped:
      for id in accounts.ids { context.send(.sync, to: \.accounts, id: id) }
    }
  }
}

extension Services {
  public var library: Store<Library> { self[shared: Library.self] }
}
