import Foundation
import Runnel
import RunnelCoding
import RunnelDebug
import RunnelPersistence
import Testing

@testable import RunnelCLI

/// A developer's machine: a port that is kept for one test, and a server there that can come and go.
final class Desk: @unchecked Sendable {
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path
  let address: InspectorAddress
  private var reservation: Socket?
  private var server: InspectorServer?
  private let stopped = DispatchSemaphore(value: 0)

  /// Nothing is listening yet.
  init() throws {
    let socket = try Socket()
    socket.turnOn(SO_REUSEADDR)
    _ = Socket.withLoopback(port: 0) { bind(socket.descriptor, $0, $1) }
    let port = try #require(
      Socket.withLoopback(port: 0) { getsockname(socket.descriptor, $0, &$1) })
    reservation = socket
    address = InspectorAddress(port: port, token: try TokenFile.token(forPort: port, in: folder))
  }

  deinit {
    server?.stop()
    try? FileManager.default.removeItem(atPath: folder)
  }

  /// By default, a slow test isn't taken for a page or an app that has gone.
  @discardableResult
  func start(
    _ inspection: Inspection = Inspection(appAbsence: .seconds(999), pageAbsence: .seconds(999))
  ) throws -> Desk {
    #if canImport(Darwin)
      reservation = nil  // Only Linux lets the server share the port with it.
    #endif
    let server = try InspectorServer(
      port: address.port, tokenFolder: folder, inspection: inspection)
    self.server = server
    Thread.detachNewThread { [stopped] in
      server.run()
      stopped.signal()
    }
    return self
  }

  func stop() async {
    server.take()?.stop()
    await blocking { self.stopped.wait() }
  }

  /// Takes connections, and leaves them to the test.
  func listenWithoutServing() throws -> Socket {
    let socket = try #require(reservation)
    try #require(listen(socket.descriptor, 8) == 0)
    return socket
  }

  // MARK: Requests

  func dial() throws -> Socket {
    let socket = try Socket()
    socket.dial(address.port)
    return socket
  }

  func exchange(_ request: String) async -> (status: Int?, body: String) {
    await blocking {
      guard let socket = try? self.dial() else { return (nil, "") }
      socket.write(Array(request.utf8), by: .distant)
      let parts = socket.readAll().components(separatedBy: "\r\n\r\n")
      return (Int(parts[0].dropFirst(9).prefix(3)), parts.dropFirst().joined())
    }
  }

  func ask(_ target: String, posting body: String? = nil) async -> (status: Int?, body: String) {
    await exchange(
      "\(body == nil ? "GET" : "POST") /\(address.token)/\(target) HTTP/1.1\r\n"
        + "Host: \(address.host)\r\nContent-Length: \(body?.utf8.count ?? 0)\r\n\r\n\(body ?? "")")
  }

  /// Polls as a page does, until the status is the awaited one.
  @discardableResult
  func status(where isAwaited: @Sendable (JSONValue) -> Bool = { _ in true }) async throws
    -> JSONValue
  {
    var query = "run=0&from=0&seen=0"
    while true {
      try Task.checkCancellation()
      let line = await ask("lines?\(query)").body.utf8.prefix { $0 != 10 }
      let status = try JSONParser.parse(Array(line)[...], limits: JSONLimits())
      if isAwaited(status) { return status }
      query = "run=\(status["run"])&from=\(status["next"])&seen=\(status["seen"])"
    }
  }

  @discardableResult
  func travel(to step: Int?) async throws -> Int? {
    let run = try await status()["run"]
    let step = step.map(String.init) ?? "null"
    return await ask("travel", posting: #"{"run":\#(run),"step":\#(step)}"#).status
  }

  /// The count after each step that the server has.
  @MainActor
  func counts() async throws -> [Int] {
    let recording = try Recording(bytes: Array(await ask("recording").body.utf8))
    return try (0..<recording.stepCount).map {
      try recording.state(of: Tally.self, afterStep: $0).count
    }
  }
}

struct Tally: Feature, Codable {
  var count = 0
  var text = ""
  @Secret var password = ""

  enum Action {
    case add
    case write(String)
    case unlock(String)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .add: count += 1
    case .write(let new): text = new
    case .unlock(let new): password = new
    }
  }
}

/// A store with an inspector.
@MainActor
struct InspectedApp {
  let inspector: Inspector
  let store: Store<Tally>
  let problems: AsyncStream<String>

  init(_ address: InspectorAddress, limit: Int = 1000, backlogLimit: Int = 16 << 20) throws {
    let (problems, reporting) = AsyncStream<String>.makeStream()
    self.problems = problems
    inspector = try Inspector(
      address: address.description, limit: limit, connects: true, backlogLimit: backlogLimit
    ) { reporting.yield($0.message) }
    store = Store(Tally(), monitors: [inspector])
  }

  func add(_ times: Int) {
    for _ in 0..<times { store.send(.add) }
  }

  func shows(_ count: Int) async {
    for await shown in store.valueStream(\.count) where shown == count { break }
  }
}

extension Socket {
  func readAll() -> String {
    var bytes: [UInt8] = []
    while let more = read(upTo: 1 << 16, by: .distant) { bytes += more }
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension ContinuousClock.Instant {
  static var distant: Self { .now + .seconds(300) }
}

func blocking<Value: Sendable>(_ work: @escaping @Sendable () -> Value) async -> Value {
  await withCheckedContinuation { continuation in
    Thread.detachNewThread { continuation.resume(returning: work()) }
  }
}
