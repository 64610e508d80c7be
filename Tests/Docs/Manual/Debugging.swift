import Foundation
import Runnel
import RunnelDebug
import Testing

// snippet: secret
struct Unlock: Feature, Codable {
  var name = ""
  @Secret var password = ""

  enum Action {
    case named(String)
    case typed(String)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .named(let text): name = text
    case .typed(let text): password = text  // logged as `.typed(<secret>)`
    }
  }
}
// end snippet

@MainActor
struct DebuggingTests {
  @Test func log() {
    var lines: [String] = []
    func log(_ text: String) { lines.append(text) }
    // snippet: log
    let everything = LogMonitor()
    let actions = LogMonitor(where: { $0.effect == nil }, write: log)
    let store = Store(Unlock(), monitors: [everything, actions])
    // end snippet
    store.send(.typed("hush"))
    #expect(lines[1].hasSuffix(": .typed(<secret>)\n  password: <secret> → <secret>"))
  }

  @Test func travelAndRecordings() throws {
    let path = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path
    defer { try? FileManager.default.removeItem(atPath: path) }
    // snippet: travel
    let recorder = Recorder(limit: 1000)
    let store = Store(Unlock(), monitors: [recorder])
    store.send(.named("Aoi"))
    store.send(.named("Ren"))

    recorder.stepBack()
    #expect(store.name == "Aoi")
    recorder.resume()
    #expect(store.name == "Ren")
    // end snippet

    // snippet: open-recording
    try recorder.write(toFile: path)

    let recording = try Recording(contentsOfFile: path)
    let reopened = Store(try recording.state(of: Unlock.self, afterStep: 1))
    // end snippet
    #expect(reopened.name == "Aoi")
  }
}
