import Foundation
import Testing

/// The command around the page. `Viewer/Tests` tests the page itself, in a browser.
final class ViewTests {
  private let directory = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  private let opening = """
    {"format":"runnel-recording","version":1}
    {"type":"feature","id":1,"name":"Counter"}
    {"type":"store","feature":1,"living":[1],"state":{"count":0}}

    """

  init() throws {
    try FileManager.default.createDirectory(at: directory, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: directory) }

  @Test(arguments: [
    ("view", "the recording's file is missing"), ("view a", "-o is missing"),
    ("view a -o", "-o needs a value"), ("view a --output=", "--output needs a value"),
    ("view a -o --open", "-o needs a value"), ("view a -o b --output c", "-o is given twice"),
    ("view a -o b --open", "there is no option '--open'"),
    ("view a b", "a page shows one recording, and 'b' would be a second"),
  ])
  func wrongCommandLineIsExplained(line: String, message: String) {
    let result = runTool(line.split(separator: " ").map(String.init))
    #expect(result.status == 2)
    #expect(result.errors == ["error: \(message). See 'runnel-cli view --help'."])
  }

  @Test func helpNamesTheCommand() {
    #expect(runTool(["--help"]).output.first?.contains("\n  view  ") == true)
    #expect(runTool(["view", "-h"]).output.first?.hasPrefix("usage: runnel-cli view") == true)
  }

  @Test func oneRecordingAlwaysMakesTheSamePage() throws {
    let result = try view(opening + step())
    #expect(result.status == 0 && result.errors.isEmpty)
    #expect(result.output == ["Wrote \(path("page.html"))"])
    let page = try read("page.html")
    #expect(page.hasPrefix("<!DOCTYPE html>") && page.contains(step()))
    #expect(runTool(["view", "--output=\(path("again.html"))", path("in.jsonl")]).status == 0)
    #expect(try read("again.html") == page)
  }

  @Test(arguments: ["new.html", "old.html", "link"])
  func onlyItsOwnerCanReadAPage(name: String) throws {
    let files = FileManager.default
    _ = files.createFile(
      atPath: path("old.html"), contents: nil, attributes: [.posixPermissions: 0o644])
    try files.createSymbolicLink(atPath: path("link"), withDestinationPath: path("old.html"))
    #expect(try view(opening, into: name).status == 0)
    let page = name == "link" ? "old.html" : name
    #expect(try files.attributesOfItem(atPath: path(page))[.posixPermissions] as? Int == 0o600)
    #expect(try read(page).hasPrefix("<!DOCTYPE html>"))
  }

  @Test func textCannotEndTheElementThatHoldsIt() throws {
    try view(opening + step(#","action":"</script><!--""#))
    #expect(try read("page.html").contains(step(#","action":"\u003c/script>\u003c!--""#)))
  }

  @Test(arguments: [
    (#","data":[{"path":[],"set":{"a":"}\"],\\"}}]"#, ""),
    (",\r\"action\":\"a\",\"data\":[\r{\"path\":[],\"set\":\"<\"}]", #","action":"a""#),
    (#","data":[],"action":"a""#, #","action":"a""#),
    (#","action":"\",\"data\":1","later":{"a":1,"data":2}"#, nil),
  ])
  func pageLeavesOutOnlyTheCodableForm(members: String, kept: String?) throws {
    try view(opening + step(members))
    #expect(try read("page.html").contains(step(kept ?? members)))
  }

  @Test func recordingThatWasCutShortIsShownWithAWarning() throws {
    let result = try view(opening + step() + #"{"type":"step","action":"lost"#)
    #expect(result.status == 0)
    #expect(result.errors.first?.hasPrefix("\(path("in.jsonl")): warning: the last line") == true)
    let page = try read("page.html")
    #expect(page.contains(#""wasCutShort":true"#) && page.contains(step()))
    #expect(!page.contains(#""lost"#))
  }

  @Test func badLineIsNamedAndTheLastPageIsKept() throws {
    try view(opening)
    let page = try read("page.html")
    let result = try view(opening + "nonsense\n" + step())
    #expect(result.status == 1)
    #expect(result.errors.first?.hasPrefix("\(path("in.jsonl")):4:1: error: ") == true)
    #expect(try read("page.html") == page)
  }

  @Test func fileThatCannotBeReadOrWrittenIsNamed() throws {
    let reading = runTool(["view", path("absent.jsonl"), "-o", path("page.html")])
    #expect(reading.status == 1 && reading.errors.first?.contains("absent.jsonl") == true)
    let writing = try view(opening, into: "absent/page.html")
    #expect(writing.status == 1 && writing.output.isEmpty)
    #expect(writing.errors.first?.contains("absent/page.html can't be written") == true)
    #expect(try view(opening, into: ".").errors.first?.hasSuffix("it is a folder") == true)
  }

  @Test(arguments: ["in.jsonl", "./in.jsonl", "link"])
  func pageNeverReplacesItsRecording(name: String) throws {
    try FileManager.default.createSymbolicLink(
      atPath: path("link"), withDestinationPath: "in.jsonl")
    #expect(try view(opening, into: name).status == 2)
    #expect(try read("in.jsonl") == opening)
  }

  @Test func pageIsWrittenThroughALink() throws {
    try FileManager.default.createSymbolicLink(atPath: path("link"), withDestinationPath: "target")
    try view(opening, into: "link")
    #expect(try read("target").hasPrefix("<!DOCTYPE html>"))
  }

  private func step(_ members: String = "") -> String {
    #"{"type":"step","time":1,"feature":1,"cause":"action"\#(members)}"# + "\n"
  }

  private func path(_ name: String) -> String { "\(directory.path)/\(name)" }

  private func read(_ name: String) throws -> String {
    try String(contentsOfFile: path(name), encoding: .utf8)
  }

  @discardableResult
  private func view(_ recording: String, into page: String = "page.html") throws -> (
    status: Int32, output: [String], errors: [String]
  ) {
    try Data(recording.utf8).write(to: URL(filePath: path("in.jsonl")))
    return runTool(["view", path("in.jsonl"), "-o", path(page)])
  }
}
