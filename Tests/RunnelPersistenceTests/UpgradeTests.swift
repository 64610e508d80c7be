import Runnel
import RunnelPersistence
import Testing

struct UpgradeTests {
  enum Priority: String, Codable { case low, high }

  struct Item: Codable, Equatable {
    var name = "new"
    var stars = 3
    var priority = Priority.high
  }

  enum Screen: Codable, Equatable {
    case item(Item)
    case help(page: Int = 1)
  }

  struct List: Codable, Equatable {
    var items: [Item] = []
    var screen: Screen?
  }

  func restore<Value: Codable>(
    _ state: JSONValue, version: Int = 1, into initial: Value
  ) throws(SnapshotProblem) -> (value: Value, problems: [SnapshotProblem]) {
    let restored = try SnapshotCoder().restore(snapshot(version: version, state), initial: initial)
    return (restored.value, restored.problems)
  }

  @Test func aNewPropertyHasItsInitialValueAndNothingElseIsMerged() throws {
    struct App: Codable, Equatable {
      var added = 7
      var first = Item(stars: 1)
      var second = Item(stars: 2)
      var hint: String? = "hint"
      var table = ["a": 1]
      var screen = Screen.help()
    }
    let item: JSONValue = ["name": "old", "priority": "low"]
    let (app, problems) = try restore(
      ["first": item, "second": item, "table": ["b": 2], "screen": ["item": ["_0": item]]],
      into: App())
    let old = { Item(name: "old", stars: $0, priority: .low) }
    #expect(
      app == App(first: old(1), second: old(2), hint: nil, table: ["b": 2], screen: .item(old(0))))
    // The item on the screen takes nothing from the two that have no part in it.
    #expect(problems.map(\.kind) == [.missingDefault])
  }

  @Test func aRowTakesANewPropertyFromAnInstanceThatTheAppSupplies() throws {
    struct App: Codable, Migratable {
      var list = List(items: [Item(stars: 5)])

      static var defaultInstances: [any Encodable] {
        [List(items: [Item(stars: 4)]), Item(), Screen.help()]
      }
    }
    let rows = JSONValue.array(Array(repeating: ["name": "a"], count: 10_000))
    let (app, problems) = try restore(
      ["list": ["items": rows, "screen": ["help": [:]]]], into: App())
    #expect(app.list.items.count == 10_000 && app.list.items.allSatisfy { $0 == Item(name: "a") })
    #expect(app.list.screen == .help(page: 1))
    #expect(problems.isEmpty)
  }

  @Test func withNoInstanceARowGetsAnEmptyValueAndTheAppIsToldOnce() throws {
    let (list, problems) = try restore(
      ["items": [["name": "a"], ["name": "b", "stars": 2]]], into: List())
    #expect(
      list.items == [
        Item(name: "a", stars: 0, priority: .low), Item(name: "b", stars: 2, priority: .low),
      ])
    #expect(problems.map(\.kind) == [.missingDefault, .missingDefault])
    #expect(
      problems.last?.description == """
        The saved state lacks items[0].stars, whose default isn't known, so it was given an empty \
        value. Add an instance of Item to `Migratable.defaultInstances` of List.
        """)
  }

  @Test func aConformanceThatLooksForAnOlderKeyStillFindsIt() throws {
    struct App: Codable {
      enum OldKeys: CodingKey { case name }
      var title = "default"

      init() {}

      init(from decoder: any Decoder) throws {
        title =
          try (try? decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .title))
          ?? decoder.container(keyedBy: OldKeys.self).decode(String.self, forKey: .name)
      }
    }
    #expect(try restore(["name": "mine"], into: App()).value.title == "mine")
  }

  struct Versioned: Codable, Migratable {
    struct Unusable: Error {}
    var log = ""

    static var migrations: [Migration] {
      ["a", "b"].map { step in
        { state in
          guard let log = state["log"].string else { throw Unusable() }
          state["log"] = "\(log)\(step)"
        }
      }
    }
  }

  @Test(arguments: [(1, "ab"), (2, "b"), (3, "")])
  func migrationsRunInOrderFromTheSnapshotsVersion(version: Int, log: String) throws {
    let restored = try restore(["log": ""], version: version, into: Versioned()).value
    #expect(restored.log == log)
    let again = try SnapshotCoder().restore(
      SnapshotCoder().snapshot(of: restored), initial: Versioned())
    #expect(again.value.log == log)
  }

  @Test func aMigrationThatThrowsIsNamed() {
    let problem = #expect(throws: SnapshotProblem.self) {
      try restore([:], version: 2, into: Versioned())
    }
    #expect(problem?.kind == .migrationFailed && problem?.error is Versioned.Unusable)
    #expect(problem?.description.contains("from version 2") == true)
  }

  @Test func propertiesThatHaveGoneAreReportedAndKept() throws {
    let old = snapshot([
      "name": "Mine", "cards": [["id": 1, "text": "a", "weight": 1, "due": 5]], "path": [],
    ])
    let restored = try SnapshotCoder().restore(old, initial: Board())
    #expect(restored.value.cards.first?.text == "a")
    #expect(restored.problems.map(\.kind) == [.droppedProperties])
    #expect(restored.problems.first?.description.contains("without cards[].due, name,") == true)
    #expect(
      restored.lostValues == [
        ["path": "cards[0].due", "value": 5], ["path": "name", "value": "Mine"],
      ])
  }
}
