public typealias sa_family_t = UInt8
public typealias socklen_t = UInt32

public struct sockaddr {}
public struct in_addr { public var s_addr: UInt32 }

public struct sockaddr_in {
  public var sin_family: sa_family_t
  public var sin_port: UInt16
  public var sin_addr: in_addr
  public init() { fatalError() }
}

public struct pollfd {
  public init(fd: Int32, events: Int16, revents: Int16) { fatalError() }
}

public var AF_INET: Int32 { fatalError() }
public var EACCES: Int32 { fatalError() }
public var EAGAIN: Int32 { fatalError() }
public var EPERM: Int32 { fatalError() }
public var FD_CLOEXEC: Int32 { fatalError() }
public var F_SETFD: Int32 { fatalError() }
public var F_SETFL: Int32 { fatalError() }
public var MSG_PEEK: Int32 { fatalError() }
public var POLLIN: Int32 { fatalError() }
public var POLLOUT: Int32 { fatalError() }
public var SHUT_RDWR: Int32 { fatalError() }
public var SHUT_WR: Int32 { fatalError() }
public var SOCK_STREAM: Int32 { fatalError() }
public var SOL_SOCKET: Int32 { fatalError() }
public var SO_NOSIGPIPE: Int32 { fatalError() }
public var SO_REUSEADDR: Int32 { fatalError() }

public func accept(
  _: Int32, _: UnsafeMutablePointer<sockaddr>!, _: UnsafeMutablePointer<socklen_t>!
) -> Int32 { fatalError() }
public func bind(_: Int32, _: UnsafePointer<sockaddr>!, _: socklen_t) -> Int32 { fatalError() }
public func connect(_: Int32, _: UnsafePointer<sockaddr>!, _: socklen_t) -> Int32 { fatalError() }
public func fcntl(_: Int32, _: Int32, _: Int32) -> Int32 { fatalError() }
public func getsockname(
  _: Int32, _: UnsafeMutablePointer<sockaddr>!, _: UnsafeMutablePointer<socklen_t>!
) -> Int32 { fatalError() }
public func listen(_: Int32, _: Int32) -> Int32 { fatalError() }
public func poll(_: UnsafeMutablePointer<pollfd>!, _: UInt32, _: Int32) -> Int32 { fatalError() }
public func recv(_: Int32, _: UnsafeMutableRawPointer!, _: Int, _: Int32) -> Int { fatalError() }
public func send(_: Int32, _: UnsafeRawPointer!, _: Int, _: Int32) -> Int { fatalError() }
public func setsockopt(_: Int32, _: Int32, _: Int32, _: UnsafeRawPointer!, _: socklen_t) -> Int32 {
  fatalError()
}
public func shutdown(_: Int32, _: Int32) -> Int32 { fatalError() }
public func socket(_: Int32, _: Int32, _: Int32) -> Int32 { fatalError() }
