import Runnel
import RunnelStyles
import RunnelTesting
import Testing

private struct MixedApp: Feature {
  var path: RouteStack<Route> = []

  enum Route: Equatable {
    case likes(LikeHistory)
    case gallery(Gallery)
    case items(ItemList)
    case user(UserInfo)
    case search(Search)
    case oldHelp
  }
  enum Action { case open(Route) }

  static var children: Children<Self> {
    Child(\.path, case: Route.likes)
    Child(\.path, case: Route.gallery)
    Child(\.path, case: Route.items)
    Child(\.path, case: Route.user)
    Child(\.path, case: Route.search) { _, _ in .open(.oldHelp) }
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .open(let route): path.push(route)
    }
  }
}

@MainActor
struct MixedTreeTests {
  @Test func everyStyleRunsInOneStackWithPlainRoutesUnderOneMonitor() async throws {
    let log = StepLog()
    let app = Store(MixedApp(), monitors: [log]) {
      $0.clock = ImmediateClock()
      $0.repository = LikeRepository(.init(likes: { _ in Page(items: [Like(id: 7)]) }))
      $0.catalog = Catalog { ["Item 0"] }
      $0.platform = SamplePlatform()
      $0.searchAPI = SearchAPI { _, _ in throw RequestFailure() }
    }
    let routes: [MixedApp.Route] = [
      .likes(LikeHistory()), .oldHelp, .gallery(Gallery(rows: [Artwork(id: 1)])),
      .items(ItemList()), .user(UserInfo()), .search(Search()),
    ]
    for route in routes { await app.send(.open(route)).finish() }

    for entry in app.routes(\.path) {
      switch entry.route {
      case .likes(let likes): await entry.store(for: likes).send(.refresh).finish()
      case .gallery(let gallery): entry.store(for: gallery).child(\.rows, id: 1)?.send(.hideTapped)
      case .items(let list):
        await ListModel.items(entry.store(for: list)).send(.viewDidLoad).finish()
      case .search(let search): await entry.store(for: search).send(.typed("a")).finish()
      case .user, .oldHelp: break
      }
    }

    #expect(
      app.path == [
        .likes(LikeHistory(likes: [Like(id: 7)])), .oldHelp, .gallery(Gallery()),
        .items(ItemList(items: ["Item 0"])), .user(UserInfo(user: User(), device: "Phone")),
        .search(Search(query: "a")), .oldHelp,
      ])
    for line in [
      "MixedApp.path[0].likes: refresh", "MixedApp.path[2].gallery.rows[1]: hideTapped",
      "MixedApp.path[2].gallery: hide(1)", "MixedApp.path[4].user reduced loading",
      "MixedApp.path[5].search reduced setQuery(\"a\")",
    ] {
      #expect(log.lines.contains(line))
    }
    #expect(log.lines.contains { $0.hasPrefix("MixedApp.path[3].items: view(") })

    let ids = app.path.ids
    let likes = try #require(app.child(\.path, id: ids[0], case: MixedApp.Route.likes))
    let search = try #require(app.child(\.path, id: ids[5], case: MixedApp.Route.search))
    app.pop(\.path, from: ids[1])
    #expect(app.path.count == 1 && search.hasStopped && !likes.hasStopped)
    #expect(!log.lines.contains { $0.hasPrefix("fault") })
  }
}
