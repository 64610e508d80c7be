import Runnel
import RunnelResources

/// The whole app: the session, the like history, the screens pushed over it, and the rename sheet.
public struct LikesRoot: Feature, Codable, Sendable {
  /// A screen on the navigation stack.
  public enum Route: Equatable, Codable, Sendable {
    case userInfo(UserInfo)
    case blockHistory(BlockHistory)
    case itemReport(ItemReport)
    case search(UserSearch)
    case catalog(Catalog)
    case account(Account)
    /// A plain route: it has no feature, and is pushed and popped all the same.
    case settings
  }

  /// Who is signed in. Every screen reaches it through its services.
  public var session = Session()
  /// The first screen.
  public var history = LikeHistory()
  /// The screens above it.
  public var path: RouteStack<Route> = []
  /// The rename sheet, while it is open.
  public var rename: Rename?

  /// Creates the app as it is at launch.
  public init() {}

  /// What can happen to the app.
  public enum Action: Equatable, Sendable {
    case open(Route)
    case history(LikeHistory.Output)
    case userInfo(UserInfo.Output)
    case search(UserSearch.Output)
    case rename(Rename.Output)
  }

  /// What the app asks its view to do.
  public enum Output: Equatable, Sendable {
    case toast(LocalizedText)
  }

  /// The session, the history, the sheet, and each route that has a feature.
  public static var children: Children<Self> {
    Child(shared: \.session)
    Child(\.history) { .history($0) }
    Child(\.rename) { .rename($0) }
    Child(\.path, case: Route.userInfo) { .userInfo($1) }
    Child(\.path, case: Route.blockHistory)
    Child(\.path, case: Route.itemReport)
    Child(\.path, case: Route.search) { .search($1) }
    Child(\.path, case: Route.catalog)
    Child(\.path, case: Route.account)
  }

  /// Navigates, and passes outputs on to whoever needs them.
  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .open(let route):
      path.push(route)
    case .history(.showUser(let id)), .search(.showUser(let id)):
      path.push(.userInfo(UserInfo(id: id)))
    case .history(.showRename(let like)):
      rename = Rename(like)
    case .history(.toast(let text)), .userInfo(.toast(let text)):
      context.emit(.toast(text))
    case .rename(.submitted(let edit)):
      // The history does the saving, since it shows the edit and takes it back if that fails.
      context.send(.edit(edit), to: \.history)
    }
  }
}
