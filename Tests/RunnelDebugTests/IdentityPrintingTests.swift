import Foundation
import Runnel
import RunnelDebug
import RunnelPersistence
import Testing

private struct Letter: UniqueFeature, Codable {
  var identity = Identity()
  var text = ""

  mutating func update(_ text: String, _ context: Context) { self.text = text }
}

private struct Tray: Feature, Codable {
  var letter: Letter?

  static var children: Children<Self> { Child(\.letter) }

  mutating func update(_ letter: Letter, _ context: Context) { self.letter = letter }
}

@MainActor
struct IdentityPrintingTests {
  @Test func aLogDoesNotShowAnIdentity() {
    var log = ""
    let store = Store(Tray(), monitors: [LogMonitor { log += $0 }])
    store.send(Letter(text: "first"))
    store.send(Letter(text: "second"))
    #expect(log.contains("second"))
    #expect(!log.contains("identity"))
    #expect(!log.contains("Identity()"))
  }

  @Test func anIdentityIsNotEncoded() throws {
    let json = try JSONEncoder().encode(Letter(text: "a"))
    #expect(String(decoding: json, as: UTF8.self) == #"{"text":"a"}"#)
  }

  @Test func aSnapshotFromBeforeAFeatureWasUniqueOpensWithNoProblem() {
    let old = #"{"format":1,"state":{"letter":{"text":"a"}},"version":1}"#
    let store = Store(
      Tray(), savedIn: MemoryStorage(Array(old.utf8)), onProblem: { Issue.record($0) })
    #expect(store.letter?.text == "a")
  }
}
