import Runnel
import RunnelPersistence

/// An app with rows, a sheet and a stack. The fixtures are its snapshots, so its shape must not change.
struct Board: Feature, Codable {
  enum Route: Equatable, Codable {
    case card(Card)
    case about
  }

  var title = "Untitled"
  var cards: IdentifiedList<Card> = []
  var sheet: Card?
  var path: RouteStack<Route> = []
  var hint: String? = "Add a card"

  enum Action { case edit((inout Board) -> Void) }

  static var children: Children<Self> {
    Child(\.cards)
    Child(\.sheet)
    Child(\.path, case: Route.card)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .edit(let edit): edit(&self)
    }
  }

  /// Something in every place, as it is once started.
  static var busy: Board {
    Board(
      title: "Trip \"2\" ✈️\n",
      cards: [Card(id: 1, text: "Pack"), Card(id: .max, weight: -.infinity)],
      sheet: Card(id: 3, weight: 0.1), path: [.about, .card(Card(id: 4, text: "Go"))], hint: nil)
  }
}

struct Card: Feature, nonisolated Identifiable, Codable {
  nonisolated let id: Int
  var text = ""
  var weight = 1.0
  var hasStarted = false

  private enum CodingKeys: CodingKey { case id, text, weight }

  enum Action { case type(String) }

  mutating func start(_ context: Context) {
    hasStarted = true
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .type(let text): self.text = text
    }
  }
}

extension Store<Board> {
  func rename(_ title: String) {
    send(.edit { $0.title = title })
  }
}

/// A board as a running store shows it.
func started(_ board: Board) -> Board { Store(board).currentState }
