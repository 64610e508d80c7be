import Runnel
import Testing

@MainActor
struct SharedChildTests {
  let spy = Spy()
  let journal = Journal()

  func start<F>(_ feature: F) -> Store<F> {
    Store(feature, monitors: [spy]) {
      $0[Journal.self] = journal
      $0[Server.self] = "staging"
    }
  }

  // MARK: Which store a feature gets

  @Test func theOwnerItsDescendantsAndItsSharedSiblingsGetTheChild() {
    let app = start(Account(screen: Screen(screens: [Screen()])))
    let nested = app.child(\.screen).children(\.screens)[0]
    let all = [
      app.findServices(), nested.findServices(), app.child(\.session).findServices(),
      app.child(\.cache).findServices(),
    ]
    #expect(all.allSatisfy { $0.cache === app.child(\.cache) && $0[Server.self] == "staging" })
    #expect(spy.faults.isEmpty)
  }

  @Test func accountsSideBySideEachHaveTheirOwn() {
    let app = start(Account(accounts: [Account(id: 1), Account(id: 2)]))
    app.children(\.accounts)[1].child(\.screen).findServices().session.edit { $0.count = 7 }
    #expect(app.accounts.map(\.session.count) + [app.session.count] == [0, 7, 0])
    #expect(spy.steps.last?.feature.path == "Account.accounts[2].session")
  }

  @Test func aNearerAssignmentWinsAndClosuresSeeEverySharedSibling() {
    struct Owner: Feature {
      var screen = Screen()
      var cache = Cache()
      var session = Session()

      static var children: Children<Self> {
        Child(\.screen).services {
          $0[Server.self] = $0.cache.children(\.helpers)[0].name
          $0.share(Session())
        }
        Child(shared: \.cache).services { $0[Server.self] = $0.session.name }
        Child(shared: \.session)
      }
      mutating func update(_ action: Never, _ context: Context) {}
    }
    var owner = Owner()
    (owner.session.name, owner.cache.helpers) = ("mine", [Screen(name: "helper")])
    let app = start(owner)
    #expect(app.child(\.cache).findServices()[Server.self] == "mine")
    #expect(app.child(\.screen).findServices()[Server.self] == "helper")
    #expect(app.child(\.screen).findServices().session.name == "session")
    #expect(spy.faults.isEmpty)
  }

  @Test func aDeclarationBeatsAnAssignmentOnTheSameFeatureWithAFault() {
    let app = Store(Account(accounts: [Account(id: 1)]), monitors: [spy]) { $0.share(Session()) }
    #expect(app.findServices().session === app.child(\.session))
    #expect(
      spy.faults.map { "\($0.feature): \($0.cause)" } == [
        "Account: The feature declares a shared Session, so the one in its services is ignored."
      ])
  }

  @Test func twoSharedChildrenOfOneTypeAreAFault() {
    struct Owner: Feature {
      var first = Session()
      var second = Session()

      static var children: Children<Self> {
        Child(shared: \.first)
        Child(shared: \.second)
      }
      mutating func update(_ action: Never, _ context: Context) {}
    }
    _ = start(Owner())
    #expect(spy.faults.map { $0.cause.hasPrefix("Two shared children") } == [true])
  }

  @Test(arguments: [true, false])
  func anEndedOwnerGivesTheStoppedStoreAndLeaksNothing(holdsStore: Bool) {
    let app = Store(Account(accounts: [Account(id: 1)]))
    let services = app.children(\.accounts)[0].findServices()
    services.session.edit { $0.count = 3 }
    var held = holdsStore ? services.session : nil
    weak let old = services.session
    app.edit { $0.accounts = [] }
    #expect(services.session.hasStopped && services.session.count == 3)
    #expect(held == nil || services.session === held)
    held = nil
    #expect(old == nil)
  }

  @Test func aStubHasItsSharedChildren() {
    let stub = Stub(Account())
    let screen = Store(Screen(), inheriting: stub.store)
    stub.store.child(\.session).edit { $0.count = 1 }
    #expect(stub.child { $0.child(\.session) }?.actions.count == 1)
    stub.state.cache.posts = [Post(id: 1, likes: 4)]
    #expect(stub.store.child(\.cache)[\.posts, element: 1]?.likes == 4 && !screen.hasStopped)
  }

  // MARK: Order

  @Test func sharedChildrenAndTheirDescendantsAreFirstInAndLastOut() {
    var account = Account(rows: [Screen(name: "row", screens: [Screen(name: "nested")])])
    account.cache.helpers = [Screen(name: "helper", screens: [Screen(name: "deep")])]
    account.cache.onStart = Script { cache, _ in cache.helpers.append(Screen(id: 1, name: "late")) }
    start(account).stop()
    let order = [
      "account", "cache", "helper", "deep", "late", "session", "screen", "row", "nested",
    ]
    #expect(journal.entries == order.map { "start \($0)" } + order.reversed().map { "stop \($0)" })
  }

  @Test func theOrderHoldsWhenOneStepReplacesSomeChildren() {
    var account = Account()
    account.cache.helpers = [Screen(name: "helper")]
    let app = start(account)
    journal.entries = []
    app.act {
      $1.restart(\.screen)
      $1.restart(\.session)
      $0.cache.helpers = []
    }
    #expect(journal.entries.first == "stop screen")
    #expect(journal.entries.suffix(2) == ["start session", "start screen"])
  }

  @Test func aSharedChildThatIsReplacedAsItsOwnerStartsIsStillFirst() {
    var account = Account(onStart: Script { $1.restart(\.cache) })
    account.session.onStart = Script { session, _ in session.id = 1 }
    let app = start(account)
    let names = ["account", "cache", "session", "session", "screen"]
    #expect(journal.entries.filter { $0.hasPrefix("start") } == names.map { "start \($0)" })
    #expect(app.findServices().session.id == 1)
  }

  @Test func twoSharedChildrenMayFollowEachOther() {
    var account = Account()
    account.cache.onStart = Script { $1.follow($1.services.session, \.name, into: \.name) }
    account.session.onStart = Script {
      $0.name = "Aoi"
      $1.follow($1.services.cache, \.posts.count, into: \.count)
    }
    let app = start(account)
    app.child(\.cache).edit { $0.posts = [] }
    #expect(app.cache.name == "Aoi" && app.session.count == 0)
  }

  @Test func aSendFromStopReachesTheSharedChildThatWasThere() {
    struct Leaver: Feature {
      var name = ""
      mutating func update(_ action: Never, _ context: Context) {}
      mutating func stop(_ services: Services) { services.session.edit { $0.count += 1 } }
    }
    struct Owner: Feature {
      var leaver = Leaver()
      var session = Session()

      static var children: Children<Self> {
        Child(\.leaver)
        Child(shared: \.session)
      }
      mutating func update(_ restartsBoth: Bool, _ context: Context) {
        context.restart(\.leaver)
        if restartsBoth { context.restart(\.session) }
      }
    }
    let app = start(Owner())
    app.send(false)
    let outgoing = app.child(\.session)
    app.send(true)
    #expect([outgoing.count, app.session.count] == [2, 1])
    app.stop()
    #expect(app.session.count == 2)
    #expect(spy.faults.isEmpty)
  }

  // MARK: Reading

  @Test func aReadInUpdateOrStartSeesNeitherUnfinishedEditsNorQueuedSends() {
    let row = Screen(onStart: Script { $0.text = $1.services.session.name })
    let app = start(Account(rows: [row]))
    var seen: [Int] = []
    app.act {
      $0.session.count = 1
      $1.services.session.edit { $0.count += 1 }
      seen.append($1.services.session.count)
    }
    app.child(\.cache).act { seen.append($1.services.session.count) }
    #expect(seen == [0, 2] && app.rows[0].text == "session")
  }

  // MARK: Another root

  @Test func anInheritingRootHasTheServicesSharedStoresAndMonitors() {
    var app: Store<Account>? = start(Account(accounts: [Account(id: 1)]))
    weak let weakApp = app
    guard let account = app?.children(\.accounts)[0] else { return }
    let screen = Store(Screen.row(1), inheriting: account)
    account.child(\.cache).edit { $0.posts[id: 1]?.likes = 5 }
    #expect(screen.post?.likes == 5 && screen.findServices()[Server.self] == "staging")
    #expect(spy.steps.last?.feature.path == "Screen")
    app = nil
    #expect(weakApp == nil && !screen.hasStopped && screen.findServices().cache.hasStopped)
  }

  @Test func anInheritingRootMayDeclareWhatItInherits() {
    let app = Store(Screen(), monitors: [spy]) { $0.share(Session()) }
    let inner = Store(Account(), inheriting: app) { $0[Server.self] = "other" }
    #expect(inner.findServices().session === inner.child(\.session) && spy.faults.isEmpty)
    #expect(inner.findServices()[Server.self] == "other")
  }
}
