import RunnelCoding

/// The file that a recording is being written to.
final class RecordingOutput {
  private let handle: File.Handle
  private var size = 0

  /// Begins an empty file, and keeps an earlier recording as `PATH.previous`.
  init(_ path: String) throws(RecordingError) {
    handle = try Self.open(File(path))
  }

  private static func open(_ file: File) throws(RecordingError) -> File.Handle {
    do {
      if file.hasContents { try file.move(to: File(file.path + ".previous"), verb: "move aside") }
      return try file.openEmpty()
    } catch {
      throw RecordingError(error)
    }
  }

  func append(_ bytes: [UInt8]) throws(RecordingError) {
    size += bytes.count
    guard size <= RecordingFormat.sizeLimit else { throw .tooLarge }
    do { try handle.append(bytes) } catch { throw RecordingError(error) }
  }
}
