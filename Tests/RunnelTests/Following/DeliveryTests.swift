import Runnel
import Testing

@MainActor
struct DeliveryTests {
  struct User: Identifiable, Equatable {
    var id = 1
    var name = "Aoi"

    static func == (left: Self, right: Self) -> Bool { left.id == right.id }
  }

  struct Session: SharedFeature, Scripted {
    typealias Action = Script<Session>
    var account = "aoi"
    var token = "token-of-aoi"
    var count = 0
    var user = User()
    var users: IdentifiedList<User> = [User()]
    var usersByID = [1: User()]
    var profile = Probe()

    nonisolated init() {}

    var sortedUsers: [User] { users.sorted { $0.id < $1.id } }

    static var children: Children<Self> { Child(\.profile) }

    mutating func signIn(_ name: String) { (account, token) = (name, "token-of-" + name) }
  }

  struct Screen: Scripted, Identifiable {
    typealias Action = Script<Screen>
    var id = 0
    var account = ""
    var token = ""
    var count = 0
    var user = User()
    var element: User?
    var value: User?
    var users: [User] = []
    var log: [String] = []
    var onStart = Ignored<Script<Screen>?>(nil)

    mutating func start(_ context: Context) { onStart.value?.body(&self, context) }
  }

  struct App: Scripted {
    typealias Action = Script<App>
    var session = Session()
    var screens: IdentifiedList<Screen> = []

    var counts: [Int] { screens.map(\.count) }
    var firstUser: [User] { screens.prefix(1).map(\.user) }

    static var children: Children<Self> {
      Child(shared: \.session)
      Child(\.screens)
    }
  }

  let app = Store(App())
  var session: Store<Session> { app.child(\.session) }

  func open(
    _ count: Int = 1, in app: Store<App>? = nil,
    _ start: @escaping @MainActor (inout Screen, Screen.Context, Store<Session>) -> Void
  ) -> Store<Screen> {
    let app = app ?? self.app
    let script = Script<Screen> { start(&$0, $1, $1.services[shared: Session.self]) }
    app.edit {
      $0.screens = IdentifiedList((0..<count).map { Screen(id: $0, onStart: Ignored(script)) })
    }
    return app.children(\.screens)[0]
  }

  func request(_ account: String) -> Script<Screen> {
    Script { screen, _ in screen.log.append("\(account) \(screen.token)") }
  }

  @Test func copiesThatChangedTogetherAreWrittenInOneStep() {
    let screen = open {
      $1.follow($2, \.account, into: \.account)
      $1.follow($2, \.token, into: \.token)
      $1.follow($2.child(\.profile), \.count, into: \.count)
    }
    let states = screen.record(\.self)
    session.edit {
      $0.signIn("ren")
      $0.profile.count = 1
    }
    #expect(
      states.entries.map { "\($0.account) \($0.token) \($0.count)" } == [
        "aoi token-of-aoi 0", "ren token-of-ren 1",
      ])
  }

  @Test(arguments: [false, true])
  func eachActionFindsTheCopiesOfItsOwnStepEvenWhenBehind(followsTokenFirst: Bool) {
    let screen = open {
      if followsTokenFirst { $1.follow($2, \.token, into: \.token) }
      $1.follow($2, \.account, action: request)
      if !followsTokenFirst { $1.follow($2, \.token, into: \.token) }
    }
    duringAStep {
      session.edit { $0.token = "refreshed" }
      for name in ["ren", "kai"] { session.edit { $0.signIn(name) } }
      session.edit { $0.token = "newest" }
    }
    #expect(screen.log == ["aoi token-of-aoi", "ren token-of-ren", "kai token-of-kai"])
    #expect(screen.token == "newest")
  }

  @Test func rowsThatEachSendOneActionTakeOneStepEachToCatchUp() {
    let spy = SpyMonitor()
    let app = Store(App(), monitors: [spy])
    _ = open(1000, in: app) {
      $1.follow($2, \.count, into: \.count)
      $2.edit { $0.count += 1 }
    }
    #expect(Set(app.counts) == [1000])
    #expect(spy.steps.count == 2002)
  }

  @Test func aSourceDoesNotCompareForFollowersThatAreBehind() {
    struct Counted: Equatable {
      nonisolated(unsafe) static var comparisons = 0
      var value = 0

      static func == (left: Self, right: Self) -> Bool {
        comparisons += 1
        return left.value == right.value
      }
    }
    struct Box: Scripted {
      typealias Action = Script<Box>
      var counted = Counted()
    }
    let (source, followers) = (Store(Box()), (0..<200).map { _ in Store(Box()) })
    for follower in followers { follower.ask { $0.follow(source, \.counted, into: \.counted) } }
    duringAStep { for _ in 0..<200 { source.edit { $0.counted.value += 1 } } }
    #expect(Counted.comparisons < 4000)
    #expect(followers.allSatisfy { $0.counted.value == 200 })
  }

  @Test func aCopySurvivesTheFeaturesOwnReset() {
    let screen = open { $1.follow($2, \.token, into: \.token) }
    let tokens = screen.record(\.token)
    screen.edit { $0 = Screen() }
    #expect(tokens.entries == ["token-of-aoi"])
    #expect(screen.token == "token-of-aoi")
  }

  @Test func aCopyGetsAWriteThatEqualityIgnores() {
    let screen = open {
      $1.follow($2, \.user, into: \.user)
      $1.follow($2, \.users, element: 1, into: \.element)
      $1.follow($2, \.usersByID, element: 1, into: \.value)
      $1.follow($2, \.sortedUsers, into: \.users)
    }
    session.edit {
      ($0.user.name, $0.users[0].name) = ("a", "b")
      $0.usersByID[1]?.name = "c"
    }
    #expect(
      [screen.user, screen.element, screen.value, screen.users.first].map { $0?.name } == [
        "a", "b", "c", "b",
      ])
  }

  @Test func aValueThatIsRebuiltEachTimeCausesNoStep() {
    let spy = SpyMonitor()
    let app = Store(App(), monitors: [spy])
    let screen = open(in: app) { [unowned app] _, context, _ in
      context.follow(app, \.firstUser, into: \.users)
    }
    spy.steps = []
    screen.edit { $0.count += 1 }
    #expect(spy.steps.count == 1)
  }

  enum Restart: CaseIterable { case byParent, byItself, ofThePart }

  @Test(arguments: Restart.allCases)
  func followingAPartOfASharedChildCarriesOnAfterARestart(restart: Restart) {
    let screen = open { $1.follow($2.child(\.profile), \.name, into: \.account) }
    switch restart {
    case .byParent: app.ask { $0.restart(\.session) }
    case .byItself: session.ask { $0.restart(\.self) }
    case .ofThePart: session.ask { $0.restart(\.profile) }
    }
    session.child(\.profile).edit { $0.name = "new" }
    #expect(screen.account == "new")
  }

  @Test(arguments: [false, true])
  func onChangeHearsTheFirstFollowedValueFromEitherLine(followsFirst: Bool) {
    let screen = open {
      if followsFirst { $1.follow($2, \.token, into: \.token) }
      $1.onChange(of: \.token) { _ in request("first") }
      if !followsFirst { $1.follow($2, \.token, into: \.token) }
    }
    #expect(screen.log == ["first token-of-aoi"])
  }

  @Test func aRowWhoseChildFollowsAnAncestorStopsWhenItChangesItsID() throws {
    struct Doc: Scripted, Identifiable {
      typealias Action = Script<Doc>
      var id: Int
      var text = ""
      var badge = Probe()

      static var children: Children<Self> { Child(\.badge) }
    }
    struct Library: Scripted {
      typealias Action = Script<Library>
      var unread = 5
      var docs: IdentifiedList<Doc> = [Doc(id: -1)]

      static var children: Children<Self> { Child(\.docs) }
    }
    let library = Store(Library())
    let draft = try #require(library.child(\.docs, id: -1))
    draft.child(\.badge).ask { $0.follow(library, \.unread, into: \.count) }
    draft.edit { $0.text = "x" }
    draft.edit { $0 = Doc(id: 100, text: $0.text) }
    #expect(draft.hasStopped)
    #expect(library.children(\.docs).map(\.currentState) == [Doc(id: 100, text: "x")])
  }
}
