public struct URLRequest: Sendable {
  public var httpMethod: String?
  public var httpBody: Data?
  public init(url: URL) { fatalError() }
}

open class URLResponse: NSObject, @unchecked Sendable {}

open class HTTPURLResponse: URLResponse, @unchecked Sendable {
  open var statusCode: Int { fatalError() }
}

public struct URLError: Error {
  public struct Code: Hashable, Sendable {
    public static var appTransportSecurityRequiresSecureConnection: Code { fatalError() }
  }

  public var code: Code { fatalError() }
}

open class URLSessionConfiguration: NSObject, @unchecked Sendable {
  open class var ephemeral: URLSessionConfiguration { fatalError() }
  open var timeoutIntervalForResource: TimeInterval = 0
  open var connectionProxyDictionary: [AnyHashable: Any]?
}

open class URLSessionTask: NSObject, @unchecked Sendable {
  open func cancel() { fatalError() }
}

open class URLSessionDataTask: URLSessionTask, @unchecked Sendable {}

public protocol URLSessionDelegate: NSObjectProtocol, Sendable {}

/// Apple's requirement is optional. Here it isn't, so that a near miss is an error.
public protocol URLSessionTaskDelegate: URLSessionDelegate {
  func urlSession(
    _ session: URLSession, task: URLSessionTask,
    willPerformHTTPRedirection response: HTTPURLResponse, newRequest request: URLRequest,
    completionHandler: @escaping @Sendable (URLRequest?) -> Void)
}

open class URLSession: NSObject, @unchecked Sendable {
  public struct AsyncBytes: AsyncSequence, Sendable {
    public struct Iterator: AsyncIteratorProtocol, Sendable {
      public mutating func next() async throws -> UInt8? { fatalError() }
    }

    public var task: URLSessionDataTask { fatalError() }
    public func makeAsyncIterator() -> Iterator { fatalError() }
  }

  public init(
    configuration: URLSessionConfiguration, delegate: (any URLSessionDelegate)?,
    delegateQueue queue: OperationQueue?
  ) { fatalError() }
  open func invalidateAndCancel() { fatalError() }
  public func bytes(
    for request: URLRequest, delegate: (any URLSessionTaskDelegate)? = nil
  ) async throws -> (AsyncBytes, URLResponse) { fatalError() }
}
