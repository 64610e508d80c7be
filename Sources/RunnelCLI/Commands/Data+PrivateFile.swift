import Foundation

extension Data {
  /// Writes a file that only this user can read, even for a moment, as a recording is.
  ///
  /// A file is replaced all at once, and a link or a device is written through.
  func writePrivately(to path: String) throws {
    let type = try? FileManager.default.attributesOfItem(atPath: path)[.type] as? FileAttributeType
    guard type == nil || type == .typeRegular else {
      return try writePrivately(opening: path, O_TRUNC)
    }
    let draft = URL(filePath: path).deletingLastPathComponent().appending(path: ".\(UUID())").path
    defer { unlink(draft) }
    try writePrivately(opening: draft, O_EXCL)
    guard rename(draft, path) == 0 else { throw SystemFailure() }
  }

  private func writePrivately(opening path: String, _ flags: Int32) throws {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0o600)
    guard descriptor >= 0 else { throw SystemFailure() }
    let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    // A link may lead to an earlier page, which others could read.
    var status = stat()
    guard fstat(descriptor, &status) == 0,
      status.st_mode & S_IFMT != S_IFREG || fchmod(descriptor, 0o600) == 0
    else { throw SystemFailure() }
    try file.write(contentsOf: self)
  }
}

/// The error that the latest system call left.
private struct SystemFailure: LocalizedError {
  let errorDescription: String? = String(cString: strerror(errno))
}
