import RunnelCoding
import RunnelDebug

/// Turns steps of a recording into the source of a `TestStore` test.
package enum TestSource {
  private static let stepLimit = 2000

  /// The test for a range of steps, or for all of them. It throws a `Failure` with one sentence.
  package static func make(from recording: Recording, steps: ClosedRange<Int>?) throws -> String {
    guard recording.stepCount > 0 else { throw Failure("the recording has no steps") }
    let all = 0...recording.stepCount - 1
    let steps = steps ?? all
    guard all.contains(steps.lowerBound), all.contains(steps.upperBound) else {
      throw Failure("the recording's steps are 0-\(all.upperBound)")
    }
    guard steps.count <= stepLimit else {
      throw Failure(
        "a test has at most \(stepLimit) steps, so choose fewer than these \(steps.count)")
    }
    var range = RecordedRange(steps: steps)
    try recording.forEachLine { range.read($0) }
    guard let first = range.first else {
      throw Failure("those steps all follow from an earlier one, so begin the range sooner")
    }

    let forms = try recording.forms(ofRoot: first.root, beforeStep: first.step)
    var lines = opening(of: range, root: first.root, forms, isStart: first.isStart)
    if first.step > steps.lowerBound {
      let skipped = "\(steps.lowerBound)-\(first.step - 1)"
      lines.insert(
        "// Steps \(skipped) follow from an earlier one, so the test begins after them.", at: 0)
    }
    lines += range.body.lines + [""]
    if range.isCutOff || range.body.hasRunningEffects || !first.isStart {
      lines += ["// The run went on from here.", "test.isExhaustive = false"]
    }
    lines.append("await test.finish()")
    return """
      // swift-format-ignore-file
      \(remarks(on: range, from: first.step).joined(separator: "\n"))

      \(imports(of: range).joined(separator: "\n"))

      @MainActor
      @Test func recordedSteps\(first.step)To\(range.last)() async {
      \(SourceLines.indented(lines))
      }

      """
  }

  private static func remarks(on range: RecordedRange, from first: Int) -> [String] {
    let title = "// Steps \(first)-\(range.last) of a recording, as `runnel-cli test` wrote them."
    guard !range.hasNotes else { return [title] }
    return [
      title,
      "// The recording has no notes on its types. So an optional may lack its `?`, a dictionary's key",
      "// may read as a property, and what one feature sent to another may read as a `send`.",
    ]
  }

  private static func imports(of range: RecordedRange) -> [String] {
    let names = range.modules.compactMap(CheckedSwift.name).sorted()
    let isLibrary = { (name: String) in
      name.hasPrefix("Runnel") && !name.hasSuffix("Tests")
        || ["Foundation", "CoreGraphics", "SwiftUI", "Testing"].contains(name)
    }
    let own = names.filter { !isLibrary($0) }
    return Set(names.filter(isLibrary) + ["Runnel", "RunnelTesting", "Testing"]).sorted().map {
      "import \($0)"
    } + [""]
      + (own.isEmpty ? [CheckedSwift.placeholder("module")] : own).map { "@testable import \($0)" }
  }

  /// The lines that make the test store.
  private static func opening(
    of range: RecordedRange, root: Int, _ forms: (state: JSONValue, data: JSONValue), isStart: Bool
  ) -> [String] {
    let type = CheckedSwift.type(range.tree.name(of: root)) ?? CheckedSwift.placeholder("root")
    var lines: [String] = []
    let state: String
    if forms.data != .null {
      if hasSecret(forms.state) { lines.append("// This state's secrets are empty.") }
      state = "recorded(\(type).self, from: \(StateEdits.text(of: forms.data)))"
    } else if let initial = range.initial.flatMap(CheckedSwift.expression) {
      state = "\(initial) as \(type)"
    } else {
      lines.append(SourceLines.comment("Recorded: \(forms.state)"))
      state = CheckedSwift.placeholder("the \(range.tree.name(of: root)) above")
    }
    lines.append("let state = \(state)")

    let fakes = range.services.sorted { $0.key < $1.key }.map {
      CheckedSwift.placeholder("fake the service of \($0.key): \($0.value)")
    }
    let store = "let test = TestStore(state\(isStart ? "" : ", exhaustive: false"))"
    if fakes.isEmpty {
      let remark = "// Fake here any service that the features use."
      lines.append(range.hasNotes ? store : "\(store) { _ in\n  \(remark)\n}")
    } else {
      lines.append("\(store) {\n\(SourceLines.indented(fakes))\n}")
    }
    guard !isStart else { return lines }
    return lines + [
      "// The features start again, which they didn't in the recording.",
      "await test.wait { _ in true }", "test.isExhaustive = true",
    ]
  }

  private static func hasSecret(_ state: JSONValue) -> Bool {
    state == "<secret>"
      || (state.array ?? state.object.map { Array($0.values) } ?? []).contains(where: hasSecret)
  }
}
