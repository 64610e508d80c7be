import Runnel
import Testing

/// Counts objects that are planted in state, closures, outputs, services and monitors.
@MainActor
private final class Census {
  final class Canary: Monitor, Hashable, Sendable {
    private let release: AsyncStream<Never>.Continuation

    init(release: AsyncStream<Never>.Continuation) {
      self.release = release
    }

    deinit {
      release.finish()
    }

    func touch() {}

    nonisolated static func == (left: Canary, right: Canary) -> Bool { left === right }
    nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
  }

  private struct Member {
    let name: String
    weak var object: AnyObject?
  }

  private var members: [Member] = []
  private var releases: [AsyncStream<Never>] = []

  var living: [String] { members.filter { $0.object != nil }.map(\.name) }

  func canary(_ name: String) -> Canary {
    let (stream, release) = AsyncStream<Never>.makeStream()
    releases.append(stream)
    return count(Canary(release: release), as: name)
  }

  func count<Object: AnyObject>(_ object: Object, as name: String) -> Object {
    members.append(Member(name: name, object: object))
    return object
  }

  /// A cancelled task lets go of its captures only when it returns.
  func waitForCanaries() async {
    for release in releases { for await _ in release {} }
  }
}

private enum CanaryKey: ServiceKey {
  static var live: Census.Canary? { nil }
}

private struct CanaryList: Feature {
  struct Row: Feature, Identifiable {
    let id: Census.Canary

    mutating func update(_ action: Never, _ context: Context) {}
  }

  var rows: IdentifiedList<Row> = []

  static var children: Children<Self> { Child(\.rows) }

  mutating func update(_ rows: IdentifiedList<Row>, _ context: Context) {
    self.rows = rows
  }
}

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct LeakTests {
  private let census = Census()
  private let session = Store(Probe())

  private func busyProbe(id: Int) -> Probe {
    let state = census.canary("state \(id)")
    let effect = census.canary("effect \(id)")
    let follower = census.canary("follower \(id)")
    return Probe(id: id).stopping { _ in state.touch() }.starting { [session] _, context in
      for policy in [EffectPolicy.restart, .restart, .skip, .debounce(.seconds(3600))] {
        context.run(id: "work", policy: policy) { _ in
          await SlowWork().run()
          effect.touch()
        }
      }
      for _ in 0..<2 {
        context.run(id: "save", policy: .queue(after: .seconds(3600))) { _ in effect.touch() }
      }
      context.follow(session, \.name, into: \.name)
      context.follow(session, \.count) { _ in Script { _, _ in follower.touch() } }
      context.emit("view, unheard")
    }
  }

  private func busyScreen() -> Owner {
    Owner(
      fixed: busyProbe(id: 1), optional: busyProbe(id: 2), mode: .boxed(busyProbe(id: 3)),
      sheet: .first(busyProbe(id: 4)), rows: IdentifiedList((5...50).map(busyProbe)),
      path: [.first(busyProbe(id: 51)), .plain])
  }

  /// Attaches what a view would. The results are kept, to show that they hold nothing.
  private func attachViews(to screen: Store<Owner>) -> [Any] {
    let view = census.canary("view")
    var kept: [Any] = []
    let kinds = ChildKind.screens + [.fixed, .indirectCase]
    for child in screen.children(\.rows) + kinds.compactMap({ $0.store(in: screen) }) {
      _ = census.count(child, as: "store \(child.id)")
      kept.append(child.subscribe(\.count) { _ in view.touch() })
      kept.append(child.subscribe(\.doubled) { _ in view.touch() })
      kept.append(child.valueStream(\.count))
      child.onDismiss { view.touch() }
      child.edit { $0.count += 1 }
    }
    kept.append(screen.onOutput { _ in view.touch() })
    kept.append(screen.outputStream())
    kept.append(screen.subscribe(\.rows) { _ in view.touch() })
    kept.append(
      observe { [weak screen] in
        guard let screen else { return }
        _ = (screen.rows, screen.currentState, screen.children(\.rows), screen.routes(\.path))
        _ = (screen.route(\.sheet), screen.child(\.optional), screen.child(\.rows, id: 5)?.count)
      })
    return kept
  }

  @Test(arguments: [false, true], [false, true])
  func nothingIsLeftAfterAScreenCloses(byGesture: Bool, isMonitored: Bool) async throws {
    let root = Store(Owner(), monitors: isMonitored ? [SilentMonitor()] : [])
    let reader = Reader { _ = (root.sheet, root.route(\.sheet)) }
    root.edit { $0.sheet = .owner(busyScreen()) }
    #expect(reader.woke())
    let views = root.child(\.sheet, case: Owner.Route.owner).map {
      attachViews(to: census.count($0, as: "screen"))
    }
    await nextTurn()
    #expect(census.living.count > 200)
    if byGesture { root.dismiss(\.sheet) } else { root.edit { $0.sheet = nil } }
    await census.waitForCanaries()
    #expect(census.living == [])
    withExtendedLifetime((root, views, reader)) {}
  }

  @Test(arguments: [false, true])
  func nothingIsLeftAfterARootIsReleased(offTheMainActor: Bool) async {
    let (handOver, hand) = AsyncStream<Store<Owner>>.makeStream()
    var root: Store<Owner>? = census.count(
      Store(busyScreen(), monitors: [census.canary("monitor")]) {
        $0[CanaryKey.self] = census.canary("service")
      }, as: "root")
    let views = root.map { attachViews(to: $0) }
    await nextTurn()
    #expect(census.living.count > 200)
    if offTheMainActor { _ = root.map { hand.yield($0) } }
    root = nil
    hand.finish()
    await Task.detached { for await _ in handOver {} }.value
    await census.waitForCanaries()
    #expect(census.living == [])
    withExtendedLifetime(views) {}
  }

  @Test func aLivingStoreKeepsNothingOfFinishedWork() async {
    let store = Store(Owner())
    store.edit { $0.rows = [busyProbe(id: 1), Probe(id: 2)] }
    store.edit { $0.rows.remove(id: 1) }
    for policy in [EffectPolicy.restart, .skip, .queue] {
      await store.launch(id: "a", policy: policy) { [canary = census.canary("effect")] _ in
        canary.touch()
      }.finish()
    }
    _ = store.subscribe(\.count) { [canary = census.canary("subscriber")] _ in canary.touch() }
    _ = store.onOutput { [canary = census.canary("listener")] _ in canary.touch() }
    _ = observe { [canary = census.canary("observer")] in _ = (store.count, canary) }
    await census.waitForCanaries()
    #expect(census.living == [])
    #expect(!store.hasStopped)
  }

  @Test func idsOfRowsThatWereOnceTrackedDoNotPileUp() {
    let store = Store(CanaryList())
    let late = CanaryList.Row(id: census.canary("late"))
    let reader = Reader { _ = store.child(\.rows, id: late.id) }
    for _ in 0..<200 {
      let row = CanaryList.Row(id: census.canary("id"))
      store.send([row])
      let token = observe { _ = store.child(\.rows, id: row.id) }
      store.send([])
      token.cancel()
    }
    #expect(census.living.count < 10)
    store.send([late])
    #expect(reader.woke())
  }

  @Test func idsOfThrottlesWhoseIntervalIsOverDoNotPileUp() async {
    let store = Store(Owner())
    let runs = Log<String>()
    let slow = EffectPolicy.throttle(.seconds(1_000_000))
    await store.launch(id: "slow", policy: slow) { _ in runs.add("first") }.finish()
    for _ in 0..<200 {
      await store.launch(id: census.canary("id"), policy: .throttle(.zero)) { _ in }.finish()
    }
    #expect(census.living.count < 10)
    store.launch(id: "slow", policy: slow) { _ in runs.add("too soon") }
    await nextTurn()
    #expect(runs.entries == ["first"])
  }

  @Test func aTokenReleasedOffTheMainActorEndsItsSubscription() async {
    let heard = Log<Int>()
    let (tokens, hand) = AsyncStream<SubscriptionToken>.makeStream()
    hand.yield(
      session.subscribe(\.count) { [canary = census.canary("subscriber")] in
        canary.touch()
        heard.add($0)
      })
    hand.finish()
    await Task.detached { for await _ in tokens {} }.value
    await census.waitForCanaries()
    session.edit { $0.count = 1 }
    #expect(heard.entries == [0])
  }
}
