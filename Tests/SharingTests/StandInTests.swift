import Runnel
import RunnelTesting
import Testing

private struct Inbox: SharedFeature {
  var server = ""
  var drafts: [String] = []

  nonisolated init() {}

  mutating func start(_ context: Context) { server = context.services[Server.self] }
  mutating func update(_ draft: String, _ context: Context) { drafts.append(draft) }
}

extension Services {
  fileprivate var inbox: Store<Inbox> { self[shared: Inbox.self] }
}

@MainActor
struct StandInTests {
  let spy = Spy()

  @Test func anAppGetsAStandInWithItsRootsServicesAndOneFault() {
    let root = Store(Screen(screens: [Screen()]), monitors: [spy]) { $0[Server.self] = "staging" }
    let line: UInt = #line + 1
    root.children(\.screens)[0].act { $1.services[shared: Inbox.self].send("a") }
    let inbox = root.findServices().inbox

    #expect(inbox.server == "staging")
    #expect(inbox.drafts == ["a"])
    #expect(spy.faults.map(\.site.line) == [line])
    #expect(spy.faults.map(\.feature.path) == ["Screen.screens[0]"])
    #expect(spy.faults.allSatisfy { $0.fix.contains("`Child(shared:)`") })
  }

  @Test func theNextRootDoesNotGetTheLastOnesStandIn() {
    let first = Store(Screen())
    let inbox = first.findServices().inbox
    inbox.send("medicine")
    #expect(Store(Screen()).findServices().inbox.drafts == [])
    first.stop()
    #expect(inbox.hasStopped)
  }

  @Test func aRootThatRestartsGetsANewStandIn() {
    let root = Store(Screen())
    root.findServices().inbox.send("medicine")
    root.act { $1.restart(\.self) }
    #expect(root.findServices().inbox.drafts == [])
  }

  @Test func anInheritingRootHasItsBasesStandIn() {
    let app = Store(Screen())
    let window = Store(Screen(), inheriting: app)
    #expect(window.findServices().inbox === app.findServices().inbox)
  }

  @Test func aPreviewAndAChosenStandInAreNoFault() {
    let preview = Store(Screen(), monitors: [spy]) { $0 = .preview }
    var chosen = Inbox()
    chosen.drafts = ["chosen"]
    let app = Store(Screen(), monitors: [spy]) { $0.share(chosen) }

    #expect(preview.findServices().inbox.drafts == [])
    #expect(app.findServices().inbox.drafts == ["chosen"])
    #expect(spy.faults.isEmpty)
  }

  @Test(arguments: [false, true], [false, true])
  func aStandInStartsWithTheRootsFinalServices(isChosen: Bool, isReadEarly: Bool) async {
    func prepare(_ services: inout Services) {
      services[Server.self] = "early"
      if isChosen { services.share(Inbox()) }
      if isReadEarly { services.inbox.send("early") }
      services[Server.self] = "final"
    }
    let (app, test) = (Store(Screen(), services: prepare), TestStore(Screen(), services: prepare))
    for inbox in [app.findServices().inbox, test.services.inbox] {
      #expect(inbox.server == "final")
      #expect(inbox.drafts == (isReadEarly ? ["early"] : []))
    }
    await test.finish()
  }

  private struct Writer: UniqueFeature {
    var identity = Identity()

    mutating func update(_ found: @MainActor (Store<Inbox>) -> Void, _ context: Context) {
      found(context.services.inbox)
    }
    mutating func stop(_ services: Services) { services.inbox.send("unsent") }
  }

  @Test func aChildsStandInHearsFromItsStopAndThenStopsWithIt() throws {
    struct Desk: Feature {
      var writer: Writer? = Writer()

      static var children: Children<Self> { Child(\.writer).services { $0.share(Inbox()) } }
      mutating func update(_ action: Never, _ context: Context) {}
    }
    let desk = Store(Desk())
    var found: Store<Inbox>?
    desk.child(\.writer)?.send { found = $0 }
    desk.dismiss(\.writer)

    let inbox = try #require(found)
    #expect(inbox.hasStopped)
    #expect(inbox.drafts == ["unsent"])
  }

  @Test func aStandInIsReleasedWithItsRoot() {
    weak var undeclared: Store<Inbox>?
    weak var chosen: Store<Session>?
    do {
      let root = Store(Screen()) { $0.share(Session()) }
      (undeclared, chosen) = (root.findServices().inbox, root.findServices().session)
      #expect(undeclared != nil)
    }
    #expect(undeclared == nil)
    #expect(chosen == nil)
  }

  struct Member: SharedFeature {
    var name = ""
    var owner = ""

    mutating func start(_ context: Context) {
      context.follow(context.services[shared: Club.self], \.owner, into: \.owner)
    }
    mutating func update(_ name: String, _ context: Context) { self.name = name }
  }

  struct Club: SharedFeature {
    var owner = ""

    mutating func start(_ context: Context) {
      context.follow(context.services[shared: Member.self], \.name, into: \.owner)
    }
    mutating func update(_ action: Never, _ context: Context) {}
  }

  @Test func twoThatFollowEachOtherAreEachMadeOnce() async {
    let test = TestStore(Screen())
    test.services[shared: Member.self].send("Aoi")
    #expect(test.services[shared: Club.self].owner == "Aoi")
    #expect(test.services[shared: Member.self].owner == "Aoi")
    await test.finish()
  }

  // MARK: A plain declaration

  private struct Mail: Feature {
    var screen = Screen()
    var inbox = Inbox()

    static var children: Children<Self> {
      Child(\.screen)
      Child(\.inbox)
    }
    mutating func update(_ action: Never, _ context: Context) {}
  }

  @Test func aSharedFeatureInAPlainChildIsShared() {
    let app = Store(Mail(), monitors: [spy])
    #expect(app.child(\.screen).findServices().inbox === app.child(\.inbox))
    #expect(spy.faults.isEmpty)
  }

  @Test func aPlainChildGivesWayToASiblingThatIsDeclaredShared() {
    struct Two: Feature {
      var (archive, inbox, screen) = (Inbox(), Inbox(), Screen())

      static var children: Children<Self> {
        Child(\.archive)
        Child(shared: \.inbox)
        Child(\.screen)
      }
      mutating func update(_ action: Never, _ context: Context) {}
    }
    let app = Store(Two(), monitors: [spy])
    #expect(app.child(\.screen).findServices().inbox === app.child(\.inbox))
    #expect(app.archive.server == "live")
    #expect(spy.faults.isEmpty)
  }

  @Test func twoPlainChildrenOfOneSharedTypeBothRunAndAreAFault() {
    struct Two: Feature {
      var (first, second) = (Inbox(), Inbox())

      static var children: Children<Self> {
        Child(\.first)
        Child(\.second)
      }
      mutating func update(_ action: Never, _ context: Context) {}
    }
    let app = Store(Two(), monitors: [spy])
    #expect([app.first.server, app.second.server] == ["live", "live"])
    #expect(spy.faults.map(\.fix) == ["Declare the one to share with `Child(shared:)`."])
  }
}
