import LikesLogic
import Runnel
import RunnelDebug
import Testing

@testable import LikesTerminal

@MainActor
struct DebuggingTests {
  let recorder = Recorder()

  func output(_ input: String...) async -> [String] {
    var lines = input[...]
    var output: [String] = []
    let store = Options().makeStore(monitors: [recorder]) { _ in }
    await LineMode(store: store, options: Options(), recorder: recorder) { output.append($0) }
      .run { lines.popFirst() }
    return output
  }

  @Test func theScreensFollowTimeTravel() async throws {
    let screens = await output("settings", "back", "earlier", "more", "earlier", "later", "live")
    try #require(screens.count == 11)
    let (history, settings) = (screens[0], screens[1])
    #expect(
      screens[3].hasPrefix("~ Step ") && screens[5] == "? This is the past. Type 'live' first.\n\n")
    #expect(
      [screens[4], screens[7], screens[9], screens[10]] == [settings, history, settings, history])
  }

  @Test func aRecordingOpensAtTheScreenThatTheTesterSaw() async throws {
    let screens = await output("more", "open 12")
    let step = try #require(
      recorder.events.compactMap(\.step).lastIndex { $0.feature.type == UserInfo.self })

    let state = try Recording(bytes: recorder.export()).state(of: LikesRoot.self, afterStep: step)

    let screen = Screen(Navigator(Stub(state).store).front, options: Options())
    #expect(
      screen.entries.count > 2
        && screen.entries.joined().allSatisfy { screens[2].contains($0.text) })
  }

  @Test func aBracketIsTextInAFieldUntilTravelHasBegun() {
    #expect(Travel(.character("["), isTravelling: false, isTyping: false) == .earlier)
    #expect(Travel(.character("["), isTravelling: false, isTyping: true) == nil)
    #expect(Travel(.character("["), isTravelling: true, isTyping: true) == .earlier)
    #expect(Travel(.escape, isTravelling: true, isTyping: true) == .live)
    #expect(Travel(.escape, isTravelling: false, isTyping: false) == nil)
  }

  @Test func theFlagsMakeMonitorsAndRefuseToShareAFile() throws {
    #expect(try Options(parsing: ["--log"]).makeMonitors(notices: Notices()).first is LogMonitor)
    #expect(throws: RecordingError.self) {
      try Options(parsing: ["--record", "/nowhere/r"]).makeMonitors(notices: Notices())
    }
    #expect(throws: InputError.self) { try Options(parsing: ["--record=a", "--state=a"]) }
  }
}
