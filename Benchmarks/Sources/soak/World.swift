import LikesLogic

/// The app's server and its clock. Requests and sleeps wait until the soak ends them, in any order.
///
/// Its ids keep rising, so that anything that is kept for each id shows as growth.
@MainActor
final class World {
  private let dice: Dice
  private let tally: Tally
  private var waiting: [CheckedContinuation<Void, Never>] = []
  private var firstID = 0
  private let day = Day(year: 2025, month: 1, day: 1)

  init(dice: Dice, tally: Tally) {
    self.dice = dice
    self.tally = tally
  }

  /// Ends up to `count` waits.
  func answer(_ count: Int = .max) {
    for _ in 0..<min(count, waiting.count) { waiting.remove(at: dice.roll(waiting.count)).resume() }
  }

  private func wait() async {
    await withCheckedContinuation { waiting.append($0) }
  }

  /// It ignores cancellation, so cancelled effects get late answers.
  private func request() async throws {
    await wait()
    guard dice.roll(5) == 0 else { return }
    tally[.failedRequest] += 1
    throw RepositoryError.unreachable
  }

  private func page<Item>(after cursor: Int?, _ item: (Int) -> Item) async throws -> Page<Item> {
    try await request()
    if cursor == nil { firstID += 2 }
    let ids = (cursor ?? firstID)..<(cursor ?? firstID) + 5
    return Page(items: ids.map(item), next: ids.upperBound < firstID + 15 ? ids.upperBound : nil)
  }

  private func makeUser(id: Int) -> User {
    User(id: id, name: "Aoi", surname: "\(id)", birthDate: day, sex: .other, device: "Phone")
  }
}

extension World: Repository {
  func likes(after cursor: Int?) async throws -> Page<Like> {
    try await page(after: cursor) { Like(id: $0, name: "The user who has id \($0)", day: day) }
  }

  func save(_ edit: LikeEdit) async throws {
    try await request()
  }

  func blockedRooms() async throws -> [BlockedRoom] {
    try await page(after: nil) { BlockedRoom(id: $0, name: "Room \($0)", day: day) }.items
  }

  func itemRecords(after cursor: Int?) async throws -> Page<ItemRecord> {
    try await page(after: cursor) { ItemRecord(id: $0, item: "Card", change: 1, day: day) }
  }

  func user(id: User.ID) async throws -> User {
    try await request()
    return makeUser(id: id)
  }

  func users(matching query: String, after cursor: Int?) async throws -> Page<User> {
    try await page(after: cursor, makeUser)
  }
}

extension World: Clock {
  private nonisolated static let origin = ContinuousClock.now

  nonisolated var now: ContinuousClock.Instant { Self.origin }
  nonisolated var minimumResolution: Duration { .zero }

  /// Each answer stands for a second.
  func sleep(until deadline: ContinuousClock.Instant, tolerance: Duration?) async throws {
    for _ in 0...now.duration(to: deadline).components.seconds {
      await wait()
      try Task.checkCancellation()
    }
  }
}
