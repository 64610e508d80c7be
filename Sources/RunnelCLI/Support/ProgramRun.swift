import Foundation

/// A run of another program, which has ended.
struct ProgramRun {
  let status: Int32
  let output: Data
  let errors: String

  /// Runs a program, and kills it if it passes the limit. A name with no slash is sought on the path.
  init(_ command: [String], input: Data = Data(), secondsAllowed: Int? = nil) throws {
    #if os(macOS) || os(Linux)
      // Unlike pipes, files don't block a program that fills one while another is being read.
      let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      defer { try? FileManager.default.removeItem(at: folder) }
      let files = ["input", "output", "errors"].map { folder.appending(path: $0) }
      for (file, contents) in zip(files, [input, Data(), Data()]) { try contents.write(to: file) }
      let streams = try files.map { try FileHandle(forUpdating: $0) }
      defer { for stream in streams { try? stream.close() } }

      let process = Process()
      (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), command)
      process.standardInput = streams[0]
      process.standardOutput = streams[1]
      process.standardError = streams[2]
      let ended = DispatchSemaphore(value: 0)
      process.terminationHandler = { _ in ended.signal() }
      try process.run()
      let deadline: DispatchTime = secondsAllowed.map { .now() + .seconds($0) } ?? .distantFuture
      if ended.wait(timeout: deadline) == .timedOut, let secondsAllowed {
        kill(process.processIdentifier, SIGKILL)
        (status, output) = (SIGKILL, Data())
        errors = "it ran past the limit of \(secondsAllowed) seconds"
        return
      }
      (status, output) = (process.terminationStatus, try Data(contentsOf: files[1]))
      errors = String(decoding: try Data(contentsOf: files[2]), as: UTF8.self)
    #else
      (status, output, errors) = (1, Data(), "this platform can't start a program")
    #endif
  }
}
