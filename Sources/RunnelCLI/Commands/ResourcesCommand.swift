/// `runnel-cli resources`: reads catalogs and fonts into a model, and prints it for two platforms.
enum ResourcesCommand {
  static func run(_ arguments: [String], tool: CommandLineTool) throws {
    if Arguments.asksForHelp(arguments) { return tool.printOutput(ResourcesOptions.help) }
    let options = try ResourcesOptions(arguments)
    let findings = Findings(includesAndroid: options.androidFolder != nil)
    var set = ResourceReader(options: options, findings: findings).read()

    var plan = OutputPlan(findings: findings)
    if findings.errors.isEmpty {
      for (path, part) in options.swiftFiles(for: set) {
        plan.write(.text(ReferencePrinter(findings: findings).file(for: part)), to: path)
      }
      if let earlier = options.androidFolder.map(OutputList.init) {
        VectorDrawing(searchPath: tool.searchPath, earlier: earlier).draw(
          &set.images, findings: findings)
        plan.write(AndroidPrinter.files(for: set, findings: findings), replacing: earlier)
      }
    }

    for warning in findings.warnings(showing: options.isVerbose ? .max : 5) {
      tool.printError(warning.text(as: "warning"))
    }
    guard findings.errors.isEmpty else { throw Failure(findings.errors) }
    if options.isStrict, findings.warningCount > 0 {
      throw Failure(
        "--strict allows no warnings, and there are \(findings.warningCount). Nothing was written.")
    }
    try plan.changes.apply(onlyChecking: options.onlyChecks, tool: tool)
    tool.printOutput(RunSummary(set: set, findings: findings).text)
  }
}
