import Runnel
import RunnelResources

/// The state that belongs to the full-screen view and not to the app.
struct Window: Feature {
  var size: Console.Size
  /// The selected entry of each screen, by its route. The first screen has no route.
  var selections: [RouteID?: Int] = [:]
  var toast: LocalizedText?
  var showsHelp = false

  enum Action {
    case resized(Console.Size)
    case selected(Int, on: RouteID?)
    case toast(LocalizedText)
    case showHelp(Bool)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .resized(let size):
      self.size = size
    case .selected(let index, let route):
      selections[route] = index
    case .toast(let text):
      toast = text
      context.run(id: "toast") { store in
        try await store.sleep(for: .seconds(3))
        store.update { $0.toast = nil }
      }
    case .showHelp(let shows):
      showsHelp = shows
    }
  }
}
