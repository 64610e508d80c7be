import Foundation
import Runnel
import RunnelDebug
import Testing

@MainActor
struct UnsavedTests {
  struct Cursor: Equatable { var line = 7 }

  struct Editor: Feature, Codable {
    var title = ""
    @Unsaved var query = ""
    @Unsaved var cursor = Cursor()
    @Unsaved var selection: Cursor?
    @Secret var password: String?
    @SavedSecret var token: String?

    enum Action: FormAction {
      case edit(FieldEdit<Editor>)
      case down
    }

    mutating func update(_ action: Action, _ context: Context) {
      switch action {
      case .edit(let edit): edit.apply(to: &self)
      case .down: cursor.line += 1
      }
    }
  }

  @Test func aLogShowsAnUnsavedPropertyAsAPlainOne() {
    var log: [Substring] = []
    let store = Store(Editor(), monitors: [LogMonitor { log += $0.split(separator: "\n") }])
    store.send(.edit(.set(\.query, to: "cats")))
    store.send(.down)
    store.send(.edit(.set(\.token, to: "hush")))
    #expect(log.contains { $0.hasSuffix(#".edit(.set(\.query, to: "cats"))"#) })
    #expect(log.contains(#"  query: "" → "cats""#) && log.contains("  cursor.line: 7 → 8"))
    #expect(log.contains { $0.hasSuffix(#".edit(.set(\.token, to: <secret>))"#) })
    #expect(log.contains("  token: <secret> → <secret>"))
  }

  @Test func aRecordingHasUnsavedValuesAndDefaultsForThoseThatArentCodable() throws {
    let recorder = Recorder()
    let store = Store(Editor(), monitors: [recorder])
    store.send(.edit(.set(\.query, to: "cats")))
    store.send(.down)

    let opened = try Recording(bytes: recorder.export()).state(of: Editor.self, afterStep: 2)

    #expect(opened.query == "cats" && opened.cursor == Cursor() && opened.selection == nil)
    // These are what a generated test is made of.
    #expect(recorder.text.contains("$0.cursor.line = 8") && !recorder.text.contains("<#"))
  }

  struct Reply: Codable, Equatable {
    @Unsaved var count = 0
    @Unsaved var selection: Cursor?
    @Secret var password: String?
    @SavedSecret var token: String?
  }

  @Test func otherCodersKeepValuesAndForgiveAMissingOptional() throws {
    let reply = Reply(count: 2, password: "a", token: "b")
    #expect(try JSONDecoder().decode(Reply.self, from: JSONEncoder().encode(reply)) == reply)
    #expect(try JSONDecoder().decode(Reply.self, from: Data(#"{"count":0}"#.utf8)) == Reply())
    #expect(throws: DecodingError.self) {
      try JSONDecoder().decode(Reply.self, from: Data(#"{"count":0,"token":1}"#.utf8))
    }
  }
}
