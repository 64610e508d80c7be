import Foundation
import RunnelDebug
import Testing

/// Compares a run, without its times and line numbers, with a recording in Tests/Fixtures/Recorded.
///
/// RecordedTestTests makes tests of those. A file that is missing is written, so delete one to renew it.
@MainActor
func expectRecording(_ recorder: Recorder, named name: String) throws {
  let folder = URL(filePath: #filePath).resolvingSymlinksInPath().deletingLastPathComponent()
  let file = folder.appending(path: name + ".jsonl")
  let text = String(decoding: recorder.export(), as: UTF8.self)
    .replacing(/"time":\d+/, with: #""time":0"#).replacing(/\.swift:\d+/, with: ".swift")
  if !FileManager.default.fileExists(atPath: file.path) {
    try text.write(to: file, atomically: true, encoding: .utf8)
    Issue.record("Wrote \(file.path).")
  }
  let saved = try String(contentsOf: file, encoding: .utf8)
  #expect(text.split(separator: "\n").difference(from: saved.split(separator: "\n")).isEmpty)
}
