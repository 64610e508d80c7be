import Runnel
import RunnelPersistence
import Testing

// snippet: saved-feature
struct Shopping: Feature, Codable {
  struct Item: Equatable, Codable {
    var name = ""
    var quantity = 1
  }

  var items: [Item] = []
  @Unsaved var isSyncing = false

  enum Action { case add(String) }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .add(let name): items.append(Item(name: name))
    }
  }
}
// end snippet

// snippet: saved-migrations
extension Shopping: Migratable {
  static var migrations: [Migration] {
    [
      { state in state.renameKey("list", to: "items") },  // 1 to 2
      { state in state["items"].updateEach { $0 = ["name": $0] } },  // 2 to 3
    ]
  }

  static var defaultInstances: [any Encodable] { [Item()] }
}
// end snippet

@MainActor
struct PersistencePage {
  @Test func aStoreComesBack() async {
    let storage = MemoryStorage()
    // snippet: saved-store
    let store = Store(Shopping(), savedIn: storage)  // such as .file(path)
    // end snippet
    store.send(.add("Tea"))
    await store.saveNow()
    #expect(Store(Shopping(), savedIn: storage).items == [Shopping.Item(name: "Tea")])
  }

  @Test func signingOutErases() async throws {
    let storage = MemoryStorage()
    var store = Store(Shopping(), savedIn: storage)
    store.send(.add("Tea"))
    await store.saveNow()
    // snippet: saved-sign-out
    try await store.eraseSavedState()
    store = Store(Shopping(), savedIn: storage)
    // end snippet
    #expect(store.items.isEmpty && storage.read() == nil)
  }

  @Test func anOldSnapshotIsMigrated() {
    let storage = MemoryStorage(Array(#"{"format":1,"state":{"list":["Tea"]},"version":1}"#.utf8))
    let store = Store(Shopping(), savedIn: storage, onProblem: { Issue.record($0) })
    #expect(store.items == [Shopping.Item(name: "Tea", quantity: 1)])
  }
}
