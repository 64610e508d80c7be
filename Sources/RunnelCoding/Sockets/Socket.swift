#if canImport(Darwin)
  import Darwin
#elseif canImport(Android)
  import Android
#elseif canImport(Musl)
  import Musl
#else
  import Glibc
#endif

/// A TCP socket on 127.0.0.1, which closes with this object. No call waits past its deadline, or raises
/// SIGPIPE.
package final class Socket: Sendable {
  /// A system call that failed.
  package struct Failure: Error, CustomStringConvertible {
    private let code = errno

    package var isForbidden: Bool { code == EACCES || code == EPERM }
    package var description: String { String(cString: strerror(code)) }
  }

  package let descriptor: Int32

  private init(_ descriptor: Int32) {
    self.descriptor = descriptor
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
    #if canImport(Darwin)
      turnOn(SO_NOSIGPIPE)
    #endif
  }

  package convenience init() throws(Failure) {
    #if canImport(Glibc)
      let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    #elseif canImport(Darwin)
      let descriptor = socket(AF_INET, SOCK_STREAM, 0)
    #else
      let descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)
    #endif
    guard descriptor >= 0 else { throw Failure() }
    self.init(descriptor)
  }

  deinit { _ = close(descriptor) }

  /// Calls a function of the system with the address of a port on 127.0.0.1.
  package static func withLoopback(
    port: UInt16, _ call: (UnsafeMutablePointer<sockaddr>, inout socklen_t) -> Int32
  ) -> UInt16? {
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_port = port.bigEndian
    address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
    var size = socklen_t(MemoryLayout<sockaddr_in>.size)
    let result = withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) { call($0, &size) }
    }
    return result == 0 ? UInt16(bigEndian: address.sin_port) : nil
  }

  /// Returns the port, which the system chooses if it was 0.
  package func startListening(on port: UInt16) throws(Failure) -> UInt16 {
    turnOn(SO_REUSEADDR)
    guard Self.withLoopback(port: port, { bind(descriptor, $0, $1) }) != nil,
      listen(descriptor, 128) == 0,
      let chosen = Self.withLoopback(port: 0, { getsockname(descriptor, $0, &$1) })
    else { throw Failure() }
    return chosen
  }

  /// Begins to connect. If that fails, so does the first write.
  package func dial(_ port: UInt16) {
    _ = Self.withLoopback(port: port) { connect(descriptor, $0, $1) }
  }

  package func nextConnection(by deadline: ContinuousClock.Instant) -> Socket? {
    guard wait(for: POLLIN, until: deadline) else { return nil }
    let accepted = accept(descriptor, nil, nil)
    return accepted < 0 ? nil : Socket(accepted)
  }

  /// Some bytes, or `nil` at the end, after a failure or at the deadline.
  package func read(upTo limit: Int, by deadline: ContinuousClock.Instant) -> [UInt8]? {
    receive(upTo: limit, by: deadline).flatMap { $0.isEmpty ? nil : $0 }
  }

  /// All that the peer sends, or `nil` past the limit, after a failure or at the deadline.
  package func readToEnd(limit: Int, by deadline: ContinuousClock.Instant) -> [UInt8]? {
    var bytes: [UInt8] = []
    while bytes.count <= limit, let more = receive(upTo: limit, by: deadline) {
      if more.isEmpty { return bytes }
      bytes += more
    }
    return nil
  }

  /// Returns whether every byte was sent. It gives up on a peer that has gone, or is too slow.
  @discardableResult
  package func write(_ bytes: [UInt8], by deadline: ContinuousClock.Instant) -> Bool {
    #if canImport(Darwin)
      let flags: Int32 = 0
    #else
      let flags = Int32(MSG_NOSIGNAL)
    #endif
    var rest = bytes[...]
    while !rest.isEmpty, wait(for: POLLOUT, until: deadline) {
      let count = rest.withUnsafeBytes { buffer in
        buffer.baseAddress.map { send(descriptor, $0, buffer.count, flags) } ?? 0
      }
      if count < 0, errno != EINTR, errno != EAGAIN { break }
      rest.removeFirst(max(count, 0))
    }
    return rest.isEmpty
  }

  package func endWriting() { _ = shutdown(descriptor, Int32(SHUT_WR)) }

  /// Ends the connection, and any wait on it.
  package func hangUp() { _ = shutdown(descriptor, Int32(SHUT_RDWR)) }

  package var hasPeerGone: Bool {
    var byte: UInt8 = 0
    let count = recv(descriptor, &byte, 1, Int32(MSG_PEEK))
    return count == 0 || count < 0 && errno != EINTR && errno != EAGAIN
  }

  package func turnOn(_ option: Int32) {
    var one: Int32 = 1
    _ = setsockopt(descriptor, SOL_SOCKET, option, &one, socklen_t(MemoryLayout<Int32>.size))
  }

  /// The bytes are empty at the end of the stream.
  private func receive(upTo limit: Int, by deadline: ContinuousClock.Instant) -> [UInt8]? {
    var block = [UInt8](repeating: 0, count: limit)
    while wait(for: POLLIN, until: deadline) {
      let count = recv(descriptor, &block, limit, 0)
      if count >= 0 { return Array(block[..<count]) }
      if errno != EINTR, errno != EAGAIN { break }
    }
    return nil
  }

  private func wait(for event: Int32, until deadline: ContinuousClock.Instant) -> Bool {
    var entry = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    while case let left = ContinuousClock.now.duration(to: deadline), left > .zero {
      let count = poll(&entry, 1, Int32(left / .milliseconds(1)))
      if count >= 0 || errno != EINTR { return count > 0 }
    }
    return false
  }
}
