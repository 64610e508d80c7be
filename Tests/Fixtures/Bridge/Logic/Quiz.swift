import Runnel

/// A shared feature, which a ``Quiz`` declares.
public struct Theme: SharedFeature, Codable {
  public var name = "light"

  public init() {}

  public enum Action {
    case set(String)
    case fetch
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .set(let new):
      name = new
    case .fetch:
      let library = context.services.library
      context.run { store in
        let title = (try? await library.title(of: 1)) ?? "Swift's own"
        store.update { $0.name = title }
      }
    }
  }
}

/// Follows the nearest ``Theme``, and passes actions on to it.
public struct Screen: Feature, Codable {
  public var theme = ""

  public init() {}

  public mutating func start(_ context: Context) {
    context.follow(context.services[shared: Theme.self], \.name, into: \.theme)
  }

  public mutating func update(_ action: Theme.Action, _ context: Context) {
    context.services[shared: Theme.self].send(action)
  }
}

/// Children that are shared, restarted and restored.
public struct Quiz: Feature, Codable {
  public var theme = Theme()
  public var screen = Screen()
  public var round = Row(id: 0)
  public var path: RouteStack<Route> = []
  /// It is saved as a sorted array, so its stacks move after they are encoded.
  public var tabs: [Tab: RouteStack<Int>] = [:]

  public init() {}

  public enum Route: Equatable, Codable { case row(Row) }

  public enum Tab: Codable, CaseIterable { case home, search, likes, inbox, profile }

  public enum Action {
    case again
    case push(Int)
    case fillTabs
  }

  public static var children: Children<Self> {
    Child(shared: \.theme)
    Child(\.screen)
    Child(\.round)
    Child(\.path, case: Route.row)
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .again:
      round = Row(id: 0)
      context.restart(\.round)
    case .push(let id): path.push(.row(Row(id: id)))
    case .fillTabs: for tab in Tab.allCases { tabs[tab] = [1, 2] }
    }
  }
}
