#if canImport(Darwin)
  import Darwin
#elseif canImport(Android)
  import Android
#elseif canImport(Musl)
  import Musl
#else
  import Glibc
#endif

/// A path, and the system calls that ``FileStorage`` makes on it.
struct File {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  let path: String

  init(_ path: String) {
    self.path = path
  }

  var folder: File {
    guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return File(".") }
    return File(
      slash == path.startIndex ? "/" : String(decoding: path.utf8[..<slash], as: UTF8.self))
  }

  /// The file that this one links to, or else this one. A rename would replace the link itself.
  var resolved: File {
    var file = self
    var buffer = [CChar](repeating: 0, count: 4096)
    // The bound ends a loop of links, which reading then reports.
    for _ in 0..<32 {
      let count = readlink(file.path, &buffer, 4096)
      guard count > 0 else { break }
      let target = String(decoding: buffer[..<count].map(UInt8.init(bitPattern:)), as: UTF8.self)
      file = File(target.utf8.first == UInt8(ascii: "/") ? target : "\(file.folder.path)/\(target)")
    }
    return file
  }

  var exists: Bool { access(path, F_OK) == 0 }

  private var permissions: mode_t? {
    var status = stat()
    return lstat(path, &status) == 0 ? mode_t(status.st_mode) & 0o777 : nil
  }

  /// Returns `nil` if there is no such file.
  func read(upTo limit: Int) throws(Failure) -> [UInt8]? {
    // Opening a pipe would wait for its writer.
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    if descriptor < 0, errno == ENOENT, !path.isEmpty { return nil }
    guard descriptor >= 0 else { throw failure(to: "read") }
    defer { _ = close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw failure(to: "read") }
    guard mode_t(status.st_mode) & mode_t(S_IFMT) == mode_t(S_IFREG) else {
      throw Failure(description: "\(path) isn't a regular file")
    }
    var bytes = [UInt8](repeating: 0, count: min(Int(clamping: status.st_size), limit))
    var count = 0
    while count < bytes.count {
      let more = bytes[count...].withUnsafeMutableBytes { buffer in
        buffer.baseAddress.map { pread(descriptor, $0, buffer.count, off_t(count)) } ?? 0
      }
      if more == 0 { break }
      if more > 0 { count += more } else if errno != EINTR { throw failure(to: "read") }
    }
    bytes.removeLast(bytes.count - count)
    return bytes
  }

  /// Writes a new file through to the disk. If `model` doesn't exist, only its owner can read it.
  func create(with bytes: [UInt8], permissionsOf model: File) throws(Failure) {
    remove()
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw failure(to: "create") }
    defer { _ = close(descriptor) }
    if let permissions = model.permissions { _ = fchmod(descriptor, permissions) }
    var count = 0
    while count < bytes.count {
      let more = bytes[count...].withUnsafeBytes { buffer in
        buffer.baseAddress.map { write(descriptor, $0, buffer.count) } ?? 0
      }
      if more >= 0 { count += more } else if errno != EINTR { throw failure(to: "write") }
    }
    guard Self.flush(descriptor) else { throw failure(to: "write") }
  }

  func move(to other: File) throws(Failure) {
    guard rename(path, other.path) == 0 else { throw failure(to: "rename") }
  }

  func remove() {
    _ = unlink(path)
  }

  /// Makes this folder if need be, runs `body` while no other writer does, and flushes the folder.
  ///
  /// Some file systems can't lock or flush a folder. Saving there is still better than not.
  func withLockedFolder<Result>(_ body: () throws -> Result) throws -> Result {
    try makeFolder()
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_DIRECTORY)
    guard descriptor >= 0 else { throw failure(to: "open") }
    defer { _ = close(descriptor) }
    while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
    // Closing wouldn't unlock it while a child process, forked meanwhile, has the descriptor.
    defer { _ = flock(descriptor, LOCK_UN) }
    let result = try body()
    _ = Self.flush(descriptor)
    return result
  }

  private func makeFolder() throws(Failure) {
    guard !exists else { return }
    if folder.path != path { try folder.makeFolder() }
    guard mkdir(path, 0o777) == 0 || errno == EEXIST else { throw failure(to: "create") }
  }

  private static func flush(_ descriptor: Int32) -> Bool {
    #if canImport(Darwin)
      // There, `fsync` leaves the bytes in the drive's cache. Not every file system has this call.
      if fcntl(descriptor, F_FULLFSYNC) == 0 { return true }
    #endif
    return fsync(descriptor) == 0
  }

  private func failure(to verb: String) -> Failure {
    let message: UnsafeMutablePointer<CChar>? = strerror(errno)
    return Failure(
      description: "can't \(verb) \(path) (\(message.map { String(cString: $0) } ?? "?"))")
  }
}
