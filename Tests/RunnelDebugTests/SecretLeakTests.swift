import Foundation
import Runnel
import RunnelDebug
import RunnelStyles
import Testing

/// The ways in which a secret gets into a feature, and out of it again.
@MainActor
struct SecretLeakTests {
  struct Refused: Error { let text: String }
  struct Status: Error { let code: Int }
  enum Failure: Error { case refused(String) }
  struct Described: Error, CustomStringConvertible { let description: String }
  enum Digit { case seven, nine }
  struct Credentials: Codable { var user: String, password: String }

  struct Vault: Feature, Codable {
    var name = ""
    var message = ""
    @Secret var password = ""
    @SavedSecret var header: String?

    enum Action {
      case named(String)
      case typed(String)
      case key(Character)
      case digit(Int)
      case pad(Digit)
      case bytes([UInt8])
      case bearer(String)
      case basic(Credentials)
      case later(String)
      case search(String)
      case failed(any Error)
      case submit((String) -> any Error)
    }
    enum Output { case sent(String) }

    mutating func update(_ action: Action, _ context: Context) {
      switch action {
      case .named(let text): name = text
      case .typed(let text): password = text
      case .key(let character): password.append(character)
      case .digit(let digit): password += "\(digit)"
      case .pad(let digit): password += digit == .seven ? "7" : "9"
      case .bytes(let bytes): password = String(decoding: bytes, as: UTF8.self)
      case .bearer(let token):
        header = "Bearer " + token
        context.emit(.sent("token=" + token))
      case .basic(let given):
        (name, header) = (given.user, Data(given.password.utf8).base64EncodedString())
      case .later(let text):
        context.run { store in store.update { $0.password = text.uppercased() } }
      case .search(let text): context.run { store in store.update { $0.message = "\(text.count)" } }
      case .failed(let error): message = "It failed: \(error)"
      case .submit(let makeError):
        context.run { [password] _ in throw makeError(password) }
        password = ""
      }
    }
  }

  /// All that the monitors write while `body` runs.
  private func shown<F: Feature>(by feature: F, _ body: (Store<F>) async -> Void) async throws
    -> [String]
  {
    let (scratch, recorder) = (try Scratch(), Recorder())
    var log = ""
    let file = try RecordingFile(path: scratch.path("r"))
    let store = Store(feature, monitors: [recorder, file, LogMonitor { log += $0 + "\n" }])
    await body(store)
    return [log, recorder.text, try String(contentsOfFile: scratch.path("r"), encoding: .utf8)]
  }

  @Test func anActionIsHiddenHoweverItsValueBecomesTheSecret() async throws {
    let texts = try await shown(by: Vault()) { store in
      store.send(.bearer("hush-token"))
      store.send(.basic(Credentials(user: "Ren", password: "hush-basic")))
      store.send(.bytes(Array("hush-bytes".utf8)))
      await store.send(.later("hush-later")).finish()
      store.send(.named("Aoi"))
    }
    for text in texts {
      #expect(!text.contains("hush") && !text.contains("104, 117"))
      #expect(text.contains("Ren") && text.contains(".named(") && text.contains("Aoi"))
    }
  }

  @Test func anExportShowsAnActionWhoseEffectSetNoSecret() async throws {
    let texts = try await shown(by: Vault()) { await $0.send(.search("cats")).finish() }
    #expect(texts.map { $0.contains("cats") } == [false, true, false])
  }

  @Test func keysThatSpellASecretAreHidden() async throws {
    let texts = try await shown(by: Vault()) { store in
      for key in "ЖЮЖЮЯ" { store.send(.key(key)) }
      store.send(.digit(8))
      store.send(.pad(.seven))
    }
    for text in texts {
      for part in ["Ж", "Ю", "Я", "digit(8", "seven"] { #expect(!text.contains(part)) }
      #expect(text.contains(".key(<secret>)") && text.contains(".digit(<secret>)"))
    }
  }

  @Test func aTextThatHasASecretInItIsHidden() async throws {
    let texts = try await shown(by: Vault(password: "hush\"1")) { store in
      store.send(.failed(Described(description: "no user has hush\"1")))
      store.send(.named("pw=hush\"1&x"))
    }
    for text in texts { #expect(!text.contains("hush")) }
  }

  final class Faults: Monitor {
    var all: [Fault] = []
    func didFault(_ fault: Fault) { all.append(fault) }
  }

  @Test func anErrorOfAFeatureWithASecretShowsNoText() async throws {
    let errors: [(String) -> any Error] = [
      { Refused(text: $0) }, { Failure.refused($0.uppercased()) },
      { Described(description: "bad \($0.dropLast())") },
      { NSError(domain: "d", code: 1, userInfo: [NSLocalizedDescriptionKey: $0]) },
    ]
    let texts = try await shown(by: Vault()) { store in
      for error in errors {
        store.send(.typed("hush-1"))
        await store.send(.submit(error)).finish()
      }
      await store.send(.submit { _ in Status(code: 503) }).finish()
    }
    for text in texts {
      #expect(!text.lowercased().contains("hush"))
      #expect(text.contains("Failure.refused") && text.contains("Status(code: 503)"))
    }
  }

  struct Thrower: Feature {
    mutating func update(_ error: any Error, _ context: Context) {
      context.run { _ in throw error }
    }
  }

  struct Field: Feature {
    mutating func update(_ text: String, _ context: Context) { context.emit(text) }
    typealias Output = String
  }

  struct Parent: Feature {
    @Secret var token = "hush-first"
    @Secret var pin = 4711
    var (thrower, field) = (Thrower(), Field())

    static var children: Children<Self> {
      Child(\.thrower)
      Child(\.field, onOutput: { $0 })
    }

    mutating func update(_ text: String, _ context: Context) { token = "Bearer " + text }
  }

  @Test func aChildsErrorIsHiddenOnlyIfItHoldsASecretOfTheTree() async {
    let faults = Faults()
    let store = Store(Parent(), monitors: [faults])
    store.send("hush-second")
    let errors: [any Error] = [
      Refused(text: "was hush-first"), Refused(text: "hush-second"), Status(code: 4711),
      Refused(text: "disk full"),
    ]
    for error in errors { await store.child(\.thrower).send(error).finish() }
    #expect(faults.all.map { $0.cause.contains("may hold a secret") } == [true, true, true, false])
    #expect(!faults.all.contains { "\($0)".contains("hush") || "\($0)".contains("4711") })
    #expect(faults.all.last?.cause.contains("disk full") == true)
    #expect(faults.all.first?.error is Refused)
  }

  @Test func aWindowKnowsTheSecretsOfTheStoreThatItInheritsFrom() async {
    let faults = Faults()
    let app = Store(Parent(), monitors: [faults])
    let window = Store(Thrower(), inheriting: app)
    app.send("hush-later")
    await window.send(Refused(text: "Bearer hush-later")).finish()
    #expect(faults.all.map { $0.cause.contains("hush") } == [false])
  }

  @Test func anOutputThatItsParentKeepsAsASecretIsHidden() async throws {
    let texts = try await shown(by: Parent()) { $0.child(\.field).send("hush-output") }
    for text in texts { #expect(!text.contains("hush")) }
  }

  struct Pad: Reactor {
    @Secret var code = ""
    enum Mutation { case append(String) }

    func mutate(_ text: String, _ context: ReactorContext<Self>) {
      context.apply(.append(text))
      context.run { $0.apply(.append(text.uppercased())) }
    }

    mutating func reduce(_ mutation: Mutation) {
      if case .append(let text) = mutation { code += "-" + text }
    }
  }

  @Test func aReactorsMutationsAreHidden() async throws {
    let texts = try await shown(by: Pad()) { await $0.send("hush").finish() }
    for text in texts {
      #expect(!text.lowercased().contains("hush") && text.contains(".append(<secret>)"))
    }
  }

  struct Keeper: Feature {
    @Secret var vault = Note()
    static var children: Children<Self> { Child(\.vault) }
    mutating func update(_ action: Never, _ context: Context) {}
  }

  struct Note: Feature {
    var text = ""
    mutating func update(_ text: String, _ context: Context) { self.text = text }
  }

  @Test func allOfAChildInASecretPropertyIsHidden() async throws {
    let texts = try await shown(by: Keeper()) { store in
      store.child(\.vault).send("hush")
      #expect(store.vault.text == "hush")
    }
    for text in texts { #expect(!text.contains("hush") && text.contains(".vault")) }
  }

  @Test func anExportKnowsSecretsWhoseStepsItHasDropped() {
    let recorder = Recorder(limit: 1)
    let store = Store(Vault(), monitors: [recorder])
    for action in [Vault.Action.typed("hush"), .typed(""), .named("hush"), .named("hush!")] {
      store.send(action)
    }
    #expect(!recorder.text.contains("hush"))
  }
}
