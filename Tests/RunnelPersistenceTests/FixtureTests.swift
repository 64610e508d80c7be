import Foundation
import RunnelPersistence
import Testing

/// Every later release must open these files. Add new ones, and never rewrite them.
struct FixtureTests {
  func fixture(_ name: String) -> [UInt8]? {
    contents(
      of: URL(filePath: #filePath).deletingLastPathComponent().path + "/Fixtures/\(name).json")
  }

  @Test(arguments: ["format-1", "format-1-edited"])
  func aSnapshotOfFormatOneOpens(name: String) {
    let app = Launcher(MemoryStorage(fixture(name)))
    #expect(app.launch().currentState == started(.busy))
    #expect(app.problems.isEmpty)
  }

  @Test func thisReleaseWritesFormatOne() throws {
    #expect(try snapshot(of: .busy) == fixture("format-1"))
  }
}
