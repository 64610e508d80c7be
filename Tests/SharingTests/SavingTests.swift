import Runnel
import RunnelDebug
import RunnelPersistence
import Testing

private struct Settings: SharedFeature, Codable {
  var volume = 0

  nonisolated init() {}

  mutating func update(_ volume: Int, _ context: Context) { self.volume = volume }
}

private struct Player: Feature, Codable {
  var volume = -1

  mutating func start(_ context: Context) {
    context.follow(context.services[shared: Settings.self], \.volume, into: \.volume)
    context.run { try await $0.sleep(for: .seconds(1000)) }
  }

  mutating func update(_ volume: Int, _ context: Context) {
    context.services[shared: Settings.self].send(volume)
  }
}

private struct App: Feature, Codable {
  var player = Player()
  var settings = Settings()

  static var children: Children<Self> {
    Child(\.player)
    Child(shared: \.settings)
  }

  mutating func update(_ action: Void, _ context: Context) { context.restart(\.settings) }
}

@MainActor
struct SavingTests {
  let storage = MemoryStorage()

  @Test func aSharedChildIsSavedWithItsOwnerUnlessItIsLeftOut() async {
    struct Forgetful: Feature, Codable {
      enum CodingKeys: CodingKey { case player }
      var player = Player()
      var settings = Settings()

      static var children: Children<Self> {
        Child(\.player)
        Child(shared: \.settings)
      }
      mutating func update(_ action: Never, _ context: Context) {}
    }
    let app = Store(App(), savedIn: storage)
    app.child(\.player).send(5)
    app.stop()
    #expect(Store(App(), savedIn: storage).settings.volume == 5)
    let forgetful = Store(Forgetful(), savedIn: storage, onProblem: { _ in })
    #expect(forgetful.settings.volume == 0 && forgetful.player.volume == 0)
  }

  @Test func readingAStateChangesNothingInItsStorage() throws {
    #expect(try storage.restoredState(over: Settings()) { _ in } == nil)
    storage.write(Array("{".utf8))
    let problem = #expect(throws: SnapshotProblem.self) {
      try storage.restoredState(over: Settings()) { _ in }
    }
    #expect(problem?.kind == .damaged && storage.read() == Array("{".utf8))
  }

  @Test func aSharedChildIsRecordedAndRewoundWithItsFollowers() throws {
    let recorder = Recorder()
    let app = Store(App(), monitors: [recorder])
    let screen = Store(Player(), inheriting: app)
    app.child(\.player).send(5)
    app.send(())
    let settings = app.child(\.settings)

    recorder.jump(to: 1)
    #expect([app.settings.volume, app.player.volume, screen.volume] == [0, 0, 0])
    screen.send(7)
    #expect(settings.volume == 0)
    recorder.resume()
    #expect([settings.volume, app.player.volume, screen.volume] == [7, 7, 7])

    let recording = try Recording(bytes: recorder.export())
    #expect(try recording.state(of: App.self, afterStep: 3).settings.volume == 5)
  }

  @Test func timeTravelShowsAFollowedPropertyAsItWasAndKeepsTheLivingChild() {
    let recorder = Recorder()
    let app = Store(Account(rows: [.row(1)]), monitors: [recorder])
    let services = app.findServices()
    let past = recorder.steps.upperBound - 1
    app.edit { $0.session.id = 1 }
    services.cache.edit { $0.posts[0].likes = 1 }
    let session = services.session

    recorder.jump(to: past)
    #expect(app.rows[0].post?.likes == 0 && app.session.id == 0 && services.session === session)
    let steps = recorder.steps
    recorder.resume()
    #expect(app.rows[0].post?.likes == 1 && recorder.steps == steps)
    #expect(app.child(\.session) === session)
  }
}
