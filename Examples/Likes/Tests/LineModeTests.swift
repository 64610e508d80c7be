import LikesLogic
import Runnel
import Testing

@testable import LikesTerminal

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct LineModeTests {
  /// What the app prints for some input: each screen, toast and message.
  func output(_ input: String..., from repository: any Repository = SampleRepository()) async
    -> [String]
  {
    var lines = input[...]
    var output: [String] = []
    let store = Store.app(repository)
    await LineMode(store: store, options: Options()) { output.append($0) }.run { lines.popFirst() }
    return output
  }

  @Test func eachScreenIsPrintedOnceItHasLoaded() async throws {
    let screens = await output("more", "open 12", "back", "settings")
    try #require(screens.count == 5)
    #expect(screens[0].hasPrefix("== Like history ==\n  1  2025-12-27  Aoi Sample\n"))
    #expect(screens[1].hasSuffix(" 20  2025-06-18  Sora Placeholder\n[more]\n\n"))
    #expect(screens[2].hasPrefix("== User info ==\nName        Sora\nSurname     Example\n"))
    #expect(screens[3] == screens[1])
    #expect(screens[4].hasPrefix("== Settings ==\n"))
  }

  @Test func blankLinesCarriageReturnsAndStraySpacesAreIgnored() async {
    #expect(await output("", " \t", "\r", "  OPEN   2 \r") == output("open 2"))
  }

  @Test func nothingIsReadAfterQuit() async {
    #expect(await output("quit", "more").count == 1)
  }

  @Test func decliningADeleteKeepsTheRow() async {
    let screens = await output("delete 1", "no")
    #expect(screens[1].contains("Delete your like for Aoi Sample?"))
    #expect(screens[2] == screens[0])
  }

  @Test func aSearchResultOpensItsUser() async {
    let screens = await output("search  AOI", "open 2", "back", "search zz")
    #expect(screens[1].hasPrefix("== Search: AOI ==\n  1  Aoi Sample\n  2  Aoi Example\n"))
    #expect(screens[2].hasPrefix("== User info ==\nName        Aoi\nSurname     Example\n"))
    #expect(screens[4] == "== Search: zz ==\nNobody was found.\n\n")
  }

  @Test func theCatalogsAlertMustBeAnswered() async {
    let screens = await output("catalog", "delete 1", "refresh", "yes")
    #expect(screens[2] == "== Delete ==\nDelete Item 0?\n[yes] [no]\n\n")
    #expect(screens[3] == "? Answer 'yes' or 'no' first.\n\n")
    #expect(screens[4].hasPrefix("== Catalog ==\nItems\n  1  Item 1\n"))
  }

  @Test func aSignInShowsInTheHistoryOfThatAppAlone() async {
    let screens = await output("account", "name Kai", "signin", "back")
    #expect(screens[3] == "== Account ==\nSigned in as Kai.\n[signout]\n\n")
    #expect(screens[4].hasPrefix("== Like history of Kai ==\n"))
    #expect(await output()[0].hasPrefix("== Like history ==\n"))
  }

  @Test func aBlankNameIsNotSaved() async {
    #expect(await output("rename 1", "name  ", "save").last == "? The name can't be blank.\n\n")
  }

  @Test(arguments: [
    ("dance", "Unknown command 'dance'. Type 'help' for the list."),
    ("open", "'open' needs a row number, as in 'open 1'."),
    ("open 99999999999999999999", "'open' needs a row number, as in 'open 1'."),
    ("open 0", "There is no row 0. Choose from 1 to 10."),
    ("delete 11", "There is no row 11. Choose from 1 to 10."),
    ("more 2", "'more' takes nothing after it."),
    ("retry", "There is nothing to retry."),
    ("back", "This is the first screen."),
    ("yes", "That does nothing on this screen."),
  ])
  func aBadCommandIsExplained(line: String, message: String) async {
    #expect(await output(line).dropFirst() == ["? \(message)\n\n"])
  }

  @Test func aFailedFirstPageOffersARetry() async {
    #expect(
      await output(from: SampleRepository(failRate: 1)) == [
        "== Like history ==\nThe server answered with error 503. [retry]\n\n"
      ])
  }

  @Test func aToastIsPrintedBeforeItsScreen() async {
    let store = Store.app(SampleRepository())
    await store.send(.open(.userInfo(UserInfo(id: 404)))).finish()
    var output = ""
    await LineMode(store: store, options: Options()) { output += $0 }.run { nil }
    #expect(
      output == """
        ! The profile didn't load.

        == User info ==
        The server answered with error 404. [retry]


        """)
  }

  @Test func textFromTheRepositoryCannotControlTheTerminal() async throws {
    let repository = SampleRepository()
    try await repository.save(.rename(id: 1, name: "a\u{1B}[2Jb\u{9B}c\r\nd\u{202E}e"))
    #expect(await output(from: repository)[0].contains("  a�[2Jb�c��d�e\n"))
  }
}
