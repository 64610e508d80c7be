// Other platforms have no `Process`.
#if os(macOS) || os(Linux)
  import Foundation
  import Testing

  /// They block a thread while they wait for the app, so they take turns.
  @Suite(.serialized, .timeLimit(.minutes(5)))
  final class StateFileTests {
    let folder = URL.temporaryDirectory.appending(path: "likes-\(UUID())")
    var file: URL { folder.appending(path: "state.json") }

    deinit { try? FileManager.default.removeItem(at: folder) }

    @discardableResult
    func run(_ lines: String..., setUp: String = ":") throws -> (screens: [String], status: Int32) {
      let app = try RunningApp(["--state", file.path], setUp: setUp)
      try app.type(lines)
      return try app.end()
    }

    @Test func theStackAndTheSignInComeBack() throws {
      let before = try run("account", "name Kai", "signin", "back", "more", "open 12").screens
      try #require(before.count == 7)
      let after = try run("back")
      #expect(after.screens == [before[6], before[5]])
      #expect(after.screens.last?.hasPrefix("== Like history of Kai ==") == true)
      #expect(after.status == 0)
    }

    @Test func aSignInThatHasAFileOfItsOwnMovesIntoTheState() throws {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      try Data(#"{"format":1,"state":{"path":[]},"version":1}"#.utf8).write(to: file)
      try Data(#"{"format":1,"state":{"userName":"Kai"},"version":1}"#.utf8)
        .write(to: file.appendingPathExtension("session"))
      for _ in 0..<2 {
        #expect(try run().screens.first?.hasPrefix("== Like history of Kai ==") == true)
      }
      let names = try FileManager.default.contentsOfDirectory(atPath: folder.path)
      #expect(names.sorted() == ["state.json", "state.json.session.kept-1"])
    }

    @Test func aScreenThatWasLoadingIsPrintedOnceItHasLoaded() throws {
      let state =
        #"{"history":{"paging":{"phase":{"loaded":{}}}},"path":[{"blockHistory":{"_0":{"rooms":[],"phase":{"loading":{}}}}}]}"#
      let expected = try run("blocks").screens.last
      try Data(#"{"format":1,"state":\#(state),"version":1}"#.utf8).write(to: file)
      let app = try RunningApp(["--state", file.path, "--latency", "20ms"])
      #expect(try app.end().screens == [expected])
    }

    @Test func aDamagedFileIsKeptAndTheUserIsTold() throws {
      try run("settings")
      try Data("{".utf8).write(to: file)
      let message =
        "likes: The saved state wasn't restored: it is cut short at byte 1. It was kept at \(file.path).kept-1."
      #expect(try run().screens.first?.hasPrefix(message + "\n== Like history ==") == true)
    }

    /// A limit on the size of files fails a write part of the way through, as a full disk does.
    @Test func aWriteThatRunsOutOfRoomIsReportedAndLeavesTheLastGoodFile() throws {
      try run("settings")
      let good = try Data(contentsOf: file)
      let (screens, status) = try run("back", setUp: "trap '' XFSZ; ulimit -f 1")
      #expect(screens.last?.hasPrefix("likes: The state wasn't saved: can't write") == true)
      #expect(status == 1)
      #expect(try Data(contentsOf: file) == good)
      #expect(!FileManager.default.fileExists(atPath: file.path + ".saving"))
    }

    /// The app saves each name and then prints it, so it spends its time saving, and a relaunch must
    /// have the last name that was printed or the one after.
    @Test func aWholeStateSurvivesEachKill() throws {
      let history = try run("rename 1", "name 0").screens.first
      let screen = { (number: Int) in "== Rename ==\nName: \(number)\n[save] [back]" }
      var printed = 0
      for _ in 0..<repeats(20, long: 200) {
        let app = try RunningApp(["--state", file.path])
        let first = app.nextScreen()
        let restored = try #require(
          [printed, printed + 1].first { screen($0) == first }, "\(first ?? "")")
        try app.type((1...200).map { "name \(restored + $0)" })
        try #require(app.nextScreen() == screen(restored + 1))
        // This picks the moment. It waits for nothing.
        usleep(.random(in: 0..<10_000))
        let (screens, status) = try app.end(byKilling: true)
        #expect(status == SIGKILL)
        printed = restored + 1 + screens.count
      }
      #expect(try run("back").screens.last == history)
      let names = try FileManager.default.contentsOfDirectory(atPath: folder.path)
      #expect(names.sorted() == ["state.json"])
    }
  }
#endif
