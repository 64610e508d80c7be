import LikesLogic
import Runnel
import RunnelResources
import Testing

@testable import LikesTerminal

@MainActor
struct LanguageTests {
  @Test func countsTakeEachLanguagesPlural() {
    #expect(
      [0, 1, 21].map { Language.english(.likeCount($0)) } == ["0 likes", "1 like", "21 likes"])
    #expect(Language.japanese(.likeCount(1)) == "1件のいいね")
    #expect(
      [0, 1, 2, 5, 11, 21, 24, 112].map { Language.russian(.likeCount($0)) } == [
        "0 лайков", "1 лайк", "2 лайка", "5 лайков", "11 лайков", "21 лайк", "24 лайка",
        "112 лайков",
      ])
  }

  @Test func argumentsAreTranslatedAndReorderedButNeverFormatted() {
    // snippet: resources-test
    let failure = LikeRow.Failure(edit: .delete(id: 1), error: .refused(status: 403))
    #expect(failure.message == .notDeleted(LocalizedText.serverRefused(403)))
    // end snippet
    #expect(Language.russian(failure.message) == "Не удалено. Сервер ответил ошибкой 403.")
    #expect(Language.japanese(.noSuchRow(9, 3)) == "1 から 3 までで選んでください。9 行目はありません。")
    #expect(Language.english(.signedInAs("%@ %lld")) == "Signed in as %@ %lld.")
  }

  @Test func theFlagOverridesTheLocale() throws {
    let environment = ["LC_ALL": "", "LC_MESSAGES": "ru_RU.UTF-8", "LANG": "ja_JP.UTF-8"]
    #expect(try Options(parsing: [], environment: environment).language == .russian)
    #expect(try Options(parsing: ["--language=ja"], environment: environment).language == .japanese)
    #expect(try Options(parsing: [], environment: ["LANG": "fr_FR"]).language == .english)
    #expect(throws: InputError("--language needs en, ja or ru, not 'fr'.")) {
      try Options(parsing: ["--language", "fr"])
    }
  }

  @Test func japaneseColumnsLineUp() async {
    var lines = ["more", "open 12"][...]
    var output = ""
    await LineMode(store: .app(SampleRepository()), options: Options(language: .japanese)) {
      output += $0
    }.run { lines.popFirst() }
    #expect(output.contains("== ユーザー情報 ==\n名前      Sora\n姓        Example\n生年月日  "))
  }

  @Test func aTerminalWithTrueColourGetsTheCatalogsColours() {
    #expect(Palette(environment: ["COLORTERM": "truecolor"]).error == "38;2;192;28;40")
    #expect(Palette(environment: [:]).error == "31")
  }
}
