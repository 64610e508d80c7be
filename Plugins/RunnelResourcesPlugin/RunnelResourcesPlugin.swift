import Foundation
import PackagePlugin

/// `swift package runnel-resources`, which takes the arguments of `runnel-cli resources`.
@main
struct RunnelResourcesPlugin: CommandPlugin {
  struct Failure: Error, CustomStringConvertible {
    let description = "runnel-cli failed."
  }

  func performCommand(context: PluginContext, arguments: [String]) throws {
    let tool = try context.tool(named: "runnel-cli").url
    let process = try Process.run(tool, arguments: ["resources"] + arguments)
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { throw Failure() }
  }
}
