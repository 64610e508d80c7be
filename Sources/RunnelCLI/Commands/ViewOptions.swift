import Foundation

/// The command line of `runnel-cli view`.
struct ViewOptions {
  let recordingFile: String
  let pageFile: String

  static let help = """
    usage: runnel-cli view FILE -o PAGE.html

    Makes a web page of a recording: its steps, the state and diff at each, the feature tree, effects
    on a timeline, and faults. The page is one file, and loads nothing from the network.

      FILE                    A recording that RunnelDebug wrote. It may have been cut short.
      -o, --output PAGE.html  Where to write the page. A file that is already there is replaced.
      -h, --help              Show this text.

    Exit status: 0 for success, 1 for a file that can't be read or written, 2 for a wrong command line.
    """

  init(_ words: [String]) throws {
    let arguments = try Arguments(words, options: ["-o"], aliases: ["--output": "-o"])
    let inputs = arguments.operands
    guard let input = inputs.first, !input.isEmpty else {
      throw UsageError("the recording's file is missing")
    }
    guard inputs.count == 1 else {
      throw UsageError("a page shows one recording, and '\(inputs[1])' would be a second")
    }
    let output = try arguments.required("-o")
    guard !Self.areSameFile(input, output) else {
      throw UsageError("-o names the recording, which the page would replace")
    }
    (recordingFile, pageFile) = (input, output)
  }

  /// Asks the file system, since links and names that ignore case give a file many paths.
  static func areSameFile(_ first: String, _ second: String) -> Bool {
    var (one, other) = (stat(), stat())
    return stat(first, &one) == 0 && stat(second, &other) == 0
      && (one.st_dev, one.st_ino) == (other.st_dev, other.st_ino)
  }
}
