// How do I add undo and redo?
//
// Register the action that puts an edit back. Undoing sends it, and what it registers in turn is the
// redo. A run of typing is one edit, which a pause or any other edit ends. An edit that changes
// nothing isn't registered, and so doesn't clear the redos.

import Runnel
import RunnelServices
import RunnelTesting
import Testing

struct MemoEditor: Feature {
  var text = ""
  var isPinned = false

  enum Action: Equatable {
    case typed(String)
    case pinTapped
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let new):
      guard new != text else { return }
      context.registerUndo("Typing", .typed(text), merging: "text")
      text = new
      context.run(id: "pause", policy: .debounce(.seconds(1))) { store in
        store.services.undoHistory.endMerging()
      }
    case .pinTapped:
      isPinned.toggle()
      context.registerUndo(isPinned ? "Pin" : "Unpin", .pinTapped)
    }
  }
}

// MARK: Tests

@MainActor struct UndoTests {
  let history = UndoHistory()
  let test: TestStore<MemoEditor>

  init() {
    test = TestStore(MemoEditor(), exhaustive: false) { [history] in $0.undoHistory = history }
  }

  @Test func typingIsUndoneBackToTheLastPause() async {
    await test.send(.typed("M"))
    await test.send(.typed("Milk"))
    await test.advance(by: .seconds(1))
    await test.send(.typed("Milk, tea"))
    history.undo()
    await test.receive(.typed("Milk"))
    history.undo()
    await test.receive(.typed(""))
    history.redo()
    await test.receive(.typed("Milk"))
  }

  @Test func anotherEditEndsARunOfTyping() async {
    await test.send(.typed("Milk"))
    await test.send(.pinTapped)
    await test.send(.typed("Milk, tea"))
    history.undo()
    #expect(test.currentState == MemoEditor(text: "Milk", isPinned: true))
    #expect(history.undoName == "Pin")
  }

  @Test func onlyARealEditAfterAnUndoClearsTheRedos() async {
    await test.send(.typed("Milk"))
    history.undo()
    await test.send(.typed(""))
    #expect(history.canRedo)
    await test.send(.typed("Tea"))
    #expect(!history.canRedo)
  }
}
