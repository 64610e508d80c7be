// URLSession would bring Foundation, which adds tens of megabytes to an Android app.
#if !canImport(Darwin)
  import Dispatch
  import RunnelCoding

  /// Makes requests of an inspector, one at a time.
  struct LoopbackClient: Sendable {
    private let address: InspectorAddress
    /// The calls block, so they stay off the threads that tasks share.
    private let queue = DispatchQueue(label: "Runnel.Inspector")

    init(_ address: InspectorAddress) {
      self.address = address
    }

    func post(_ target: String, body: [UInt8]) async throws(NoReply) -> HTTPReply {
      let head =
        "POST /\(address.token)/\(target) HTTP/1.1\r\nHost: \(address.host)\r\n"
        + "Content-Length: \(body.count)\r\nConnection: close\r\n\r\n"
      let result: Result<HTTPReply, NoReply> = await withCheckedContinuation { continuation in
        queue.async { continuation.resume(returning: exchange(Array(head.utf8) + body)) }
      }
      return try result.get()
    }

    private func exchange(_ request: [UInt8]) -> Result<HTTPReply, NoReply> {
      let socket: Socket
      do {
        socket = try Socket()
      } catch {
        let advice = "the app may not open a socket. On Android, give it the INTERNET permission"
        return .failure(NoReply(advice: error.isForbidden ? advice : nil))
      }
      let deadline = ContinuousClock.now + .seconds(HTTPReply.timeoutInSeconds)
      socket.dial(address.port)
      guard socket.write(request, by: deadline),
        let bytes = socket.readToEnd(limit: HTTPReply.sizeLimit, by: deadline),
        let reply = HTTPReply(parsing: bytes)
      else { return .failure(NoReply()) }
      return .success(reply)
    }
  }
#endif
