import Runnel
import RunnelTesting
import RunnelUI
import Testing

/// What `.task(store, send:)` and `.refreshable(store, send:)` do when SwiftUI cancels them.
@MainActor
struct ViewActionTests {
  private let store = Store(Page(id: 0))

  private func wait(forText text: String) async {
    for await value in store.valueStream(\.text) where value == text { return }
  }

  @Test(.timeLimit(.minutes(15))) func aFeedEndsWithItsView() async {
    let (lines, source) = AsyncStream<String>.makeStream()
    let (ends, end) = AsyncStream<Void>.makeStream()
    source.onTermination = { _ in end.finish() }
    let follow: Page.Action = { $1.feed(lines) { line in { page, _ in page.text = line } } }
    let view = Task { await store.sendUntilCancelled(follow, file: #fileID, line: #line) }
    source.yield("heard")
    await wait(forText: "heard")

    view.cancel()
    for await _ in ends {}
    guard case .terminated = source.yield("late") else {
      Issue.record("The feed is still reading.")
      return
    }
  }

  @Test(.timeLimit(.minutes(15))) func anEffectCanClearItsFlagAsItsViewGoes() async {
    let load: Page.Action = {
      $1.run { store in
        store.update { $0.text = "loading" }
        defer { store.update { $0.text = "idle" } }
        try await store.sleep(for: .seconds(1_000_000))
      }
    }
    let view = Task { await store.sendUntilCancelled(load, file: #fileID, line: #line) }
    await wait(forText: "loading")
    view.cancel()
    await wait(forText: "idle")
    #expect(store.text == "idle")
  }

  @Test func aRefreshThatIsCancelledStillGetsItsAnswer() async {
    let reply = Reply<Void, String>()
    let refresh: Page.Action = {
      $1.run { store in
        let text = try await reply()
        store.update { $0.text = text }
      }
    }
    let view = Task { await store.sendAndFinishRegardless(refresh, file: #fileID, line: #line) }
    view.cancel()
    for _ in 0..<3 { await nextTurn() }
    await reply.answer(with: "fresh")
    await view.value
    #expect(store.text == "fresh")
  }
}
