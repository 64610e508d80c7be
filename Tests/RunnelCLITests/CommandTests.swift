import Foundation
import Testing

@Suite(.serialized, .needsCompiler) struct CommandTests {
  private let counter = """
    public struct Counter: Feature {
      /// The taps so far.
      public var count = 0
      public init() {}
      public enum Action { case tap }
    }
    """

  @Test(arguments: [
    ("", "a command is missing"), ("java", "there is no command 'java'"),
    ("kotlin", "--module is missing"), ("kotlin --modul A", "there is no option '--modul'"),
    ("resources --swift a", "an input is missing"), ("resources a", "an output is missing"),
    ("resources a --andriod b", "there is no option '--andriod'"),
    ("kotlin --module --swift a", "--module needs a value"),
    ("kotlin --check=yes", "--check takes no value"),
    ("kotlin --swift A --swift=B", "--swift is given twice"),
    (
      "kotlin --module A --swift a --kotlin b --kotlin-package a..b",
      "'a..b' is not a Kotlin package"
    ),
    (
      "kotlin --module A --swift a --kotlin ./a --kotlin-package a",
      "--swift and --kotlin name the same"
    ),
  ])
  func wrongCommandLineIsExplained(line: String, message: String) {
    let result = runTool(line.split(separator: " ").map(String.init))
    #expect(result.status == 2)
    #expect(result.errors.first?.hasPrefix("error: " + message) == true)
  }

  @Test(
    arguments: [
      ("kotlin --modul A", "--module"), ("kotlin -module A", "--module"),
      ("kotlin module A", "--module"), ("kotlin —module A", "--module"),
      ("kotlin --kotlinPackage=a", "--kotlin-package"), ("resources a --andriod b", "--android"),
      ("resources a --Strict", "--strict"), ("inspect --prot 1", "--port"),
      ("view a --out b", "--output"), ("test --hlep", "--help"), ("resource", "resources"),
      ("tset", "test"), ("version", "--version"), ("view a -x", nil), ("kotlin --verbose", nil),
      ("java", nil), ("view --" + String(repeating: "output", count: 20_000), nil),
    ] as [(String, String?)])
  func aMistypedWordGetsTheNearestOne(line: String, meant: String?) throws {
    let result = runTool(line.split(separator: " ").map(String.init))
    let error = try #require(result.errors.first)
    #expect(result.status == 2)
    #expect(error.firstMatch(of: /Did you mean '(.*)'\?/).map { String($0.1) } == meant)
  }

  @Test func theVersionIsTheChangelogsNewestRelease() throws {
    let file = URL(filePath: #filePath).appending(path: "../../../CHANGELOG.md").standardized
    let newest = try String(contentsOf: file, encoding: .utf8).firstMatch(of: /\n## (\d.*)/)
    let result = runTool(["--version"])
    #expect(result.status == 0)
    #expect(result.output == [String(try #require(newest).1)])
  }

  @Test(arguments: [["--help"], ["kotlin", "--help"], ["resources", "-h"], ["help", "view"]])
  func helpSucceeds(arguments: [String]) {
    #expect(runTool(arguments).status == 0)
    #expect(runTool(arguments).output.first?.hasPrefix("usage: runnel-cli") == true)
  }

  @Test func outputDependsOnlyOnTheSourceAndTheFingerprintOnlyOnTheAPI() throws {
    let sources = [
      counter, counter, counter.replacingOccurrences(of: "so far", with: "until now"),
      counter.replacingOccurrences(of: "= 0", with: "= 0.5"),
    ]
    let projects = try sources.map { try Project($0) }
    for project in projects { #expect(project.generate().status == 0) }
    #expect(projects[0]["App.kt"] == projects[1]["App.kt"])
    #expect(projects[2]["App.kt"]?.contains("/** The taps until now. */") == true)
    // The glue has the fingerprint, and neither the comments nor this property's type.
    #expect(projects[0]["Glue.swift"] == projects[2]["Glue.swift"])
    #expect(projects[0]["Glue.swift"] != projects[3]["Glue.swift"])
  }

  @Test func checkFailsForAStaleFileAndWritesNothing() throws {
    let project = try Project(counter)
    #expect(project.generate("--check").errors.count == 2)
    project.generate()
    #expect(project.generate("--check").status == 0)
    project["App.kt"] = "edited"
    let result = project.generate("--check")
    #expect(result.status == 1)
    #expect(
      result.errors == ["error: App.kt is out of date. Run this command again without --check."])
    #expect(project["App.kt"] == "edited")
  }

  @Test func neitherFileIsWrittenIfOneCannotBe() throws {
    let project = try Project(counter)
    #expect(project.generate(kotlin: "App.swift/App.kt").status == 1)
    #expect(project["Glue.swift"] == nil)
  }

  @Test func brokenGraphIsRefused() throws {
    let project = try Project(counter)
    let graph = try #require(project["App.symbols.json"])
    for broken in ["", "{}", "[1]", String(graph.prefix(graph.count / 2))] {
      project["App.symbols.json"] = broken
      #expect(
        project.generate().errors.first?.hasPrefix("error: App.symbols.json is not a whole") == true
      )
      #expect(project["App.kt"] == nil)
    }
  }
}
