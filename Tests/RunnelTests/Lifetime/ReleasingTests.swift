import Runnel
import Testing

/// An object in the state that runs code as it goes.
@MainActor
final class Farewell: Equatable {
  private let onEnd: () -> Void

  init(_ onEnd: @escaping () -> Void = {}) {
    self.onEnd = onEnd
  }

  isolated deinit { onEnd() }

  nonisolated static func == (left: Farewell, right: Farewell) -> Bool { left === right }
}

@MainActor
struct ReleasingTests {
  struct Player: Feature, Identifiable {
    var id = 1
    var object: Farewell?

    mutating func update(_ object: Farewell?, _ context: Context) { self.object = object }
  }

  struct App: Feature {
    enum Route: Equatable { case player(Player) }

    var fixed = Player()
    var optional: Player? = Player()
    var route: Route? = .player(Player())
    var rows: IdentifiedList<Player> = [Player()]
    var path: RouteStack<Route> = [.player(Player())]
    var endings = 0

    static var children: Children<Self> {
      Child(\.fixed)
      Child(\.optional)
      Child(\.route, case: Route.player)
      Child(\.rows)
      Child(\.path, case: Route.player)
    }

    mutating func update(_ action: Void, _ context: Context) { endings += 1 }
  }

  enum Place: CaseIterable { case fixed, optional, route, row, stack }

  func player(at place: Place, in app: Store<App>) throws -> Store<Player> {
    let store: Store<Player>? =
      switch place {
      case .fixed: app.child(\.fixed)
      case .optional: app.child(\.optional)
      case .route: app.child(\.route, case: App.Route.player)
      case .row: app.child(\.rows, id: 1)
      case .stack: app.child(\.path, id: app.routes(\.path)[0].id, case: App.Route.player)
      }
    return try #require(store)
  }

  @Test(arguments: Place.allCases)
  func anObjectThatAReadReleasesMaySendAndRead(place: Place) throws {
    let app = Store(App())
    let player = try player(at: place, in: app)
    var seen: [App] = []
    player.send(
      Farewell { [unowned app] in
        app.send(())
        seen.append(app.currentState)
      })
    _ = app.currentState
    player.send(nil)

    #expect(app.endings == 1)
    #expect(seen.count == 1)
    #expect(seen.first?.rows == [Player()])
  }

  @Test func aReadIsCurrentAfterADeinitHasChangedAChild() {
    let app = Store(App())
    let (player, replacement) = (app.child(\.fixed), Farewell())
    player.send(Farewell { player.send(replacement) })
    _ = app.currentState
    player.send(nil)

    #expect(app.fixed.object === replacement)
  }

  @Test(arguments: Place.allCases)
  func anObjectThatLeavesTheStateGoesByTheNextTurn(place: Place) async throws {
    let app = Store(App())
    let player = try player(at: place, in: app)
    var hasEnded = false
    player.send(Farewell { hasEnded = true })
    _ = app.routes(\.path)
    player.send(nil)
    await Task {}.value

    #expect(hasEnded)
    #expect(!app.hasStopped)
  }

  @Test func anObjectThatASubscriberReleasesMayEndThatSubscription() {
    let store = Store(Player())
    var token: SubscriptionToken?
    store.send(Farewell { token?.cancel() })
    var heard = 0
    token = store.subscribe(\.object) { _ in heard += 1 }
    store.send(nil)
    store.send(Farewell())

    #expect(heard == 1)
  }
}
