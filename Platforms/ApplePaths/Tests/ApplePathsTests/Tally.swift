import Runnel

/// Counts, at once or after a sleep, and calls its service when it stops.
struct Tally: Feature, Codable {
  enum OnStop: ServiceKey {
    static var live: @MainActor () -> Void { {} }
    static var test: @MainActor () -> Void { {} }
  }

  var count = 0

  enum Action: Equatable {
    case add
    case addLater(times: Int)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .add: count += 1
    case .addLater(let times):
      context.run { store in
        for _ in 0..<times {
          try await store.sleep(for: .seconds(1))
          store.send(.add)
        }
      }
    }
  }

  mutating func stop(_ services: Services) { services[OnStop.self]() }
}
