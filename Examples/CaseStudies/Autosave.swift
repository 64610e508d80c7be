// How do I save as the user types, and lose nothing when the screen closes?
//
// Start the save on every edit, with `.queue(after:)`. Each edit replaces the save that is still in its
// pause, so a burst of typing is saved once. The pause ends early when the screen closes or the app
// goes to the background, and a save that has begun always finishes. If the note is opened again, its
// new saves wait for the old ones. So closing needs no code of its own.

import Runnel
import RunnelTesting
import Testing

struct NoteEditor: UniqueFeature {
  var identity = Identity()
  var text = ""
  var savedText = ""

  var isSaved: Bool { text == savedText }

  enum Action { case typed(String) }
  enum Output { case couldNotSave }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let newText):
      text = newText
      context.run(id: "save", policy: .queue(after: .seconds(2))) { [text] store in
        try await store.services[NoteAPI.self].save(text)
        store.update { $0.savedText = text }
      } catch: { [text] _, store in
        // The screen may have gone by now. Then only the services are left to keep the text.
        store.services[NoteAPI.self].keepUnsaved(text)
        store.emit(.couldNotSave)
      }
    }
  }
}

struct NoteList: Feature {
  var editor: NoteEditor?

  enum Action { case noteTapped }

  static var children: Children<Self> { Child(\.editor) }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .noteTapped: editor = NoteEditor()
    }
  }
}

struct NoteAPI: ServiceKey {
  var save: @MainActor (String) async throws -> Void
  var keepUnsaved: @MainActor (String) -> Void

  // An app calls its server here, and keeps what failed on the device.
  static let live = NoteAPI(save: { _ in }, keepUnsaved: { _ in })
}

// MARK: Tests

@MainActor final class AutosaveTests {
  let server = Reply<String, Void>()
  var unsaved: [String] = []

  /// Returns a store whose editor has had two keystrokes, a second apart.
  func typing() async -> TestStore<NoteList> {
    let test = TestStore(NoteList(editor: NoteEditor())) {
      $0[NoteAPI.self] = NoteAPI(
        save: { try await self.server($0) }, keepUnsaved: { self.unsaved.append($0) })
    }
    await test.child(\.editor).send(.typed("H")) { $0.text = "H" }
    await test.advance(by: .seconds(1))
    await test.child(\.editor).send(.typed("Hi")) { $0.text = "Hi" }
    #expect(server.pending.isEmpty)
    return test
  }

  @Test func aBurstOfTypingIsSavedOnce() async {
    let test = await typing()
    await test.advance(by: .seconds(2))
    #expect(server.pending == ["Hi"])
    await server.answer("Hi", with: ())
    await test.child(\.editor).expectUpdate { $0.savedText = "Hi" }
    await test.finish()
  }

  @Test func goingToTheBackgroundSavesAtOnce() async {
    let test = await typing()
    await test.finishWrites()
    await server.answer("Hi", with: ())
    await test.child(\.editor).expectUpdate { $0.savedText = "Hi" }
    await test.finish()
  }

  @Test func aSwipeSavesAtOnceAndAFailureStillKeepsTheText() async {
    let test = await typing()
    await test.dismiss(\.editor) { $0.editor = nil }
    await server.fail("Hi")
    #expect(unsaved == ["Hi"])
    await test.finish()
  }

  @Test func aReopenedNoteSavesAfterTheClosedOne() async {
    let test = await typing()
    await test.dismiss(\.editor) { $0.editor = nil }
    await test.send(.noteTapped) { $0.editor = NoteEditor() }
    await test.child(\.editor).send(.typed("Hello")) { $0.text = "Hello" }
    await test.advance(by: .seconds(2))
    #expect(server.pending == ["Hi"])
    await server.answer("Hi", with: ())
    await server.answer("Hello", with: ())
    await test.child(\.editor).expectUpdate { $0.savedText = "Hello" }
    await test.finish()
  }
}
