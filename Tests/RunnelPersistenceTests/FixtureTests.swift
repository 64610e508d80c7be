import Foundation
import Runnel
import RunnelPersistence
import Testing

/// Every later release must open these files. Add new ones, and never rewrite them.
struct FixtureTests {
  func fixture(_ name: String) -> [UInt8]? {
    contents(
      of: URL(filePath: #filePath).deletingLastPathComponent().path + "/Fixtures/\(name).json")
  }

  @Test(arguments: ["format-1", "format-1-edited", "format-2"])
  func aSnapshotOfEachFormatOpens(name: String) {
    let app = Launcher(MemoryStorage(fixture(name)))
    #expect(app.launch().currentState == started(.busy))
    #expect(app.problems.isEmpty)
  }

  @Test func thisReleaseWritesFormatTwo() throws {
    #expect(try snapshot(of: .busy) == fixture("format-2"))
    #expect(try SnapshotCoder().snapshot(of: Tagged()) == fixture("format-2-tags"))
  }

  /// A state that needs every tag, and whose shape must not change.
  struct Tagged: Codable, Equatable {
    struct Part: Codable, Equatable, Migratable {
      var note: String?
      static var migrations: [Migration] { [{ $0["note"] = "migrated" }] }
    }

    enum Level: String, Codable, Migratable {
      case low
      static var migrations: [Migration] { [{ $0 = "migrated" }] }
    }

    var data = Data([0, 127, 255, 1])
    var limit = Double.infinity
    var part = Part()
    var level = Level.low
    var table = ["%nil": 1, "%%data": 2, "%other": 3]
  }

  @Test func everyTagOfFormatTwoOpens() throws {
    let blank = Tagged(data: Data(), limit: 0, part: .init(note: "initial"), table: [:])
    let restored = try SnapshotCoder().restore(fixture("format-2-tags") ?? [], initial: blank)
    #expect(restored.value == Tagged() && restored.problems.isEmpty)
  }

  @Test func theSameValuesOpenInFormatOne() throws {
    struct Old: Codable {
      var data: Data
      var limit: Double
      var table: [String: Int]
    }
    let old = snapshot([
      "data": [0, 127, 255, 1], "limit": "Infinity",
      "table": ["%nil": 1, "%%data": 2, "%other": 3],
    ])
    let restored = try SnapshotCoder()
      .restore(old, initial: Old(data: Data(), limit: 0, table: [:]))
    let value = restored.value
    #expect(Tagged(data: value.data, limit: value.limit, table: value.table) == Tagged())
    #expect(restored.problems.isEmpty)
  }

  struct Price: Codable, Equatable, Migratable {
    var amount = 0
    static var migrations: [Migration] {
      [{ $0["amount"] = .integer(Int64(($0["amount"].int ?? 0) * 100)) }]
    }
  }

  @Test func migratedPartsOpenWithoutAnotherMigration() throws {
    struct Basket: Codable, Equatable {
      var price = Price()
      var extras: [Price] = []
    }
    let saved = fixture("format-2-migrated-part") ?? []
    let restored = try SnapshotCoder().restore(saved, initial: Basket())
    #expect(restored.value == Basket(price: Price(amount: 250), extras: [Price(amount: 75)]))
    #expect(restored.problems.isEmpty && !restored.wasMigrated && !restored.wasRepaired)
    #expect(try SnapshotCoder().snapshot(of: restored.value) == saved)
  }

  @Test func aPartThatWasSavedWithNoVersionOpensAsItIsWithOneReport() throws {
    struct Boxed: Codable {
      var content = Price()
      init() {}
      init(from decoder: any Decoder) throws {
        content = try decoder.singleValueContainer().decode(Price.self)
      }
      func encode(to encoder: any Encoder) throws { try content.encode(to: encoder) }
    }
    struct Basket: Codable { var price = Boxed() }
    let first = try SnapshotCoder()
      .restore(fixture("format-2-wrapped-part") ?? [], initial: Basket())
    #expect(first.value.price.content.amount == 250)
    #expect(first.problems.map(\.kind) == [.skippedMigrations])
    #expect(first.wasRepaired && first.lostValues == nil)

    let second = try SnapshotCoder()
      .restore(SnapshotCoder().snapshot(of: first.value), initial: Basket())
    #expect(second.value.price.content.amount == 250 && second.problems.isEmpty)
  }

  @Test func aSecretThatWasSavedOpensWithAReport() throws {
    struct Account: Codable {
      var name = ""
      @Secret var key = ""
    }
    struct Session: Codable {
      var name = ""
      var accounts: [Account] = []
      @Secret var token = ""
      @Secret var pin: Int?
    }
    let restored = try SnapshotCoder().restore(fixture("format-2-secret") ?? [], initial: Session())
    let session = restored.value
    #expect(session.name == "Aoi" && session.token == "token-of-aoi" && session.pin == 4711)
    #expect(session.accounts.map(\.key) == ["key-of-work"])
    #expect(restored.wasRepaired && restored.lostValues == nil)
    #expect(restored.problems.map(\.kind) == [.unsavedSecret])
    #expect(
      restored.problems.first?.description == """
        The saved state has a secret at accounts[].key, pin, token. It was restored, but a `@Secret` \
        is no longer saved, so after the next save it restores as its default. To go on saving it, \
        use `@SavedSecret`.
        """)
  }

  @Test func aSavedSecretOpensTheSameSnapshotQuietly() throws {
    struct Account: Codable {
      var name = ""
      @SavedSecret var key = ""
    }
    struct Session: Codable {
      var name = ""
      var accounts: [Account] = []
      @SavedSecret var token = ""
      @SavedSecret var pin: Int?
    }
    let saved = fixture("format-2-secret") ?? []
    let restored = try SnapshotCoder().restore(saved, initial: Session())
    #expect(restored.problems.isEmpty && !restored.wasRepaired)
    #expect(try SnapshotCoder().snapshot(of: restored.value) == saved)
  }
}
