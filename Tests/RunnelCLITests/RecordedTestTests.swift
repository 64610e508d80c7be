import Foundation
import RunnelDebug
import Testing

@testable import RunnelCLI

/// The tests that are compared here are compiled and run by the suites that hold them.
struct RecordedTestTests {
  struct Sample: CustomTestStringConvertible {
    let recording: String
    var steps: ClosedRange<Int>?
    let file: String
    /// What a person puts in the marked places.
    let fills: [String: String]

    var testDescription: String { file }
  }

  static let root = URL(filePath: #filePath).resolvingSymlinksInPath().deletingLastPathComponent()
    .deletingLastPathComponent().deletingLastPathComponent()
  static let repository = [
    "<#fake the service of RepositoryKey: Repository#>": "$0.repository = SampleRepository()"
  ]
  static let samples = [
    Sample(
      recording: "likes", file: "Examples/Likes/Tests/Recorded/WholeRun.swift", fills: repository),
    Sample(
      recording: "likes", steps: 16...24, file: "Examples/Likes/Tests/Recorded/FromTheMiddle.swift",
      fills: repository),
    Sample(
      recording: "social", file: "Examples/Social/Tests/SocialTests/Recorded/WholeRun.swift",
      fills: [
        "<#fake the service of SocialAPIKey: SocialAPI#>": "$0.api = InMemoryAPI()",
        "<#secret#>": #""token-1""#,
        "<#fake the service of DateKey: @MainActor @Sendable () -> Date#>":
          "// The test's dates serve.",
        "<#fake the service of UUIDKey: @MainActor @Sendable () -> UUID#>": "// So do its UUIDs.",
      ]),
    Sample(
      recording: "kitchen", file: "Tests/RunnelDebugTests/Recorded/WholeRun.swift",
      fills: [
        "code: <#secret#>": #"code: """#,
        "(<#secret#>)) { $0.code = <#secret#>": #"("x")) { $0.code = "x""#,
        "\n@testable import RunnelDebugTests\n": "",
      ]),
  ]

  /// A file that is missing is written, so delete one to renew it.
  @Test(arguments: samples)
  func aCheckedInTestIsWhatItsRecordingGives(_ sample: Sample) throws {
    let recording = try Recording(contentsOfFile: Self.path(of: sample.recording))
    var source = try TestSource.make(from: recording, steps: sample.steps)
    for (mark, text) in sample.fills {
      #expect(source.contains(mark))
      source = source.replacing(mark, with: text)
    }
    let file = Self.root.appending(path: sample.file)
    if !FileManager.default.fileExists(atPath: file.path) {
      try source.write(to: file, atomically: true, encoding: .utf8)
      Issue.record("Wrote \(file.path).")
    }
    #expect(try source == String(contentsOf: file, encoding: .utf8))
  }

  @Test func aRecordingOfTheFirstReleaseGivesATest() {
    let result = runTool([
      "test", Self.root.path + "/Tests/RunnelDebugTests/Fixtures/version-1.jsonl",
    ])
    let source = result.output.joined()
    #expect(result.status == 0 && result.errors.isEmpty)
    for line in [
      "@testable import <#module#>",
      #"await test.child(\.notes, id: 1).send(.like) { $0.isLiked = true }"#,
      "await test.receive(matching: { if case .liked = $0 { true } else { false } }) { $0.likes = 1 }",
      "await test.send(<#the action above#>)", #"expectUpdate { $0.text = "loaded" }"#,
      "await test.expectDismissal { $0.sheet = nil }",
    ] {
      #expect(source.contains(line))
    }
  }

  @Test(arguments: [
    ("test", 2, "the recording's file is missing"), ("test a b", 2, "'b' would be a second"),
    ("test FILE --steps 3", 2, "such as 3-17"), ("test FILE --steps 3-1", 2, "such as 3-17"),
    ("test FILE -o FILE", 2, "-o names the recording"),
    ("test FILE --steps 0-9223372036854775807", 1, "the recording's steps are 0-"),
    ("test FILE --steps 1-1", 1, "begin the range sooner"),
  ])
  func aWrongRequestIsExplained(line: String, status: Int32, message: String) {
    let result = runTool(
      line.split(separator: " ").map { $0 == "FILE" ? Self.path(of: "likes") : String($0) })
    #expect(result.status == status && result.errors.joined().contains(message))
  }

  @Test(arguments: [
    "exit(1).x", #""\(exit(1))""#, ".a); exit(1", ".a\nexit(1)", ".a { exit(1) }", ".a(b)", "$0",
    ".a(/* */1)", "<#a#> + 1", "#file", #"String(contentsOfFile: "a")"#, ".init(1)", "1 + 1",
    #"recorded(A.self, from: "") { exit(1) }"#, #"recorded(A.self, from: "") { $0.run() }"#,
    String(repeating: "[", count: 100_000), ".a\u{202E}", ".`a b`",
  ])
  func textThatIsMoreThanAValueIsRefused(text: String) {
    #expect(CheckedSwift.expression(text) == nil)
  }

  @Test func aCallNamesNothingButAMemberOfTheExpectedType() {
    #expect(CheckedSwift.expression("exit(1)") == ".init(1)")
    #expect(CheckedSwift.expression(#".a(Glibc.system("x"))"#) == #".a(.system("x"))"#)
  }

  @Test func aHintCannotEndItsPlaceholderOrBeginAnother() {
    #expect(CheckedSwift.placeholder("a#>\n/*<") == "<#a >   < #>")
  }

  /// Puts code into a recording, at random places.
  @Test func textInADoctoredRecordingStaysText() throws {
    let attacks = [
      "\"); evil(); (\"", "\"#); evil(); (#\"", "\nevil()\n", "\revil()", "\\(evil())",
      "\\#(evil())", "#>; evil(); <#", "*/ evil() /*", "`; evil(); `", "); evil(", " }; evil(); { ",
      "\u{2028}evil()", "\"\u{301}); evil(); (\"", "; evil()",
    ].map {
      String(decoding: (try? JSONEncoder().encode($0)) ?? Data(), as: UTF8.self).utf8.dropFirst()
        .dropLast()
    }
    var seed: UInt64 = 1
    func random(_ limit: Int) -> Int {
      seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(seed >> 33) % limit
    }
    var carried = 0
    for path in [
      Self.path(of: "kitchen"), Self.root.path + "/Tests/RunnelDebugTests/Fixtures/version-1.jsonl",
    ] {
      let bytes = Array(try Data(contentsOf: URL(filePath: path)))
      for round in 0..<250 {
        var doctored = bytes
        doctored.insert(contentsOf: attacks[round % attacks.count], at: random(bytes.count))
        guard let recording = try? Recording(bytes: doctored),
          let source = try? TestSource.make(from: recording, steps: nil), source.contains("evil")
        else { continue }
        carried += 1
        #expect(!Self.code(in: source).contains("evil"), "\(source)")
      }
    }
    #expect(carried > 20)
  }

  /// What is left without the strings that have no interpolation, the placeholders and the comments.
  private static func code(in source: String) -> String {
    let text = ##/#"(?:(?!"#|\\#)[^\n\r])*"#|"(?:[^"\\\n\r]|\\[^(])*"|<#[^#\n\r]*#>|//[^\n\r]*/##
    return source.replacing(text.matchingSemantics(.unicodeScalar), with: "")
  }

  private static func path(of recording: String) -> String {
    root.path + "/Tests/Fixtures/Recorded/\(recording).jsonl"
  }
}
