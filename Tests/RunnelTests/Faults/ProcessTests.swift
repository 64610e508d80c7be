import Runnel
import Testing

#if os(macOS) || os(Linux)
  /// These end the process, read its output, or would hold up the main actor, so each has its own.
  struct ProcessTests {
    private func expectTrapMessage(in result: ExitTest.Result?, naming feature: String) {
      let text = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
      #expect(
        text.contains(
          "Runnel: \(feature) read its own store from inside `update` or `start`, where its state is "
            + "half made. Read the feature's own properties"))
    }

    @Test func readingAStoreInItsOwnUpdateTraps() async {
      let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
        await MainActor.run {
          let store = Store(Probe())
          store.edit { $0.count = store.count }
        }
      }
      expectTrapMessage(in: result, naming: "Probe")
    }

    @Test func aFaultIsLoggedInDebugBuildsAndTheAppGoesOn() async {
      let result = await #expect(processExitsWith: .success, observing: [\.standardOutputContent]) {
        await MainActor.run {
          let store = Store(Owner())
          store.child(\.fixed).stop()
          store.stop()
        }
      }
      let text = String(decoding: result?.standardOutputContent ?? [], as: UTF8.self)
      #if DEBUG
        #expect(text.contains("Runnel: Fault in Probe (Owner.fixed) at \(#fileID):"))
      #else
        #expect(!text.contains("Fault"))
      #endif
    }

    @Test func aRunawayLoopIsCutOffWithAFault() async {
      await #expect(processExitsWith: .success) {
        await runAway()
      }
    }
  }

  private struct Looper: Feature {
    var count = 0

    mutating func update(_ next: @MainActor (Int) -> Void, _ context: Context) {
      count += 1
      next(count)
    }
  }

  @MainActor
  private func runAway() {
    let spy = SpyMonitor()
    // Only the end of the loop is monitored, since recording a million steps is slow.
    let (head, tail) = (Store(Looper()), Store(Looper(), monitors: [spy]))
    let line: UInt = #line + 2
    @MainActor func next(after count: Int) {
      (count > 999_990 ? tail : head).send { next(after: count > 999_990 ? count : $0) }
    }
    next(after: 0)
    #expect((1_000_000...1_000_001).contains(head.count + tail.count))
    #expect(spy.faults.map(\.site.line) == [line])
    #expect(
      spy.faults.map { "\($0.feature): \($0.cause) \($0.fix)" } == [
        "Looper: More than 1,000,000 steps ran without a pause, so the queued actions were "
          + "dropped. Look for a subscriber or an output whose action causes it again."
      ])
    let before = tail.count
    tail.send { _ in }
    #expect(tail.count == before + 1)
  }
#endif
