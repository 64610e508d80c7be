import Runnel
import Testing

// snippet: service
protocol SearchAPI: Sendable {
  func search(_ query: String) async throws -> [String]
}

enum SearchAPIKey: ServiceKey {
  static var live: any SearchAPI { Animals() }
}

extension Services {
  var api: any SearchAPI {
    get { self[SearchAPIKey.self] }
    set { self[SearchAPIKey.self] = newValue }
  }
}
// end snippet

struct Animals: SearchAPI {
  func search(_ query: String) -> [String] {
    ["ant", "ape", "bee"].filter { $0.hasPrefix(query) }
  }
}

struct Unreachable: SearchAPI, Error {
  func search(_ query: String) throws -> [String] { throw self }
}

// snippet: search
struct Search: Feature {
  var query = ""
  var results: [String] = []

  enum Action { case typed(String) }
  enum Output { case failed }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let text):
      query = text
      context.run(id: "search") { store in  // cancels the search before it
        let found = try await store.services.api.search(text)
        store.update { $0.results = found }
      } catch: { _, store in
        store.emit(.failed)
      }
    }
  }
}
// end snippet

@MainActor
struct GettingStartedTests {
  @Test func aStoreRunsAFeature() async {
    // snippet: store
    let store = Store(Search())
    await store.send(.typed("a")).finish()
    #expect(store.results == ["ant", "ape"])
    // end snippet
  }

  @Test func viewsHearValuesAndOutputs() async {
    var (title, counts, alerts) = ("", [Int](), 0)
    // snippet: set-service
    let store = Store(Search()) { $0.api = Unreachable() }
    // end snippet

    // snippet: listening
    let tokens = [
      observe { title = "Results for \(store.query)" },
      store.subscribe(\.results.count) { counts.append($0) },
      store.onOutput { _ in alerts += 1 },
    ]
    // end snippet
    await store.send(.typed("a")).finish()
    #expect(title == "Results for a" && counts == [0] && alerts == 1)
    for token in tokens { token.cancel() }
  }

  @Test func aMonitorSeesEachStep() {
    // snippet: monitor
    final class Trail: Monitor {
      var lines: [String] = []

      func didStep(_ step: Step) { lines.append("\(step.feature.path): \(step.cause)") }
      func didFault(_ fault: Fault) { lines.append(fault.description) }
    }

    let trail = Trail()
    let store = Store(Search(), monitors: [trail])
    // end snippet
    store.stop()
    #expect(trail.lines == ["Search: start", "Search: stop"])
  }
}
