// How do I give several features the same behaviour, as a higher-order reducer would?
//
// Write a function that takes a context, and call it from each feature's `start`. It watches a value
// with `onChange`, so it hears of every change, whether an action, an effect or a parent made it. Work
// that needs no action goes in the form that takes the services, and tests have nothing more to receive.

import Runnel
import RunnelTesting
import Testing

extension FeatureContextProtocol {
  /// Plays a sound whenever a score rises or falls.
  func playSounds(for score: KeyPath<F, Int>) {
    onChange(of: score) { old, new, services in
      await services[Sounds.self].play(new > old ? "ding" : "buzz")
    }
  }
}

struct WordGame: Feature {
  var word = ""
  var longest = ""

  var score: Int { word.count }

  enum Action: Equatable {
    case typed(String)
    case wordAbandoned(String)
  }

  mutating func start(_ context: Context) {
    context.playSounds(for: \.score)
    context.onChange(of: \.word) { old, new in new.isEmpty ? .wordAbandoned(old) : nil }
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let text): word = text
    case .wordAbandoned(let old): if old.count > longest.count { longest = old }
    }
  }
}

struct DiceGame: Feature {
  var total = 0

  mutating func start(_ context: Context) { context.playSounds(for: \.total) }
  mutating func update(_ roll: Int, _ context: Context) { total = roll == 1 ? 0 : total + roll }
}

struct Sounds: ServiceKey {
  var play: @MainActor (_ name: String) async -> Void

  static let live = Sounds { _ in }  // An app plays the file here.
}

// MARK: Tests

@MainActor final class ReactionsTests {
  var played: [String] = []

  func start<Game: Feature>(_ game: Game) -> TestStore<Game> {
    TestStore(game) { $0[Sounds.self] = Sounds { self.played.append($0) } }
  }

  @Test func aSoundNeedsNoAction() async {
    let test = start(DiceGame())
    await test.send(4) { $0.total = 4 }
    await test.send(1) { $0.total = 0 }
    await test.send(1)
    #expect(played == ["ding", "buzz"])
    await test.finish()
  }

  @Test func anActionCanCarryTheOldValue() async {
    let test = start(WordGame())
    await test.send(.typed("heron")) { $0.word = "heron" }
    await test.send(.typed("")) { $0.word = "" }
    await test.receive(.wordAbandoned("heron")) { $0.longest = "heron" }
    #expect(played == ["ding", "buzz"])
    await test.finish()
  }
}
