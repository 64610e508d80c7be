import Observation
import Runnel
import Testing

@MainActor
struct FollowingTests {
  let spy = Spy()

  func start(_ rows: IdentifiedList<Screen> = [.row(1), .row(2)]) -> Store<Account> {
    Store(Account(rows: rows), monitors: [spy])
  }

  func steps(in body: () -> Void) -> [String] {
    spy.steps = []
    body()
    return spy.steps.map(\.feature.path)
  }

  // MARK: One element

  @Test func onlyTheFollowersOfAChangedElementStep() {
    let app = start([.row(1), .row(2), .row(3)])
    let cache = app.child(\.cache)
    #expect(app.rows.map(\.post) == [Post(id: 1), Post(id: 2), nil])
    #expect(steps { cache.edit { $0.posts[id: 2]?.likes = 1 } }.last == "Account.rows[2]")
    #expect(spy.steps.count == 2)
    #expect(steps { cache.edit { $0.posts.reverse() } } == ["Account.cache"])
    cache.edit { $0.posts = [Post(id: 3), Post(id: 2, likes: 1)] }
    #expect(app.rows.map(\.post) == [nil, Post(id: 2, likes: 1), Post(id: 3)])
  }

  @Test func anElementOfADictionaryCanBeFollowedIntoAPropertyOrAsActions() {
    let app = start([Screen(id: 1), Screen(id: 2)])
    let rows = app.children(\.rows)
    rows[0].act { $1.follow($1.services.cache, \.names, element: 1, into: \.text) }
    rows[1].act {
      $1.follow($1.services.cache, \.names, element: 2) { name in
        Script { row, _ in row.name += name ?? "-" }
      }
    }
    #expect(steps { app.child(\.cache).edit { $0.names[2] = nil } }.count == 2)
    app.child(\.cache).edit { $0.names[1] = "Kai" }
    #expect(app.rows[0].text == "Kai" && app.rows[1].name == "screenRen-")
  }

  @Test func anEditLooksAtNoOtherElementOrProperty() {
    struct Counted: Identifiable, Equatable {
      @MainActor static var comparisons = 0
      let id: Int
      var likes = 0

      static func == (left: Self, right: Self) -> Bool {
        MainActor.assumeIsolated { comparisons += 1 }
        return left.likes == right.likes
      }
    }
    struct Source: Feature {
      var items = IdentifiedList((0..<1000).map { Counted(id: $0) })
      var pinned = Counted(id: -1)
      var flag = false

      mutating func update(_ id: Int?, _ context: Context) {
        if let id { items[id: id]?.likes += 1 } else { flag.toggle() }
      }
    }
    let (source, screen) = (Store(Source()), Store(Screen()))
    screen.act { _, context in
      for id in 0..<1000 {
        context.follow(source, \.items, element: id) { _ in nil }
        context.follow(source, \.pinned) { _ in nil }
      }
    }
    Counted.comparisons = 0
    source.send(nil)
    #expect(Counted.comparisons == 0)
    source.send(500)
    #expect((1...3).contains(Counted.comparisons))
    screen.stop()
  }

  @Test func followersHearInTheOrderInWhichTheyBegan() {
    let app = start([.row(2), .row(1), Screen(id: 3)])
    app.children(\.rows)[2].act { $1.follow($1.services.cache, \.name, into: \.name) }
    let paths = steps { app.child(\.cache).edit { ($0.posts, $0.name) = ([], "") } }
    #expect(paths.dropFirst() == ["Account.rows[2]", "Account.rows[1]", "Account.rows[3]"])
  }

  @Test func aViewIsWokenByItsElementAlone() {
    @MainActor final class Wakes { var ids: [Int] = [] }
    let (cache, wakes) = (Store(Cache()), Wakes())
    func show(_ id: Int, _ read: () -> Void) {
      withObservationTracking(read) { MainActor.assumeIsolated { wakes.ids.append(id) } }
    }
    for id in 1...3 {
      show(id) { _ = cache[\.posts, element: id] }
      show(-id) { _ = cache[\.names, element: id] }
    }
    cache.edit { ($0.isBusy, $0.posts[0], $0.names[1]) = (true, Post(id: 1), "Aoi") }
    #expect(wakes.ids.isEmpty)
    cache.edit { $0.posts[id: 2]?.likes = 1 }
    cache.edit { $0.posts.append(Post(id: 3)) }
    cache.edit { $0.names[1] = nil }
    #expect(wakes.ids == [2, 3, -1])
    #expect(cache[\.posts, element: 2]?.likes == 1 && cache[\.names, element: 1] == nil)
  }

  // MARK: Moving

  @Test func followersMoveToAChildThatIsRestartedOrReplaced() {
    let app = start()
    app.child(\.screen).act { $1.follow($1.services.session, \.name, into: \.name) }
    let paths = steps {
      app.act {
        $0.cache.posts = [Post(id: 1)]
        $1.restart(\.cache)
      }
    }
    #expect(paths == ["Account", "Account.rows[2]"])
    app.child(\.cache).edit { $0.posts[0].likes = 9 }
    #expect(app.rows.map(\.post?.likes) == [9, nil])

    app.edit { ($0.session.id, $0.session.name) = (1, "second") }
    #expect(app.screen.name == "second")
    app.child(\.session).edit { ($0.id, $0.name) = (2, "third") }
    app.child(\.session).edit { $0.name += "!" }
    #expect(app.screen.name == "third!")
  }

  // MARK: No blanks

  @Test func aRefreshWithTheSameIDsShowsNoBlank() {
    let app = start([Screen(screens: [.row(1)])])
    var seen: [Post?] = []
    let row = app.children(\.rows)[0].children(\.screens)[0]
    let tokens = [
      row.subscribe(\.post) { seen.append($0) },
      app.subscribe(\.rows) { seen.append($0[0].screens[0].post) },
    ]
    seen = []
    app.edit { $0.rows = [Screen(screens: [.row(1)])] }
    #expect(seen.isEmpty && app.rows[0].screens[0].post == Post(id: 1))
    app.edit { ($0.rows, $0.cache.posts[0].likes) = ([Screen(screens: [.row(1)])], 3) }
    #expect(seen.map { $0?.likes } == [3, 3])
    #expect(
      spy.steps.compactMap { $0.after as? Account }.allSatisfy { $0.rows[0].screens[0].post != nil }
    )
    for token in tokens { token.cancel() }
  }

  @Test func aStoreBesideTheAppRefillsTooUntilItStops() {
    let (cache, app) = (Store(Cache()), Store(Screen(screens: [Screen()])))
    app.children(\.screens)[0].act { $1.follow(cache, \.name, into: \.name) }
    app.edit { $0.screens = [Screen()] }
    #expect(app.screens[0].name == "cache")
    cache.stop()
    app.edit { $0.screens = [Screen()] }
    #expect(app.screens[0].name == "screen")
  }

  @Test func aFeaturesOwnWriteIsUndoneInTheSameStep() {
    let app = start()
    app.children(\.rows)[0].edit { ($0.post, $0.text) = (Post(id: 1, likes: 8), "edited") }
    #expect((spy.steps.last?.after as? Screen)?.post?.likes == 0)
    #expect(app.rows[0].text == "edited")
  }

  @Test func aRefillIsNotUndoneByOlderValuesInTheQueue() {
    let app = start()
    var likes: [Int?] = []
    let token = app.children(\.rows)[0].subscribe(\.post) { likes.append($0?.likes) }
    app.act { _, context in
      for count in 1...2 { context.services.cache.edit { $0.posts[0].likes = count } }
      app.edit { $0.rows = [.row(1)] }
    }
    #expect(likes == [0, 2])
    token.cancel()
  }

  @Test func aChildThatIsFollowedIntoKeepsItsLifeThroughARefresh() {
    let source = Store(Screen(screens: [Screen(id: 5)]))
    let app = start([Screen()])
    app.children(\.rows)[0].act { $1.follow(source, \.screens, into: \.screens) }
    let child = app.children(\.rows)[0].children(\.screens)[0]
    app.edit { $0.rows = [Screen()] }
    #expect(!child.hasStopped)
  }

  @Test(arguments: 0..<20 as Range<UInt64>)
  func everyRowAgreesWithTheCacheAfterAnyEdits(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let app = Store(Account())
    for _ in 0..<100 {
      let (id, likes) = (Int(random.next() % 6), Int(random.next() % 3))
      let edits: [Script<Account>] = [
        Script { app, _ in app.rows.append(.row(id)) },
        Script { app, _ in app.rows.remove(id: id) },
        Script { app, _ in app.rows = IdentifiedList(app.rows.ids.map(Screen.row)) },
        Script { app, _ in app.cache.posts[id: id] = Post(id: id, likes: likes) },
        Script { $1.services.cache.edit { $0.posts[id: id] = Post(id: id, likes: likes) } },
        Script { $1.services.cache.edit { $0.posts.remove(id: id) } },
        Script { $1.restart(\.cache) },
        Script { $1.restart(\.rows) },
      ]
      let chosen = (0...random.next() % 3).map { _ in edits[Int(random.next() % 8)] }
      app.act { for edit in chosen { edit.run(&$0, $1) } }
      #expect(app.rows.map(\.post) == app.rows.map { app.cache.posts[id: $0.id] })
    }
  }
}
