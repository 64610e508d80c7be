import Runnel
import RunnelStyles
import Testing

@MainActor
struct SideBySideTests {
  @Test func olderCodeShowsOneScreenTakesItsResultAndClosesIt() {
    var events: [String] = []
    // snippet: migrating-one-screen
    let store = Store(Rename(text: "Cats"))
    let token = store.onOutput { events.append("saved \($0)") }
    store.onDismiss { events.append("close the screen") }

    store.send(.saveTapped)
    #expect(events == ["saved Cats", "close the screen"])
    // end snippet
    token.cancel()
  }

  @Test func olderCodeReadsEachValueFromAStreamThatEndsWithTheStore() async {
    let store = Store(Rename(text: "a"))
    let stream = store.valueStream(\.text)
    for text in ["b", "b", "c"] { store.send(.typed(text)) }
    store.stop()
    var texts: [String] = []
    for await text in stream { texts.append(text) }
    #expect(texts == ["a", "b", "c"])
  }

  @Test func aWrappedSubscriptionEndsWithItsBinderButIsNotPaused() {
    let stub = Stub(Search())
    let view = SearchView()
    view.binder.store = stub.store
    view.binder.pause()
    view.field.simulate("paused")
    view.binder.store = nil
    view.field.simulate("unbound")
    #expect(stub.actions == [.typed("paused")])
  }
}
