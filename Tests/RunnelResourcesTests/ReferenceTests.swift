import Foundation
import RunnelResources
import Testing

struct ReferenceTests {
  private func json(_ value: some Encodable) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(value), as: UTF8.self)
  }

  private func decode<Value: Decodable>(_ json: String) throws -> Value {
    try JSONDecoder().decode(Value.self, from: Data(json.utf8))
  }

  static let storedForms: [(LocalizedText, String)] = [
    ("Amara", #""Amara""#),
    (LocalizedText(key: "offline"), #"{"key":"offline"}"#),
    (LocalizedText(key: "title", table: "Shop"), #"{"key":"title","table":"Shop"}"#),
    (
      LocalizedText(key: "k", arguments: [.integer(2), .number(2), .text("2"), .integer(.min)]),
      #"{"arguments":[2,{"number":"2.0"},"2",-9223372036854775808],"key":"k"}"#
    ),
    (
      LocalizedText(key: "k", arguments: [.text(LocalizedText(key: "in")), .number(-.infinity)]),
      #"{"arguments":[{"key":"in"},{"number":"-inf"}],"key":"k"}"#
    ),
  ]

  @Test(arguments: storedForms)
  func aTextKeepsItsStoredForm(text: LocalizedText, stored: String) throws {
    #expect(try json(text) == stored)
    #expect(try decode(stored) == text)
    let list = try PropertyListEncoder().encode([text])
    #expect(try PropertyListDecoder().decode([LocalizedText].self, from: list) == [text])
  }

  @Test(arguments: [
    "3", "{}", #"{"key":"k","arguments":[1.5]}"#, #"{"key":"k","arguments":[{"number":"x"}]}"#,
  ])
  func aDamagedTextIsRefused(stored: String) {
    #expect(throws: DecodingError.self) { try decode(stored) as LocalizedText }
  }

  @Test func anAlertKeepsItsStoredForm() throws {
    let alert = AlertState(
      "Sure?", message: "Really", style: .confirmationDialog,
      buttons: [.destructive("Yes", 1), .normal("Later"), .cancel("No")])
    let stored =
      #"{"buttons":[{"action":1,"label":"Yes","role":{"destructive":{}}},"#
      + #"{"label":"Later","role":{"normal":{}}},{"label":"No","role":{"cancel":{}}}],"#
      + #""message":"Really","style":{"confirmationDialog":{}},"title":"Sure?"}"#
    #expect(try json(alert) == stored)
    #expect(try decode(stored) == alert)
    #expect(try json(AlertState<Int>("")) == #"{"buttons":[],"style":{"alert":{}},"title":""}"#)
  }

  @Test func assetsAreStoredAsTheirNames() throws {
    #expect(try json(NamedColor(rawValue: "Brand/accent")) == #""Brand/accent""#)
    #expect(try json(NamedImage(rawValue: "logo")) == #""logo""#)
    #expect(try decode(#""Inter-Bold""#) == NamedFont(rawValue: "Inter-Bold"))
  }

  @Test func stringsAreVerbatimAndNeverKeys() {
    let text: LocalizedText = "\(3) likes"
    #expect(text.content == .verbatim("3 likes"))
    #expect("3 likes".localizedText == text)
    #expect(text != LocalizedText(key: "3 likes"))
  }

  @Test func aTextDescribesItselfAsSource() {
    let text = LocalizedText(key: "k", table: "T", arguments: [.text("a"), .integer(1)])
    #expect(
      text.debugDescription
        == #"LocalizedText(key: "k", table: "T", arguments: [.text("a"), .integer(1)])"#)
  }

  @Test func alertsThatDifferOnlyInAnArgumentHaveDifferentIDs() {
    func alert(_ count: Int) -> AlertState<Int> {
      AlertState(LocalizedText(key: "delete", arguments: [.integer(count)]))
    }
    #expect(alert(1).id == alert(1).id)
    #expect(alert(1).id != alert(2).id)
  }
}
