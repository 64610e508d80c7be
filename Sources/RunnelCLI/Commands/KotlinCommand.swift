import Foundation

/// `runnel-cli kotlin`: reads symbol graphs, builds a model, and prints it in two languages.
enum KotlinCommand {
  static func run(_ arguments: [String], tool: CommandLineTool) throws {
    if Arguments.asksForHelp(arguments) { return tool.printOutput(KotlinOptions.help) }
    let options = try KotlinOptions(arguments)
    let graphs =
      try options.symbolGraphs
      ?? Toolchain.emitSymbolGraphs(of: options.module, inPackage: options.packagePath)
    let symbols = try SymbolTable(directory: graphs, module: options.module)
    var builder = ModelBuilder(
      symbols: symbols, module: options.module, excluding: options.exclusions)
    let model = try builder.build()
    for note in builder.notes { tool.printError(note.text(as: "note")) }

    var changes = FileChanges()
    changes.write(Data(SwiftPrinter(model: model).file().utf8), to: options.swiftFile)
    let kotlin = KotlinPrinter(model: model, package: options.kotlinPackage).file()
    changes.write(Data(kotlin.utf8), to: options.kotlinFile)
    try changes.apply(onlyChecking: options.onlyChecks, tool: tool)
  }
}
