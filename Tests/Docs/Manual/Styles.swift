import Runnel
import RunnelStyles
import RunnelTesting
import Testing

// snippet: reactor
struct Suggestions: Reactor {
  var query = ""
  var words: [String] = []

  enum Action { case typed(String) }
  enum Mutation: Equatable {
    case setQuery(String)
    case setWords([String])
  }

  func mutate(_ action: Action, _ context: ReactorContext<Self>) {
    switch action {
    case .typed(let text):
      context.apply(.setQuery(text))
      context.run(id: "search", policy: .debounce(.milliseconds(300))) { store in
        store.apply(.setWords(try await store.services.api.search(text)))
      } catch: { _, store in
        store.apply(.setWords([]))
      }
    }
  }

  mutating func reduce(_ mutation: Mutation) {
    switch mutation {
    case .setQuery(let text): query = text
    case .setWords(let found): words = found
    }
  }
}
// end snippet

// snippet: view-model
struct SearchBarState: Equatable {
  var text = ""
  var summary = ""
}

typealias SearchBarModel = ViewModel<SearchBarState, String, String>

@MainActor
func searchBarModel(for store: Store<Search>) -> SearchBarModel {
  SearchBarModel(
    store,
    state: { SearchBarState(text: $0.query, summary: "\($0.results.count) found") },
    input: { .typed($0) },
    output: { _ in "The search failed." })
}
// end snippet

// snippet: binder
@MainActor
final class SearchBar {
  var label = ""
  var toast = ""

  lazy var binder = StoreBinder<SearchBarModel> { [unowned self] model in
    [
      model.subscribe(\.summary) { self.label = $0 },
      model.onOutput { self.toast = $0 },
    ]
  }

  func willAppear() { binder.resume() }
  func didDisappear() { binder.pause() }
}
// end snippet

struct Gallery: Feature {
  var filter = ""
  var isOnline = true

  enum Action {
    case connectionChanged(Bool)
    case reload
  }

  // snippet: sources
  mutating func start(_ context: Context) {
    context.feed(context.services.connection) { .connectionChanged($0) }
    context.onChange(of: \.filter) { _ in .reload }
  }
  // end snippet

  mutating func update(_ action: Action, _ context: Context) {
    if case .connectionChanged(let isOnline) = action { self.isOnline = isOnline }
  }
}

extension Services {
  var connection: AsyncStream<Bool> { AsyncStream { $0.yield(false) } }
}

@MainActor
struct StylesTests {
  @Test func aReactorsMutationsAreAssertedByName() async {
    let test = TestStore(Suggestions()) { $0.api = Animals() }
    await test.send(.typed("b")) { $0.query = "b" }
    test.expectMutations([.setQuery("b")])  // optional
    await test.advance(by: .milliseconds(300))
    await test.receive(mutation: .setWords(["bee"])) { $0.words = ["bee"] }
    await test.finish()
  }

  @Test func aViewCatchesUpWhenItAppears() async {
    let bar = SearchBar()
    bar.binder.store = searchBarModel(for: Store(Search()))
    bar.didDisappear()
    await bar.binder.store?.send("a").finish()
    #expect(bar.label == "0 found")
    bar.willAppear()
    #expect(bar.label == "2 found")
  }

  @Test func aFeedStartsWithItsFeature() async {
    await TestStore(Gallery(), exhaustive: false).wait { !$0.isOnline }
  }
}
