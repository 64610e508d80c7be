import Foundation
import Testing

struct StringsFileTests {
  private let folder = Workspace()
  private static let text = "/* A note. */\r\n\"title\" = \"Caf\\U00E9 \\\"葵\\\"\";\r\n"

  private static func plist(
    _ values: [String: Any], _ format: PropertyListSerialization.PropertyListFormat = .xml
  ) -> Data {
    (try? PropertyListSerialization.data(fromPropertyList: values, format: format, options: 0))
      ?? Data()
  }

  private func plural(_ forms: [String: String], type: String = "ld") -> [String: String] {
    forms.merging([
      "NSStringFormatSpecTypeKey": "NSStringPluralRuleType", "NSStringFormatValueTypeKey": type,
    ]) { $1 }
  }

  private func strings(_ language: String, _ entries: [String: String]) throws {
    let lines = entries.map { "\"\($0)\" = \"\($1)\";\n" }
    try folder.write("in/\(language).lproj/Localizable.strings", lines.joined().utf8)
  }

  private func texts(_ qualifier: String = "") -> [String] {
    (folder["res/values\(qualifier)/strings.xml"] ?? "").matches(of: />([^<\n]+)</).map {
      String($0.1)
    }
  }

  @Test(arguments: [
    Data(text.utf8), Data(("\u{FEFF}" + text).utf8), Data(("{" + text + "}").utf8),
    ("\u{FEFF}" + text).data(using: .utf16LittleEndian),
    ("\u{FEFF}" + text).data(using: .utf16BigEndian),
    plist(["title": "Café \"葵\""]), plist(["title": "Café \"葵\""], .binary),
  ])
  func everyFormGivesTheSameText(data: Data?) throws {
    try folder.write("in/en.lproj/Localizable.strings", #require(data))
    try folder.write("in/en.lproj/Empty.strings", [])
    try folder.write("in/en.lproj/Notes.strings", "// Nothing yet.\n".utf8)
    #expect(folder.run() == (0, ""))
    #expect(texts() == [#"Café \"葵\""#])
  }

  @Test func pluralsAndDevicesComeFromAStringsdict() throws {
    try strings("en", ["photos": "Photos"])
    try strings("ja", ["photos": "%ld枚"])
    let rules = Self.plist([
      "photos": [
        "NSStringLocalizedFormatKey": "%#@n@",
        "n": plural(["one": "%ld photo", "other": "%ld photos"]),
      ],
      "sent": [
        "NSStringLocalizedFormatKey": "%@ sent %#@n@",
        "n": plural(["one": "one", "other": "%d"], type: "d"),
      ],
      "tap": ["NSStringDeviceSpecificRuleType": ["mac": "Click", "other": "Tap"]],
      "wide": ["NSStringVariableWidthRuleType": ["9": "Hi", "20": "Hello"]],
      "wrong": [1],
    ])
    try folder.write("in/en.lproj/Localizable.stringsdict", rules)
    let messages = folder.run().messages.split(separator: "\n")
    #expect(
      messages.count == 2 && messages[0].contains(#""wrong""#) && messages[1].contains("width"))
    #expect(
      texts() == ["%1$d photo", "%1$d photos", "%1$s sent one", "%1$s sent %2$d", "Tap", "Hello"])
    #expect(texts("-ja") == ["%1$d枚"])
    #expect(folder["R.swift"]?.contains("func photos(_ value1: Int)") == true)
  }

  @Test func baseFillsTheGapsOfTheSourceLanguage() throws {
    try strings("Base", ["a": "Eins", "b": "Zwei"])
    try strings("English", ["a": "One"])
    #expect(folder.run().messages.contains("give --source-language"))
    #expect(texts() == ["One", "Zwei"])
    #expect(folder.run("--source-language=de") == (0, ""))
    #expect(
      [texts(), texts("-de"), texts("-en")] == [["Eins", "Zwei"], ["Eins", "Zwei"], ["One"]])
  }

  @Test func filesJoinTheCatalogBesideThem() throws {
    try folder.catalog(["a": ["en": "One", "fr": "Un"]])
    try strings("fr", ["a": "Une", "Two": "Deux"])
    try folder.link("in/fr-CA.lproj", to: "fr.lproj")
    let messages = folder.run().messages
    #expect(messages.contains("has another text for it") && messages.contains("no text in 'en'"))
    #expect(
      [texts(), texts("-fr"), texts("-fr-rCA")] == [
        ["Two", "One"], ["Deux", "Un"], ["Deux", "Une"],
      ])
  }

  @Test(arguments: [
    Array("\"a\" = \"b\"\n\"c\" = \"d\";".utf8), Array("\"a\" = \"".utf8) + [0xE9, 0x22, 0x3B],
  ])
  func aBrokenTranslationIsAWarningAndABrokenSourceAnError(bytes: [UInt8]) throws {
    try strings("en", ["a": "One"])
    try folder.write("in/fr.lproj/Localizable.strings", bytes)
    let (status, messages) = folder.run()
    #expect(
      status == 0
        && messages.hasPrefix("warning: in/fr.lproj/Localizable.strings: Foundation can't"))
    try folder.write("in/en.lproj/Localizable.strings", bytes)
    #expect(folder.run().status == 1 && texts() == ["One"])
  }

  @Test(arguments: ["Base.lproj/Main.storyboard", "en.lproj/help.html", "logo.png", "Inter.ttf"])
  func whatLooksLikeAResourceIsNamed(path: String) throws {
    try strings("en", ["a": "One"])
    try folder.write("in/\(path)", "x".utf8)
    try folder.write("in/Code.swift", "x".utf8)
    let (status, messages) = folder.run()
    #expect(status == 0 && messages.hasPrefix("warning: in/\(path): ") && !messages.contains("\n"))
  }

  @Test(arguments: [
    ["Localizable.xcstrings": #"{"sourceLanguage":"en","strings":{"\u00e9":{},"e\u0301":{}}}"#],
    ["en.lproj/Localizable.strings": "\"\u{E9}\" = \"1\"; \"e\u{301}\" = \"2\";"],
    [
      "en.lproj/Localizable.strings": "\"\u{E9}\" = \"1\";",
      "Base.lproj/Localizable.strings": "\"e\u{301}\" = \"2\";",
    ],
  ])
  func keysThatDifferOnlyInNormalisationAreOneKey(files: [String: String]) throws {
    for (path, contents) in files { try folder.write("in/\(path)", contents.utf8) }
    #expect(folder.run().0 == 0)
    #expect(folder["res/values/strings.xml"]?.ranges(of: "<string ").count == 1)
  }
}
