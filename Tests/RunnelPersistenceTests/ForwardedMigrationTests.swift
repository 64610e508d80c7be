import Foundation
import Runnel
import RunnelPersistence
import Testing

private func timesHundred(_ json: JSONValue) -> JSONValue { .integer(Int64((json.int ?? 0) * 100)) }

private nonisolated struct Dollars: Priced {
  var amount: Int
  var amounts: [Int] { [amount] }
}

/// An old price still fits it, so nothing but its version says whether to migrate.
private nonisolated struct Cents: Priced, Migratable {
  var amount: Int
  var amounts: [Int] { [amount] }
  static var migrations: [Migration] { [{ $0["amount"] = timesHundred($0["amount"]) }] }
}

/// An old price doesn't fit it at all.
private nonisolated struct Renamed: Priced, Migratable {
  var cents: Int
  var amounts: [Int] { [cents] }
  init(amount: Int) { cents = amount }
  static var migrations: [Migration] { Cents.migrations + [{ $0 = ["cents": $0["amount"]] }] }
}

/// It has no keys to give it away.
private nonisolated struct Bare: Priced, Migratable {
  var amount: Int
  var amounts: [Int] { [amount] }
  init(amount: Int) { self.amount = amount }
  init(from decoder: any Decoder) throws { amount = try Int(from: decoder) }
  func encode(to encoder: any Encoder) throws { try amount.encode(to: encoder) }
  static var migrations: [Migration] { [{ $0 = timesHundred($0) }] }
}

/// A migration runs exactly once, however its type is reached.
struct ForwardedMigrationTests {
  private struct Launch {
    let amounts: [Int]
    let kinds: [SnapshotProblem.Kind]
    let saved: [UInt8]

    /// Saves two rows of a type.
    init<Row: Priced>(saving _: Row.Type) throws {
      (amounts, kinds) = ([5, 7], [])
      saved = try SnapshotCoder().snapshot(of: Root(rows: amounts.map { Row(amount: $0) }))
    }

    init<Row: Priced>(_: Row.Type, after earlier: Launch) throws {
      let restored = try SnapshotCoder().restore(earlier.saved, initial: Root<Row>())
      (amounts, kinds) = (restored.value.rows.amounts, restored.problems.map(\.kind))
      saved = try SnapshotCoder().snapshot(of: restored.value)
    }
  }

  private struct Root<Row: Priced>: Codable {
    var rows: [Row] = []
    var other = 1
  }

  @Test func generatedHoldersMigrateTheirPriceOnce() throws {
    for seed: UInt64 in 0..<repeats(60, long: 400) {
      var dice = Dice(seed: seed)
      let layers = Layer.random(&dice)
      func launch(_ price: any Priced.Type, after earlier: Launch?) throws -> Launch {
        let type: any Priced.Type = layers.reduce(price) { $1.around($0) }
        guard let earlier else { return try Launch(saving: type) }
        return try Launch(type, after: earlier)
      }
      let note: Comment = "seed \(seed): \(layers.reduce(Cents.self) { $1.around($0) })"
      let first = try launch(Dollars.self, after: nil)
      let second = try launch(Cents.self, after: first)
      let third = try launch(Renamed.self, after: second)
      for launch in try [
        second, launch(Cents.self, after: second), third, launch(Renamed.self, after: third),
        launch(Renamed.self, after: first),
      ] {
        try #require(launch.amounts == [500, 700] && launch.kinds.isEmpty, note)
      }
      for older in try [launch(Dollars.self, after: second), launch(Cents.self, after: third)] {
        try #require(older.amounts.isEmpty && Set(older.kinds) == [.newerVersion], note)
      }
    }
  }

  @Test func aPriceWhoseVersionCannotBeWrittenNeverGrows() throws {
    var reports = 0
    for seed: UInt64 in 0..<300 {
      var dice = Dice(seed: seed)
      let layers = Layer.random(&dice).filter { $0.kind != .typed }
      let type: any Priced.Type = layers.reduce(Bare.self) { $1.around($0) }
      let first = try Launch(saving: type)
      let second = try Launch(type, after: first)
      try #require(
        second.amounts == [5, 7] && second.saved == first.saved, "seed \(seed): \(type)")
      try #require(Set(second.kinds).isSubset(of: [.skippedMigrations]), "seed \(seed): \(type)")
      reports += second.kinds.count
    }
    #expect(reports > 30)
  }

  @Test func aTypeWithNoKeysIsMigratedIfItsWrapperWritesItsVersionAndReportedIfNot() throws {
    func upgrade<Write: Reach, Read: Reach>(_: Write.Type, _: Read.Type) throws -> String {
      let upgrade = try Upgrade(from: [5], over: [Holders.Wrapper<Write, Read, Bare>]())
      return "\(upgrade.value.amounts) \(upgrade.kinds.map { "\($0)" })"
    }
    #expect(try upgrade(ByContainer.self, ByContainer.self) == "[500] []")
    #expect(try upgrade(ByContainer.self, Directly.self) == "[500] []")
    #expect(try upgrade(Directly.self, ByContainer.self) == #"[5] ["skippedMigrations"]"#)
    #expect(try upgrade(Directly.self, Directly.self) == #"[5] ["skippedMigrations"]"#)
  }

  @Test func aPayloadFromBeforeSharesIsReportedAndMigratedOnlyToFit() throws {
    func check<Read: Reach>(_: Read.Type) throws {
      let old: JSONValue = [["type": "priced", "amount": 250]]
      let same = try Upgrade(formatTwo: old, over: [Holders.Typed<Directly, Read, Cents>]())
      #expect(same.value.amounts == [250] && same.kinds == [.skippedMigrations])
      let renamed = try Upgrade(formatTwo: old, over: [Holders.Typed<Directly, Read, Renamed>]())
      #expect(renamed.value.amounts == [250] && renamed.kinds == [.skippedMigrations])
      let lent = try Upgrade(
        formatTwo: [["content": ["amount": 250]]], over: [Holders.Member<Directly, Read, Cents>]())
      #expect(lent.value.amounts == [250] && lent.kinds == [.skippedMigrations])
    }
    try check(ByContainer.self)
    try check(Directly.self)
  }

  @Test func aWrapperCanBeAddedOrTakenAway() throws {
    typealias Wrapped = Holders.Wrapper<Directly, Directly, Renamed>
    let added = try Upgrade(from: [Cents(amount: 5)], over: [Wrapped]())
    #expect(added.value.amounts == [5] && added.problems.isEmpty)
    let removed = try Upgrade(from: added.value, over: [Renamed]())
    #expect(removed.value.amounts == [5] && removed.problems.isEmpty)
  }

  /// It has a member of its own, and shares its object with a price.
  private struct Order<Price: Priced>: Codable {
    var count = 2
    var price: Price

    private enum CodingKeys: CodingKey { case count }

    init(price: Price) { self.price = price }

    init(from decoder: any Decoder) throws {
      count = try decoder.container(keyedBy: CodingKeys.self).decode(Int.self, forKey: .count)
      price = try Price(from: decoder)
    }

    func encode(to encoder: any Encoder) throws {
      try price.encode(to: encoder)
      var container = encoder.container(keyedBy: CodingKeys.self)
      try container.encode(count, forKey: .count)
    }
  }

  private struct Bulk: Codable, Migratable {
    var order: Order<Renamed>
    static var migrations: [Migration] { [{ $0["count"] = timesHundred($0["count"]) }] }

    init(from decoder: any Decoder) throws { order = try Order(from: decoder) }
    func encode(to encoder: any Encoder) throws { try order.encode(to: encoder) }
  }

  @Test func aHolderAndItsPayloadEachHaveTheirOwnVersion() throws {
    let first = try Upgrade(from: [Order(price: Dollars(amount: 5))], over: [Bulk]())
    let second = try Upgrade(from: first.value, over: [Bulk]())
    for upgrade in [first, second] {
      #expect(upgrade.value.map { [$0.order.count, $0.order.price.cents] } == [[200, 500]])
      #expect(upgrade.problems.isEmpty)
    }
  }

  @Test func aSharedObjectListsItsVersions() throws {
    let saved = try SnapshotCoder().snapshot(of: [Order(price: Cents(amount: 5))])
    let object = #"{"%version":[[0,"count"],[2]],"amount":5,"count":2}"#
    #expect(String(decoding: saved, as: UTF8.self).contains(object))
  }

  @Test func aClassThatSharesItsObjectWithItsSuperclassIsMigratedOnce() throws {
    nonisolated class Base: Codable, Migratable {
      var amount = 0
      static var migrations: [Migration] { Cents.migrations }
    }
    nonisolated final class Derived: Base {}
    let first = try Upgrade(from: [Dollars(amount: 5)], over: [Derived]())
    let second = try Upgrade(from: first.value, over: [Derived]())
    #expect(
      second.value.map(\.amount) == [500] && first.problems.isEmpty && second.problems.isEmpty)
  }
}
