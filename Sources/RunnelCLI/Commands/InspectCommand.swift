import Foundation

/// `runnel-cli inspect`: serves the viewer for a running app, until it is interrupted.
enum InspectCommand {
  private static let usualPort: UInt16 = 7865

  private static let help = """
    usage: runnel-cli inspect [--port N]

    Prints an address on 127.0.0.1, and serves the viewer there until it is interrupted. Open the address
    in a browser, and give it to the app's Inspector.

      --port N    The port, from 1024 to 65535, or 0 for any that is free. The default is \(usualPort).
      -h, --help  Show this text.

    The address holds a random token. Each port's is kept in $XDG_STATE_HOME/runnel, or else in
    ~/.local/state/runnel, so the address is the same next time. Delete that file for a new one.

    Exit status: 1 if the port or the token's file can't be used, 2 for a wrong command line.
    """

  static func run(_ words: [String], tool: CommandLineTool) throws {
    if Arguments.asksForHelp(words) { return tool.printOutput(help) }
    let server = try InspectorServer(port: port(in: words), tokenFolder: TokenFile.usualFolder)
    tool.printOutput(server.address.description)
    // A script that reads the address through a pipe is waiting for it.
    fflush(nil)
    tool.printError("Open that address, and give it to the app. Press Control-C to stop.")
    server.run()
  }

  private static func port(in words: [String]) throws -> UInt16 {
    let arguments = try Arguments(words, options: ["--port"])
    if let operand = arguments.operands.first {
      throw UsageError("inspect takes no argument, and was given '\(operand)'")
    }
    guard let text = arguments["--port"] else { return usualPort }
    guard let port = UInt16(text), port == 0 || port >= 1024 else {
      throw UsageError("--port needs 0 or a number from 1024 to 65535, not '\(text)'")
    }
    return port
  }
}
