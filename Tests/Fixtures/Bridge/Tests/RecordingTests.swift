import BridgeFixture
import Foundation
import Runnel
import RunnelDebug
import Testing

/// The Kotlin tests compare their recording with the same file. The feature's conformances belong to
/// the main actor.
@MainActor
@Test func aSwiftHostWritesTheLinesThatAKotlinHostDoes() throws {
  let recorder = Recorder()
  Store(Journal(), monitors: [recorder]).send(.write("día 1"))

  let file = URL(filePath: #filePath).appending(path: "../../journal.jsonl").standardized
  let text = String(decoding: recorder.export(), as: UTF8.self)
  #expect(
    try text.replacing(/"time":\d+/, with: #""time":0"#)
      == String(contentsOf: file, encoding: .utf8))
  #expect(
    try Recording(contentsOfFile: file.path).state(of: Journal.self, afterStep: 1).lines == [
      "día 1"
    ])
}
