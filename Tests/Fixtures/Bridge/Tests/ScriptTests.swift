import BridgeFixture
import Foundation
import Runnel
import RunnelResources
import Testing

/// The Kotlin tests run the same script, against the same expected lines.
@MainActor
struct ScriptTests {
  private let store = Store(Table())

  @Test func theScriptGivesItsStatesAndOutputs() throws {
    let file = URL(filePath: #filePath).appending(path: "../../script.txt").standardized
    let script = try String(contentsOf: file, encoding: .utf8)
    var removed: [String] = []
    let token = store.onOutput { if case .removed(let id) = $0 { removed.append("\(id)") } }
    defer { token.cancel() }

    let lines = script.split(separator: "\n").map { $0.components(separatedBy: " | ") }
    try #require(lines.count > 10)
    for line in lines {
      let words = line[0].split(separator: " ")
      perform(words[0], words.compactMap { Int($0) })
      #expect(describe(store.currentState, outputs: removed) == line[1], "\(line[0])")
    }
  }

  private func perform(_ verb: Substring, _ numbers: [Int]) {
    switch verb {
    case "load": store.send(.load(count: numbers[0]))
    case "add": store.send(.add(numbers[0], toRow: numbers[1]))
    case "row-add": store.child(\.rows, id: numbers[1])?.send(.add(numbers[0]))
    case "row-reset": store.child(\.rows, id: numbers[0])?.send(.reset)
    case "insert": store.send(.insert(id: numbers[0], at: numbers[1]))
    case "remove": store.send(.remove(id: numbers[0]))
    case "move": store.send(.move(from: numbers[0], to: numbers[1]))
    case "sort": store.send(.sortByCount)
    case "edit": store.send(.edit)
    case "age": store.child(\.editor)?.send(.edit(.set(\.age, to: numbers[0])))
    case "done": store.child(\.editor)?.send(.done)
    case "push": store.send(.push(.row(Row(id: numbers[0]))))
    case "push-plain": store.send(.push(.plain))
    case "screen-add":
      store.child(\.path, id: store.path.ids[numbers[1]], case: Table.Route.row)?.send(
        .add(numbers[0]))
    case "back": store.pop(\.path, from: store.path.ids[store.path.count - 1])
    case "ask": store.send(.ask)
    case "choose": store.dismiss(\.alert, sending: store.alert?.buttons[numbers[0]].action)
    default: Issue.record("The verb \(verb) is unknown.")
    }
  }

  private func describe(_ table: Table, outputs: [String]) -> String {
    let path = table.path.map {
      if case .row(let row) = $0 { "\(row.id):\(row.count)" } else { "plain" }
    }
    let parts: [[String]] = [
      ["rows"] + table.rows.map { "\($0.id):\($0.count)" },
      ["editor", table.editor.map { "\($0.age)" } ?? "none"],
      ["alert", table.alert?.title.words ?? "none"],
      ["path"] + path, ["outputs"] + outputs,
    ]
    return parts.map { $0.joined(separator: " ") }.joined(separator: "; ")
  }
}

extension LocalizedText {
  fileprivate var words: String? { if case .verbatim(let words) = content { words } else { nil } }
}
