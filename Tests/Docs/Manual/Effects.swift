import Runnel
import Testing

actor Notebook: ServiceKey {
  static let live = Notebook()

  private(set) var pages: [String] = []

  func save(_ text: String) { pages.append(text) }
}

extension Services {
  var notebook: Notebook {
    get { self[Notebook.self] }
    set { self[Notebook.self] = newValue }
  }
}

// snippet: editor
struct Editor: UniqueFeature {
  var identity = Identity()
  var text = ""
  var savedText = ""

  enum Action {
    case typed(String)
    case closeTapped
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let newText):
      text = newText
      context.run(id: "save", policy: .queue) { [text] store in
        await store.services.notebook.save(text)
        store.update { $0.savedText = text }
      }
    case .closeTapped:
      context.dismiss()
    }
  }
}
// end snippet

@MainActor
struct EffectsTests {
  @Test func savesKeepTheirOrderAndOutliveTheScreen() async {
    let notebook = Notebook()
    let store = Store(Editor()) { $0.notebook = notebook }
    store.onDismiss { store.stop() }

    store.send(.typed("a"))
    await store.send(.typed("ab")).finish()
    #expect(store.savedText == "ab")

    store.send(.typed("abc"))
    store.send(.closeTapped)
    await store.finishWrites()
    #expect(store.hasStopped)
    #expect(await notebook.pages == ["a", "ab", "abc"])
  }
}
