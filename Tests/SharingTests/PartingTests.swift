import Runnel
import Testing

/// What a shared child does with the actions that its siblings send from `stop`.
@MainActor
struct PartingTests {
  struct Leaver: Feature {
    var last: Script<Cache>

    mutating func update(_ action: Never, _ context: Context) {}
    mutating func stop(_ services: Services) { services.cache.send(last) }
  }

  struct Desk: UniqueFeature {
    var identity = Identity()
    var cache = Cache()
    var session = Session()
    var leaver: Leaver

    static var children: Children<Self> {
      Child(shared: \.session)
      Child(shared: \.cache)
      Child(\.leaver)
    }
    mutating func update(_ action: Void, _ context: Context) { self = Desk(leaver: leaver) }
  }

  struct App: Feature {
    var desk: Desk?

    static var children: Children<Self> { Child(\.desk) }
    mutating func update(_ action: Never, _ context: Context) {}
  }

  enum Ending: CaseIterable { case dismissal, rootStop, rootStopInAStep, replacement, rootRestart }

  let journal = Journal()

  /// Ends a desk's life, and returns the stores that it had.
  func end(
    _ ending: Ending, sending last: @escaping @MainActor (inout Cache, Cache.Context) -> Void
  )
    throws -> (cache: Store<Cache>, session: Store<Session>)
  {
    let value = Desk(leaver: Leaver(last: Script(run: last)))
    let app = Store(App(desk: ending == .rootRestart ? nil : value)) { $0[Journal.self] = journal }
    let desk = app.child(\.desk) ?? Store(value) { $0[Journal.self] = journal }
    let stores = (desk.child(\.cache), desk.child(\.session))
    journal.entries = []
    switch ending {
    case .dismissal: app.dismiss(\.desk)
    case .rootStop: app.stop()
    case .rootStopInAStep: app.subscribe(\.desk) { _ in app.stop() }.cancel()
    case .replacement, .rootRestart:
      desk.send(())
      #expect((app.desk ?? desk.currentState).cache == Cache())
    }
    try #require(stores.0.hasStopped)
    return stores
  }

  @Test(arguments: Ending.allCases)
  func theActionIsHandledBeforeTheSharedChildStops(ending: Ending) throws {
    _ = try end(ending) { cache, _ in cache.name = "draft" }
    #expect(journal.entries.first == "stop draft")
  }

  @Test(arguments: Ending.allCases)
  func itMayBePassedOnToAnotherSharedChild(ending: Ending) throws {
    let stores = try end(ending) { $1.services.session.edit { $0.count += 1 } }
    #expect(stores.session.count == 1)
  }

  @Test func anEffectThatItStartsRunsToItsEnd() async throws {
    var didSave = false
    let stores = try end(.dismissal) { $1.run { _ in didSave = !Task.isCancelled } }
    await stores.cache.finishWrites()
    #expect(didSave)
  }

  @Test func aChildThatItAddsNeverStarts() throws {
    let stores = try end(.dismissal) { cache, _ in cache.helpers = [Screen()] }
    #expect(stores.cache.children(\.helpers).map(\.hasStopped) == [true])
    #expect(journal.entries == ["stop cache", "stop session"])
  }
}
