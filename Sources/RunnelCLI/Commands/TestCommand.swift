/// `runnel-cli test`: reads a recording, and writes a test of some of its steps.
enum TestCommand {
  private static let help = """
    usage: runnel-cli test RECORDING [--steps A-B] [-o FILE]

    Turns steps of a recording into the source of a TestStore test. What is left to fill in, such as a
    fake for each service, is a placeholder: <#like this#>.

      RECORDING          A recording that RunnelDebug wrote. It may have been cut short.
      --steps A-B        The first step and the last, as the viewer numbers them. The default is all.
      -o, --output FILE  Where to write the test, replacing any file. The default is standard output.
      -h, --help         Show this text.

    Exit status: 0 for success, 1 for failure, 2 for a wrong command line.
    """

  static func run(_ words: [String], tool: CommandLineTool) throws {
    if Arguments.asksForHelp(words) { return tool.printOutput(help) }
    let arguments = try Arguments(words, options: ["--steps", "-o"], aliases: ["--output": "-o"])
    guard let input = arguments.operands.first, !input.isEmpty else {
      throw UsageError("the recording's file is missing")
    }
    if let second = arguments.operands.dropFirst().first {
      throw UsageError("a test comes from one recording, and '\(second)' would be a second")
    }
    if let output = arguments["-o"], ViewOptions.areSameFile(input, output) {
      throw UsageError("-o names the recording, which the test would replace")
    }
    let steps = try arguments["--steps"].map(range)

    let recording = try ViewCommand.read(input)
    let source = try TestSource.make(from: recording, steps: steps)
    if recording.wasCutShort {
      tool.printError("\(input): warning: the last line is incomplete, as after a crash.")
    }
    guard let output = arguments["-o"] else { return tool.printOutput(String(source.dropLast())) }
    try ViewCommand.write(Array(source.utf8), to: output)
    tool.printOutput("Wrote \(output)")
  }

  private static func range(_ text: String) throws -> ClosedRange<Int> {
    let bounds = text.split(separator: "-", omittingEmptySubsequences: false).map { Int($0) }
    guard bounds.count == 2, let first = bounds[0], let last = bounds[1], first <= last else {
      throw UsageError("--steps takes the first step and the last, such as 3-17, and not '\(text)'")
    }
    return first...last
  }
}
