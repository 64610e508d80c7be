import Runnel
import RunnelUI

/// Jobs of any size. Each returns the time that the whole job took.
@MainActor
enum GrowthWorkloads {
  static func sort(rows: Int) -> Double {
    let table = Store(Table(rows: IdentifiedList((0..<rows).shuffled().map { Row(page: $0) })))
    defer { check(table.children(\.rows).first?.id == rows - 1) }
    return timed(1) { table.send(.sortDescending) }
  }

  static func removeEach(rows: Int) -> Double {
    let table = Store(Table())
    table.send(.load(rows))
    let ids = (0..<rows).shuffled()
    defer { check(table.rows.isEmpty) }
    return timed(1) { for id in ids { table.send(.remove(id)) } }
  }

  static func pushAndPop(screens: Int) -> Double {
    let store = Store(Navigation())
    let pushing = timed(screens) { store.send(.push) }
    check(store.routes(\.path).count == screens)
    defer { check(store.path.isEmpty) }
    return pushing + timed(screens) { store.send(.pop) }
  }

  /// Shows a whole stack, as a deep link would, and then goes back to its root.
  static func showAndLeave(screens: Int) -> Double {
    let routes = RouteStack((0..<screens).map { _ in Navigation.Route.counter(Single()) })
    let (store, host) = (Store(Navigation(path: routes)), Host())
    let driver = StackDriver(store, \.path, host: host) { _ in Host.Screen() }
    defer { check(store.path.isEmpty) }
    return timed(1) {
      driver.synchronize()
      check(host.screens.count == screens)
      host.screens = []
      driver.synchronize()
    }
  }

  /// Starts effects that each have an id, lets them all fall asleep, and cancels them.
  static func effectsAtOnce(count: Int) async -> Double {
    let store = Store(Single())
    let start = cpuSeconds()
    let groups = (0..<count).map { store.send(.wait(id: $0)) }
    await store.send(.incrementLater).finish()
    store.stop()
    for group in groups { await group.finish() }
    check(store.count == 1)
    return cpuSeconds() - start
  }

  /// Subscribes many times to one store, changes it ten times, and cancels.
  static func subscribers(count: Int) -> Double {
    let store = Store(Single())
    var heard = 0
    defer { check(heard == count * 11) }
    return timed(1) {
      let tokens = (0..<count).map { _ in store.subscribe(\.count) { _ in heard += 1 } }
      for _ in 0..<10 { store.send(.increment) }
      for token in tokens { token.cancel() }
    }
  }
}

private final class Host: StackHost {
  final class Screen {}

  var screens: [Screen] = []

  func push(_ screen: Screen) { screens.append(screen) }
  func pop(to screen: Screen) { screens = screens.prefix { $0 !== screen } + [screen] }
  func set(_ screens: [Screen]) { self.screens = screens }
  func waitForTransition(then resume: @escaping @MainActor () -> Void) -> Bool { false }
}
