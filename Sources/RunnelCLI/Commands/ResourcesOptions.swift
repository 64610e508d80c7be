/// The command line of `runnel-cli resources`.
struct ResourcesOptions {
  let inputs: [String]
  let swiftFile: String?
  let androidFolder: String?
  let onlyChecks: Bool

  static let help = """
    usage: runnel-cli resources INPUT... [--swift FILE] [--android FOLDER] [--check]

    Reads the files that Xcode edits, and writes typed Swift references and Android resources. Give
    either output, or both. If an input has an error, it says where and writes nothing.

      INPUT             A String Catalog (.xcstrings), an asset catalog (.xcassets), a font (.ttf,
                        .otf or .ttc), or a folder to search for these.
      --swift FILE      Where to write the references. Its target depends on RunnelResources.
      --android FOLDER  The res folder for strings, colours, images and fonts. Only files that this
                        command wrote are ever replaced or deleted.
      --check           Write nothing, and fail if an output is out of date.
      -h, --help        Show this text.

    Exit status: 0 for success, even with warnings; 1 for failure or files that are out of date; 2 for
    a wrong command line.
    """

  init(_ words: [String]) throws {
    let arguments = try Arguments(words, options: ["--swift", "--android"], flags: ["--check"])
    inputs = arguments.operands
    swiftFile = arguments["--swift"]
    androidFolder = arguments["--android"]
    onlyChecks = arguments.has("--check")
    guard !inputs.isEmpty else { throw UsageError("an input is missing") }
    guard swiftFile != nil || androidFolder != nil else {
      throw UsageError("an output is missing: give --swift, --android or both")
    }
  }
}
