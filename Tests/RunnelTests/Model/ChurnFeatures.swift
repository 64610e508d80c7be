import Runnel

/// A screen that comes and goes at random, with work in flight.
struct ChurnPage: UniqueFeature, Identifiable, Scripted {
  typealias Action = Script<ChurnPage>
  enum Output { case close }
  indirect enum Route: Equatable { case page(ChurnPage) }

  var identity = Identity()
  var id: Int
  /// A number that each life takes as it starts.
  var life = 0
  var isLoading = false
  var object: Farewell?
  /// Followed copies. The second is always twice the first.
  var value = 0
  var double = 0
  var sheet: Route?
  var rows: IdentifiedList<ChurnPage> = []
  var path: RouteStack<Route> = []

  static var children: Children<Self> {
    Child(\.sheet, case: Route.page) { _ in Script { page, _ in page.sheet = nil } }
    Child(\.rows) { id, _ in Script { page, _ in page.rows.remove(id: id) } }
    Child(\.path, case: Route.page) { id, _ in Script { page, _ in page.path[id: id] = nil } }
  }

  mutating func start(_ context: Context) {
    let (books, tally) = (
      context.services[ChurnBooks.self], context.services[shared: ChurnTally.self]
    )
    (life, isLoading) = (books.beginLife(), false)
    context.follow(tally, \.value, into: \.value)
    context.follow(tally.child(\.part), \.count, into: \.double)
    guard life.isMultiple(of: 3) else { return }
    context.follow(tally, \.value) { value in
      Script { page, _ in
        books.check([page.value, page.double] == [value, value * 2], "an action saw other copies")
      }
    }
  }

  mutating func stop(_ services: Services) {
    services[ChurnBooks.self].endLife(life)
    if life.isMultiple(of: 4) { services[shared: ChurnTally.self].send(()) }
  }
}

struct ChurnTally: SharedFeature {
  var value = 0
  var part = Probe()

  nonisolated init() {}

  static var children: Children<Self> { Child(\.part) }

  mutating func update(_ action: Void, _ context: Context) {
    value += 1
    part.count = value * 2
  }
}

struct ChurnTop: UniqueFeature, Scripted {
  typealias Action = Script<ChurnTop>

  var identity = Identity()
  var tally = ChurnTally()
  var page = ChurnPage(id: 0)
  var farewells = 0

  static var children: Children<Self> {
    Child(shared: \.tally)
    Child(\.page) { _ in Script { top, _ in top.page = ChurnPage(id: 0) } }
  }
}

/// The record of lives and writes, and of what went wrong with them.
@MainActor
final class ChurnBooks: ServiceKey {
  struct Write {
    let place: String
    let life: Int
    let isAutosave: Bool
    var landings = 0
  }

  static var live: ChurnBooks { ChurnBooks() }

  private(set) var living: Set<Int> = []
  private(set) var writes: [Write] = []
  private(set) var problems: [String] = []
  private var lastLife = 0
  private var lastBegun: [String: Int] = [:]

  func check(_ condition: Bool, _ problem: @autoclosure () -> String) {
    if !condition { problems.append(problem()) }
  }

  func beginLife() -> Int {
    lastLife += 1
    living.insert(lastLife)
    return lastLife
  }

  func endLife(_ life: Int) {
    check(living.remove(life) != nil, "life \(life) stopped twice, or without starting")
  }

  func ask(for write: Write) -> Int {
    writes.append(write)
    return writes.count - 1
  }

  func begin(write number: Int) {
    guard let last = lastBegun.updateValue(number, forKey: writes[number].place) else { return }
    check(
      last < number && writes[last].landings > 0, "write \(number) overlapped or followed \(last)")
  }

  func land(write number: Int) {
    check(!Task.isCancelled, "write \(number) was cancelled")
    writes[number].landings += 1
  }

  /// The writes that didn't land once. An autosave may give way to a later one of its life.
  var lostWrites: [Int] {
    writes.indices.filter { number in
      let write = writes[number]
      let isReplaced =
        write.isAutosave
        && writes[(number + 1)...].contains { $0.isAutosave && $0.life == write.life }
      return write.landings != 1 && !(write.landings == 0 && isReplaced)
    }
  }
}

/// A clock whose sleeps end when the test chooses.
struct ChurnClock: Clock {
  let wait: @MainActor () async -> Void

  var now: ContinuousClock.Instant { .now }
  var minimumResolution: Duration { .zero }

  func sleep(until deadline: ContinuousClock.Instant, tolerance: Duration?) async throws {
    await wait()
    try Task.checkCancellation()
  }
}
