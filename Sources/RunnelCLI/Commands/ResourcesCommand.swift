/// `runnel-cli resources`: reads catalogs and fonts into a model, and prints it for two platforms.
enum ResourcesCommand {
  static func run(_ arguments: [String], tool: CommandLineTool) throws {
    if Arguments.asksForHelp(arguments) { return tool.printOutput(ResourcesOptions.help) }
    let options = try ResourcesOptions(arguments)
    let findings = Findings(includesAndroid: options.androidFolder != nil)
    let set = ResourceReader.read(options.inputs, output: options.androidFolder, findings: findings)

    var plan = OutputPlan(findings: findings)
    if findings.errors.isEmpty {
      if let path = options.swiftFile {
        plan.write(.text(ReferencePrinter(set: set).file()), to: path)
      }
      if let folder = options.androidFolder {
        plan.write(AndroidPrinter.files(for: set, findings: findings), into: folder)
      }
    }
    for warning in findings.warnings.uniqued() { tool.printError(warning.text(as: "warning")) }
    guard findings.errors.isEmpty else { throw Failure(findings.errors) }
    try plan.changes.apply(onlyChecking: options.onlyChecks, tool: tool)
  }
}
