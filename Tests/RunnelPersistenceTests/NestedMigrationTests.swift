import Foundation
import Runnel
import RunnelPersistence
import Testing

struct NestedMigrationTests {
  struct Note: Codable, Equatable, Migratable {
    struct Unusable: Error {}
    var title = "new"

    static var migrations: [Migration] {
      [
        { $0["title"] = $0.removeValue(forKey: "name") },
        { note in
          guard note["title"] != "bad" else { throw Unusable() }
          note["title"] = "\(note["title"].string ?? "")!"
        },
      ]
    }
  }

  struct SecondNote: Codable, Migratable {
    var title: String
    static var migrations: [Migration] { Array(Note.migrations.prefix(1)) }
  }

  @Test func eachValueIsMigratedFromItsOwnVersionOnce() throws {
    let first = try Upgrade(from: Named.both, over: [Note]())
    #expect(first.value.map(\.title) == ["Tea!", "Rice!"] && first.problems.isEmpty)
    let second = try Upgrade(from: ["a": SecondNote(title: "Tea")], over: [String: Note?]())
    #expect(second.value == ["a": Note(title: "Tea!")] && second.problems.isEmpty)
    let latest = try Upgrade(from: first.value, over: [Note]())
    #expect(latest.value == first.value && latest.problems.isEmpty)
    #expect(try Upgrade(json: ["name": "Tea"], over: Note()).value.title == "Tea!")
  }

  @Test func theRootMigratesFirstAndSeesItsPartsAsTheyWereSaved() throws {
    struct App: Codable, Migratable {
      var notes: [Note] = []
      static var migrations: [Migration] {
        [
          { state in
            state["notes"] = state.removeValue(forKey: "old")
            state["notes"].updateEach { $0.updateEach { $0 = "\($0.string ?? "")?" } }
          }
        ]
      }
    }
    let old = try SnapshotCoder().snapshot(of: ["old": [SecondNote(title: "Tea")]])
    let restored = try SnapshotCoder().restore(old, initial: App())
    #expect(restored.value.notes == [Note(title: "Tea?!")] && restored.problems.isEmpty)
  }

  @Test func aFailedMigrationOrALaterVersionCostsOnlyItsValue() throws {
    let failed = try Upgrade(from: [Named(name: "bad"), Named(name: "Tea")], over: [Note]())
    #expect(failed.value == [Note(title: "Tea!")] && failed.kinds == [.migrationFailed])
    #expect(failed.problems.first?.error is Note.Unusable)
    #expect(failed.text.contains("without value[0]: the migration from version 2 of Note failed"))

    let later = try Upgrade(from: Note(), over: SecondNote(title: "initial"))
    #expect(later.value.title == "initial" && later.keptTheRest && later.kinds == [.newerVersion])
  }

  @Test func whatAMigratedValueStillLosesIsReported() throws {
    let upgrade = try Upgrade(from: [Gained(name: "Tea", added: 1)], over: [Note]())
    #expect(upgrade.text.contains("without value[].added, which"))
  }

  struct Wrapper: Codable, Equatable, Migratable {
    var notes: [Note] = []
    static var migrations: [Migration] { [{ $0 = [$0] }] }

    init(_ notes: [Note]) { self.notes = notes }
    init(from decoder: any Decoder) throws { notes = try [Note](from: decoder) }
    func encode(to encoder: any Encoder) throws { try notes.encode(to: encoder) }
  }

  @Test func aTypeThatIsNoObjectHasAVersionToo() throws {
    let upgrade = try Upgrade(from: Named(name: "Tea"), over: Wrapper([]))
    #expect(upgrade.value == Wrapper([Note(title: "Tea!")]) && upgrade.problems.isEmpty)

    struct Parent: Codable, Migratable {
      var inner = Wrapper([])
      static var migrations: [Migration] { [{ $0["inner"][0]["title"] = "edited" }] }
    }
    let parent = try Upgrade(from: ["inner": upgrade.value], over: Parent())
    #expect(parent.value.inner == Wrapper([Note(title: "edited")]) && parent.problems.isEmpty)
  }

  @Test func aTypeDoesNotTakeTheVersionOfTheOneThatItWraps() throws {
    struct Box: Codable, Equatable, Migratable {
      var note = Note()
      init() {}
      init(from decoder: any Decoder) throws {
        note = try decoder.singleValueContainer().decode(Note.self)
      }
      func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(note)
      }
    }
    let upgrade = try Upgrade(from: [Box()], over: [Box]())
    #expect(upgrade.value == [Box()] && upgrade.problems.isEmpty)
  }

  @Test func aRootThatContainsItselfIsMigratedOnce() throws {
    struct Tree: Codable, Migratable {
      var count = 0
      var branches: [Tree] = []
      static var migrations: [Migration] { [{ $0["count"] = 1 }] }
    }
    let old = snapshot(["count": 0, "branches": [["count": 0, "branches": []]]])
    let tree = try SnapshotCoder().restore(old, initial: Tree()).value
    #expect(tree.count == 1 && tree.branches.map(\.count) == [0])
  }

  struct Plain: Codable, Equatable { var title = "initial" }

  @Test func aTypeWithNoMigrationsGivesUpALaterVersion() throws {
    let rows = try Upgrade(from: [Note(title: "Tea")], over: [Plain]())
    #expect(rows.value.isEmpty && rows.kinds == [.newerVersion] && rows.restored.hasNewerPart)
    #expect(rows.lost == ["value[0]": ["title": "Tea", "%version": 3]])

    enum Level: String, Codable, Migratable {
      case low
      static var migrations: [Migration] { [{ _ in }] }
    }
    let text = try Upgrade(from: Level.low, over: "initial")
    #expect(text.value == "initial" && text.kinds == [.newerVersion])
    let list = try Upgrade(from: Wrapper([]), over: [String]())
    #expect(list.kinds == [.newerVersion])
  }

  @Test func aLaterVersionThatAConformanceHidesIsStillReported() throws {
    struct Lenient: Codable {
      var note: Plain?
      init() {}
      init(from decoder: any Decoder) throws {
        note = try? decoder.container(keyedBy: CodingKeys.self).decode(Plain.self, forKey: .note)
      }
    }
    let upgrade = try Upgrade(from: ["note": Note()], over: Lenient())
    #expect(upgrade.restored.hasNewerPart && upgrade.kinds.contains(.newerVersion))
  }

  @Test func aMarkedValueThatAMigrationGivesToAnotherTypeIsNotALaterVersion() throws {
    struct App: Codable, Migratable {
      var plain = Plain()
      static var migrations: [Migration] { [{ $0.renameKey("note", to: "plain") }] }
    }
    let upgrade = try Upgrade(from: ["note": Note(title: "Tea")], over: App())
    #expect(upgrade.value.plain.title == "Tea" && upgrade.problems.isEmpty)
    #expect(upgrade.restored.wasMigrated && !upgrade.restored.hasNewerPart)
  }

  @Test(arguments: [nil, 7]) func aMigrationMovesSetsAndRemovesNil(hour: Int?) throws {
    struct Old: Codable { var hour, minute, gone, reused: Int? }
    struct Alarm: Codable, Equatable, Migratable {
      struct Schedule: Codable, Equatable { var hour: Int? = 9 }
      var schedule = Schedule()
      var minutes: Int? = 30
      var cleared: Int? = 1
      var reused: Int? = 2
      var added: Int? = 3

      static var migrations: [Migration] {
        [
          { alarm in
            alarm["schedule"] = [:]
            alarm["schedule"]["hour"] = alarm.removeValue(forKey: "hour")
            alarm.renameKey("minute", to: "minutes")
            alarm["cleared"] = .null
            alarm.removeValue(forKey: "reused")
            alarm["added"]["inside"] = 1
          }
        ]
      }
    }
    let upgrade = try Upgrade(from: Old(hour: hour, minute: hour, reused: hour), over: Alarm())
    #expect(upgrade.value == Alarm(schedule: .init(hour: hour), minutes: hour, cleared: nil))
    #expect(upgrade.problems.isEmpty)
  }

  @Test func aValueOfFormatOneThatWasAlreadyMigratedIsNotErased() throws {
    let upgrade = try Upgrade(json: ["title": "Tea"], over: SecondNote(title: "initial"))
    #expect(upgrade.value.title == "Tea" && upgrade.kinds == [.skippedMigrations])
  }
}
