import Foundation
import Runnel
import RunnelPersistence
import Testing

/// No saved value is lost without a report, and as few as possible are lost.
struct LossTests {
  nonisolated enum Old: Codable, Equatable {
    case inbox, gone
    case message(Int)
  }
  nonisolated enum New: Codable, Equatable {
    case inbox
    case message(Int)
  }

  @Test func aRouteThatHasGoneCostsItsScreenAndThoseAbove() throws {
    let upgrade = try Upgrade(from: [Old.inbox, .gone, .message(1)], over: RouteStack<New>())
    #expect(Array(upgrade.value) == [.inbox] && upgrade.keptTheRest)
    #expect(upgrade.kinds == [.incompatible])
    #expect(
      upgrade.text.contains("without value[1] and 1 more: at value[1], New has no case 'gone'"))
  }

  @Test func aRowASheetOrAnEntryCostsOnlyItself() throws {
    let rows = try Upgrade(from: [Old.gone, .inbox, .gone, .message(1)], over: [New]())
    #expect(rows.value == [.inbox, .message(1)] && rows.kinds == [.incompatible])
    let sheet = try Upgrade(from: Old.gone, over: New?.some(.inbox))
    #expect(sheet.value == nil && sheet.keptTheRest && sheet.kinds == [.incompatible])
    let named = try Upgrade(from: ["a": Old.gone, "%nil": .inbox], over: [String: New]())
    #expect(named.value == ["%nil": .inbox] && named.kinds == [.incompatible])
    let paired = try Upgrade(from: [1.5: Old.gone, 2.5: .inbox], over: [Double: New]())
    #expect(paired.value == [2.5: .inbox] && paired.kinds == [.incompatible])
    let rekeyed = try Upgrade(from: ["1": 1, "one": 2], over: [Int: Int]())
    #expect(rekeyed.value == [1: 1] && rekeyed.kinds == [.incompatible])
  }

  @Test func aPropertyThatNoLongerFitsHasItsInitialValue() throws {
    let upgrade = try Upgrade(from: Gained(name: "Tea", added: "x"), over: Gained(added: 7))
    #expect(upgrade.value == Gained(name: "Tea", added: 7) && upgrade.kinds == [.incompatible])
  }

  @Test func whatAConformanceSwallowsIsReported() throws {
    struct Lenient: Codable {
      var rows: [Gained<Int>] = []
      var count = 0

      init() {}

      init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        rows = (try? container.decode([Gained<Int>].self, forKey: .rows)) ?? []
        count = (try? container.decode(Int.self, forKey: .count)) ?? 0
      }
    }
    let upgrade = try Upgrade(json: ["rows": [["name": "Tea"]], "count": "5"], over: Lenient())
    #expect(upgrade.kinds == [.droppedProperties])
    #expect(upgrade.text.contains("than were saved at value.count, value.rows."))
  }

  @Test func valuesThatMergeOrAreRoundedAreReported() throws {
    #expect(try Upgrade(from: [1, 2, 1], over: Set<Int>()).kinds == [.droppedProperties])
    #expect(try Upgrade(from: Data([1]), over: "").kinds == [.droppedProperties])
    #expect(try Upgrade(from: 0.123456789012, over: Float.zero).kinds == [.changedNumbers])
    #expect(try Upgrade(from: (1 << 60) + 1, over: Double.zero).kinds == [.changedNumbers])
    #expect(try Upgrade(from: ["1": 1, "01": 2], over: [Int: Int]()).kinds == [.droppedProperties])
  }

  @Test func anotherOrderOrAnotherFormOfTheSameValuesIsQuiet() throws {
    let rows = [Gained(name: "b", added: [3, 1]), Gained(name: "a", added: [2, 9, 4])]
    #expect(try Upgrade(from: rows, over: Set<Gained<Set<Int>>>()).problems.isEmpty)
    #expect(try Upgrade(from: [5, 1 << 60], over: [Double]()).problems.isEmpty)
    #expect(try Upgrade(from: Data([1, 2]), over: [UInt8]()).value == [1, 2])
    #expect(try Upgrade(from: [1, 2], over: Data()).problems.isEmpty)
    let link = try Upgrade(from: "file:///a", over: URL(filePath: "/"))
    #expect(link.value == URL(filePath: "/a") && link.problems.isEmpty)
    let prices = try Upgrade(from: [19.99, -1e20, 0], over: [Decimal]())
    #expect(prices.value.map(\.description) == ["19.99", "-100000000000000000000", "0"])
    let again = try Upgrade(from: prices.value, over: [Double]())
    #expect(again.value == [19.99, -1e20, 0] && prices.problems.isEmpty && again.problems.isEmpty)
  }

  @Test func aValueThatIsNewOnEveryDecodingIsQuiet() throws {
    struct Row: Codable {
      var id = UUID()
      init() {}
      init(from decoder: any Decoder) {}
    }
    #expect(try Upgrade(from: [Row(), Row()], over: [Row]()).problems.isEmpty)
  }

  nonisolated struct OldTag: Codable, Hashable {
    var id = UUID()
    var name, kind: String
  }

  /// It has a new id after every decoding, and knows only one kind.
  nonisolated struct Tag: Codable, Hashable {
    var id = UUID()
    var name: String
    var kind = "plain"

    init(name: String) { self.name = name }

    init(from decoder: any Decoder) throws {
      name = try decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .name)
    }
  }

  @Test func aLossInASetOrInKeysIsReportedAsInAnArray() throws {
    let tags = (0..<20).map { OldTag(name: "\($0)", kind: $0 < 10 ? "plain" : "vip") }
    let set = try Upgrade(from: Set(tags), over: Set<Tag>())
    let keys = try Upgrade(
      from: Dictionary(uniqueKeysWithValues: zip(tags, 0...)), over: [Tag: Int]())
    for (text, lost) in [(set.text, set.lost), (keys.text, keys.lost)] {
      #expect(text.contains("than were saved at value[].kind."))
      #expect(Array(lost.values) == Array(repeating: "vip", count: 10))
    }
  }

  @Test func aSetOfRowsWithNewIDsIsQuiet() throws {
    for _ in 0..<60 {
      #expect(try Upgrade(from: Set(["a", "b"].map(Tag.init)), over: Set<Tag>()).problems.isEmpty)
    }
  }

  @Test func onlyTheLostValuesAreKeptWithTheirPaths() throws {
    struct Before: Codable {
      var screens = [Old.gone, .inbox, .gone]
      var rows: [[String: JSONNumber]] = [["size": .text], ["size": .fine, "extra": .fine]]
      var token = "still here"
    }
    typealias JSONNumber = Handwritten.Untagged<Double, String>
    struct After: Codable {
      struct Row: Codable { var size: Float }
      var screens: [New] = []
      var rows: [Row] = []
      var token = ""
    }
    #expect(
      try Upgrade(from: Before(), over: After()).lost == [
        "value.screens[0]": ["gone": [:]], "value.screens[2]": ["gone": [:]],
        "value.rows[0]": ["size": "large"], "value.rows[1].size": 0.123456789012,
        "value.rows[1].extra": 0.123456789012,
      ])
  }

  @Test func aGuessLosesNothing() throws {
    let upgrade = try Upgrade(from: Named.both, over: [Gained<Int>]())
    #expect(upgrade.restored.lostValues == nil && upgrade.restored.wasRepaired)
  }

  @Test func manyLossesAtOneSortOfPlaceAreKeptTogether() throws {
    let upgrade = try Upgrade(from: (0..<1000).map { Double($0) / 2 }, over: [Int]())
    let odd = stride(from: 1, to: 1000, by: 2)
    let together: JSONValue = [
      "path": "value[]", "at": .array(odd.map { .integer(Int64($0)) }),
      "value": .array(odd.map { .double(Double($0) / 2) }),
    ]
    #expect(upgrade.value == Array(0..<500) && upgrade.restored.lostValues == [together])
    #expect(upgrade.text.contains("without value[1] and 499 more: at value[1], expected Int"))
  }

  @Test func aStateThatCannotBeComparedIsReported() throws {
    struct Unwritable: Codable {
      func encode(to encoder: any Encoder) throws { throw CancellationError() }
    }
    #expect(try Upgrade(json: [:], over: Unwritable()).kinds == [.unchecked])
  }

  @Test(arguments: ["NaN", "Infinity"]) func textThatNamesANumberStaysText(text: String) throws {
    let value = Handwritten.Untagged<Double, String>.second(text)
    let upgrade = try Upgrade(from: value, over: Handwritten.Untagged<Double, String>.first(0))
    #expect(upgrade.value == value && upgrade.problems.isEmpty)
  }

  @Test(arguments: 0..<6) func dataIsBase64(count: Int) throws {
    let data = Data((0..<count).map { UInt8(255 - $0 * 40) })
    let saved = try String(decoding: SnapshotCoder().snapshot(of: [data]), as: UTF8.self)
    #expect(saved.contains(#"[{"%data":"\#(data.base64EncodedString())"}]"#))
    #expect(try Upgrade(from: data, over: Data([9])).value == data)
  }
}

extension Handwritten.Untagged<Double, String> {
  fileprivate static var text: Self { .second("large") }
  fileprivate static var fine: Self { .first(0.123456789012) }
}
