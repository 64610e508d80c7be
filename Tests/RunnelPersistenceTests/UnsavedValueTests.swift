import Foundation
import Runnel
import RunnelPersistence
import Testing

/// A `Secret` or an `Unsaved` is never in a snapshot, and restores as its default.
struct UnsavedValueTests {
  /// Saves and restores, and expects no secret in the snapshot and nothing to report or write.
  func relaunch<Value: Codable>(
    _ value: Value, over initial: Value, sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> Value {
    let saved = try SnapshotCoder().snapshot(of: value)
    let text = String(decoding: saved, as: UTF8.self)
    #expect(!text.contains("hunter") && !text.contains("retnuh"), sourceLocation: sourceLocation)
    let restored = try SnapshotCoder().restore(saved, initial: initial)
    #expect(restored.problems.map(\.description) == [], sourceLocation: sourceLocation)
    #expect(!restored.wasRepaired && restored.lostValues == nil, sourceLocation: sourceLocation)
    return restored.value
  }

  struct Login: Codable, Equatable {
    var name = ""
    @Secret var password = "default"
    @Secret var hint: String? = "none"
    @Unsaved var isBusy = true

    static let typed = Login(name: "Aoi", password: "hunter2", hint: "hunter", isBusy: false)
  }

  @Test func aPropertyRestoresAsItIsInTheInitialState() throws {
    #expect(try relaunch(Login.typed, over: Login()) == Login(name: "Aoi"))
    let saved = try String(decoding: SnapshotCoder().snapshot(of: Login.typed), as: UTF8.self)
    #expect(saved.contains(#""state":{"name":"Aoi"}"#))
  }

  @Test func aRowTakesItsDefaultInstanceOrElseAnEmptyValue() throws {
    struct App: Codable, Migratable {
      var rows: [Login] = []
      static var defaultInstances: [any Encodable] { [Login()] }
    }
    #expect(try relaunch(App(rows: [.typed]), over: App()).rows == [Login(name: "Aoi")])
    let empty = Login(name: "Aoi", password: "", hint: nil, isBusy: false)
    #expect(try relaunch([Login.typed], over: []) == [empty])
  }

  @Test func aSecretIsLeftOutWhereverItIs() throws {
    enum Step: Codable, Equatable { case code(Secret<String>, tries: Int) }
    struct App: Codable, Equatable {
      var optional: Secret<String>?
      var step: Step?
      var list: [Secret<String>] = []
      var table: [String: Secret<String>] = [:]
      var links: [Secret<URL>] = []
    }
    let (secret, empty) = (Secret("hunter2"), Secret(""))
    let app = try relaunch(
      App(
        optional: secret, step: .code(secret, tries: 2), list: [secret, secret],
        table: ["work": secret], links: [Secret(URL(filePath: "/hunter"))]), over: App())
    #expect(app.optional == nil && app.step == .code(empty, tries: 2))
    #expect(app.list == [empty, empty] && app.table == ["work": empty] && app.links.count == 1)
  }

  @Test func anUnsavedValueNeedNotBeCodableAndRowsDoNotShareOne() throws {
    final class Cache {}
    struct Row: Codable { @Unsaved var cache = Cache() }
    struct App: Codable, Migratable {
      var rows: [Row] = []
      static var defaultInstances: [any Encodable] { [Row()] }
    }
    let rows = try relaunch(App(rows: [Row(), Row()]), over: App()).rows
    #expect(rows.count == 2 && rows.first?.cache !== rows.last?.cache)

    struct Bare: Codable { @Unsaved var caches: [Int: Cache] = [:] }
    #expect(try relaunch([Bare()], over: []).count == 1)
  }

  struct ByHand: Codable, Equatable {
    enum Style: String, Codable, CaseIterable { case plain, early, header, derived, nested, single }
    enum Keys: CodingKey { case style, password, name }

    var style = Style.plain
    var name = ""
    @Secret var password = "default"

    func encode(to encoder: any Encoder) throws {
      var container = encoder.container(keyedBy: Keys.self)
      let early = style == .early ? password : ""
      try container.encode(style, forKey: .style)
      switch style {
      case .plain: try container.encode(password, forKey: .password)
      case .early: try container.encode(early, forKey: .password)
      case .header: try container.encode("Bearer " + password, forKey: .password)
      case .derived: try container.encode(String(password.reversed()), forKey: .password)
      case .nested: try container.encode([password: [password]], forKey: .password)
      case .single: try _password.encode(to: container.superEncoder(forKey: .password))
      }
      try container.encode(name, forKey: .name)
    }
  }

  @Test(arguments: ["hunter2", "A", ""])
  func aHandWrittenConformanceLosesTheSecretAndNothingElse(password: String) throws {
    for style in ByHand.Style.allCases where password.count > 1 || style == .plain {
      let value = ByHand(style: style, name: "Aoi", password: password)
      let rows = try relaunch([value], over: [])
      #expect(rows.map(\.name) == ["Aoi"] && rows.map(\.style) == [style])
    }
    let value = ByHand(name: "Aoi", password: password)
    #expect(try relaunch(value, over: ByHand()) == ByHand(name: "Aoi"))
  }

  @Test func aHandWrittenInitializerThatAsksForTheWrappedTypeIsQuiet() throws {
    struct Row: Codable {
      @Secret var token = "default"
      init(token: String) { self.token = token }
      init(from decoder: any Decoder) throws {
        token = try decoder.container(keyedBy: CodingKeys.self).decode(String.self, forKey: .token)
      }
    }
    #expect(try relaunch(Row(token: "hunter2"), over: Row(token: "initial")).token == "initial")
    #expect(try relaunch([Row(token: "hunter2")], over: []).map(\.token) == [""])
  }

  @Test func aPropertyThatHasBecomeUnsavedHasItsDefaultAndIsRemovedByTheNextSave() throws {
    let upgrade = try Upgrade(formatTwo: ["name": "Aoi", "isBusy": false], over: Login())
    #expect(upgrade.value == Login(name: "Aoi") && upgrade.problems.isEmpty)
    #expect(upgrade.restored.wasRepaired)
  }

  @Test func anotherEncoderStillEncodesASecret() throws {
    #expect(
      try String(decoding: JSONEncoder().encode(Login.typed), as: UTF8.self).contains("hunter2"))
  }

  @Test func aNewSavedSecretHasItsDefault() throws {
    struct Session: Codable { @SavedSecret var token: String? = "guest" }
    #expect(try Upgrade(formatTwo: [:], over: Session()).value.token == "guest")
    #expect(try Upgrade(from: Session(token: nil), over: Session()).value.token == nil)
  }

  @Test func noProblemQuotesASecret() throws {
    enum Kind: String, Codable { case known }
    struct Vault: Codable {
      @SavedSecret var kind = Kind.known
      @SavedSecret var kinds: [String: Kind] = [:]
      @SavedSecret var sizes: [String: Float] = [:]
      @Secret var old = Kind.known
    }
    let upgrade = try Upgrade(
      formatTwo: [
        "kind": "hunter1", "kinds": ["hunter2": "hunter3"], "sizes": ["hunter4": 0.123456789012],
        "old": "hunter5",
      ], over: Vault())
    #expect(upgrade.problems.count == 4)
    #expect(!upgrade.problems.contains { "\($0) \($0.error as Any)".contains("hunter") })

    struct Refusing: Codable {
      struct Refusal: Error { let text = "hunter2" }
      func encode(to encoder: any Encoder) throws { throw Refusal() }
    }
    let problem = #expect(throws: SnapshotProblem.self) {
      try SnapshotCoder().snapshot(of: [SavedSecret(Refusing())])
    }
    #expect(problem?.description.contains("hunter") == false)
  }
}

extension UnsavedValueTests.ByHand {
  init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: Keys.self)
    style = try container.decode(Style.self, forKey: .style)
    name = try container.decode(String.self, forKey: .name)
    if style != .nested { password = try container.decode(String.self, forKey: .password) }
  }
}
