import Runnel
import Testing

/// Darwin's `deinit`, which isn't isolated.
@MainActor struct ReleaseTests {
  @Test func storeReleasedOnTheMainActorStopsAtOnce() {
    var stops = 0
    _ = Store(Tally()) { $0[Tally.OnStop.self] = { stops += 1 } }
    #expect(stops == 1)
  }

  @Test func storeReleasedElsewhereStopsOnTheMainActor() async {
    final class Holder: @unchecked Sendable { var store: Store<Tally>? }
    let (stops, continuation) = AsyncStream<Void>.makeStream()
    let holder = Holder()
    holder.store = Store(Tally()) {
      $0[Tally.OnStop.self] = {
        MainActor.preconditionIsolated()
        continuation.yield()
        continuation.finish()
      }
    }
    await Task.detached { holder.store = nil }.value
    var count = 0
    for await _ in stops { count += 1 }
    #expect(count == 1)
  }
}
