#if canImport(Darwin)
  import Darwin
#elseif canImport(Android)
  import Android
#elseif canImport(Musl)
  import Musl
#else
  import Glibc
#endif

/// A new file, written straight to the system with no buffer between.
final class OutputFile {
  private let path: String
  private let descriptor: Int32
  private var size = 0

  init(_ path: String) throws(RecordingError) {
    var status = stat()
    if lstat(path, &status) == 0, mode_t(status.st_mode) & S_IFMT == S_IFREG, status.st_size > 0,
      rename(path, path + ".previous") != 0
    {
      throw .system("move aside", path)
    }
    self.path = path
    // It holds the user's data, so it is the owner's alone.
    descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o600)
    if descriptor < 0 { throw .system("create", path) }
  }

  deinit {
    if descriptor >= 0 { _ = close(descriptor) }
  }

  func append(_ bytes: [UInt8]) throws(RecordingError) {
    size += bytes.count
    guard size <= RecordingFormat.sizeLimit else { throw .tooLarge }
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { rest in
        rest.baseAddress.map { write(descriptor, $0, rest.count) } ?? 0
      }
      if count < 0, errno != EINTR { throw .system("write", path) }
      rest.removeFirst(max(count, 0))
    }
  }
}

func readRecording(at path: String) throws(RecordingError) -> [UInt8] {
  let descriptor = open(path, O_RDONLY | O_CLOEXEC)
  guard descriptor >= 0 else { throw .system("open", path) }
  defer { _ = close(descriptor) }
  var status = stat()
  if fstat(descriptor, &status) == 0, status.st_size > RecordingFormat.sizeLimit { throw .tooLarge }

  var bytes: [UInt8] = []
  var block = [UInt8](repeating: 0, count: 1 << 16)
  while bytes.count <= RecordingFormat.sizeLimit {
    let count = block.withUnsafeMutableBytes { block in
      block.baseAddress.map { read(descriptor, $0, block.count) } ?? 0
    }
    if count == 0 { return bytes }
    if count < 0, errno != EINTR { throw .system("read", path) }
    bytes += block.prefix(max(count, 0))
  }
  throw .tooLarge
}

extension RecordingError {
  fileprivate static func system(_ verb: String, _ path: String) -> RecordingError {
    let reason = String(cString: strerror(errno))
    return RecordingError("can't \(verb) \(path): \(reason)")
  }
}
