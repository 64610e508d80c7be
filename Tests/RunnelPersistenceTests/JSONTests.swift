import Foundation
import RunnelPersistence
import Testing

struct JSONTests {
  func parse(_ text: String) throws(JSONSyntaxError) -> JSONValue {
    try JSONParser.parse(text.utf8)
  }

  func roundTrip<Value: Codable>(_ value: Value) throws -> Value {
    try JSONValueDecoder().decode(Value.self, from: parse("\(JSONValueEncoder().encode(value))"))
  }

  @Test func textIsParsedAndPrintedInOneForm() throws {
    let text = #" { "b" : [1, -2.5e1, true, null], "a" : "\u00e9\ud83d\ude00\/\b\n" } "#
    #expect(try "\(parse(text))" == #"{"a":"é😀/\u0008\n","b":[1,-25.0,true,null]}"#)
  }

  @Test(arguments: [
    ("", "it is cut short at byte 0"), ("[1,", "it is cut short at byte 3"),
    (#""\ud83d"#, "it is cut short at byte 7"), ("[1,]", "expected a value at byte 3"),
    ("01", "expected nothing more at byte 1"), ("1.e", "expected a digit at byte 2"),
    ("1e999", "expected a number that a Double can hold at byte 0"),
    (#""\udc00""#, "expected a surrogate pair at byte 2"), ("\"\n\"", "expected '\"' at byte 1"),
    (#"{"a":1,"a":2}"#, "expected a key that isn't a repeat at byte 7"),
  ])
  func badTextIsRefusedWithItsPosition(text: String, message: String) {
    #expect(#expect(throws: JSONSyntaxError.self) { try parse(text) }?.description == message)
  }

  @Test func badUTF8IsRefused() {
    #expect(throws: JSONSyntaxError.self) { try JSONParser.parse([0x22, 0xC3, 0x22]) }
  }

  @Test func numbersComeBackExactly() throws {
    #expect(try roundTrip([Int64.min, .max]) == [.min, .max])
    #expect(try roundTrip(UInt64.max) == .max)
    let doubles = [0.1, -0.0, .nan, .infinity, -.infinity, .leastNonzeroMagnitude, 1e300]
    #expect(try roundTrip(doubles).map(\.bitPattern) == doubles.map(\.bitPattern))
    let floats: [Float] = [0.1, 7.038531e-26, .greatestFiniteMagnitude, .infinity]
    #expect(try roundTrip(floats) == floats)
    #expect(try roundTrip(Duration.seconds(-1.5)) == .seconds(-1.5))
    #expect(throws: DecodingError.self) { try JSONValueDecoder().decode(UInt8.self, from: 256) }
    #expect(throws: DecodingError.self) { try JSONValueDecoder().decode(Int.self, from: 1.5) }
  }

  struct Mixed: Codable, Equatable {
    enum Sort: String, Codable { case name, date }
    enum Shape: Codable, Equatable {
      case circle(radius: Int)
      case square
    }

    var date = Date(timeIntervalSinceReferenceDate: 1234.567_891)
    var id = UUID()
    var url = URL(filePath: "/a b")
    var data = Data([0, 255])
    var price = Decimal(sign: .minus, exponent: -2, significand: 1999)
    var range = 1..<4
    var table: [Int: String?] = [1: nil, 2: "b"]
    var sort = Sort.date
    var shape = Shape.square
    var note: String? = "a"
  }

  @Test func foundationsTypesComeBack() throws {
    let value = Mixed()
    #expect(try roundTrip(value) == value)
  }

  @Test func setsAndDictionariesHaveOneOrder() throws {
    #expect(try JSONValueEncoder().encode(Set(0..<8)) == [0, 1, 2, 3, 4, 5, 6, 7])
    let table: [UInt8: String] = [3: "a", 1: "c", 2: "b", 4: "d"]
    #expect(try JSONValueEncoder().encode(table) == [1, "c", 2, "b", 3, "a", 4, "d"])
  }

  @Test func anEmptyValueIsMadeForWhatIsMissingOrNull() throws {
    let value = try JSONValueDecoder(fillsWithEmptyValues: true)
      .decode(Mixed.self, from: ["data": [7], "sort": .null])
    #expect(value.data == Data([7]))
    #expect(value.sort == .name && value.shape == .circle(radius: 0) && value.note == nil)
    #expect(value.range == 0..<0 && value.price == 0 && value.table.isEmpty)
    #expect(value.id.uuidString == "00000000-0000-0000-0000-000000000000")
  }

  @Test func aTypeThatContainsItselfHasNoEmptyValue() {
    indirect enum Chain: Codable {
      case link(Chain)
      case end
    }
    #expect(throws: DecodingError.self) {
      try JSONValueDecoder(fillsWithEmptyValues: true).decode(Chain.self, from: .null)
    }
  }

  @Test func editsReachOnlyWhatIsThere() {
    var state: JSONValue = ["name": "a", "rows": [["n": 1], ["n": 2]]]
    state["title"] = state.removeValue(forKey: "name")
    state.renameKey("absent", to: "note")
    state["sheet"]["text"] = "b"
    state["rows"][5] = 1
    state["rows"][0]["n"] = 3
    state["rows"].updateEach { $0["done"] = .bool($0["n"].int == 2) }
    #expect(state == ["title": "a", "rows": [["n": 3, "done": false], ["n": 2, "done": true]]])
  }
}
