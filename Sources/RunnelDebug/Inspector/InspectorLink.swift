import RunnelCoding

/// An app's half of the ``InspectorProtocol``: one task sends the backlog, and one waits for orders.
///
/// Both only keep accounts on the main actor. A ``LoopbackClient`` does the waiting elsewhere.
@MainActor
final class InspectorLink {
  private static let retryDelay = Duration.milliseconds(500)
  /// Lets a busy app's steps share a request.
  private static let batchDelay = Duration.milliseconds(15)

  private(set) var backlog: Backlog
  private let address: InspectorAddress
  private let recorder: Recorder
  private let backlogLimit: Int
  private let onError: (RecordingError) -> Void
  private let app = Int32.random(in: 1 ... .max)
  private var take = 1

  private let wakes = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
  /// Whether the sender has been woken for something that it hasn't yet taken.
  private var hasNews = false
  private var isClosed = false
  private var flushes: [(end: Int, continuation: CheckedContinuation<Void, Never>)] = []
  private var lastProblem: String?
  /// Whether the page, and not the app's own controls, took the stores into the past.
  private var isPageTravelling = false

  init(
    to address: InspectorAddress, recorder: Recorder, backlogLimit: Int,
    onError: @escaping (RecordingError) -> Void
  ) {
    (self.address, self.recorder) = (address, recorder)
    (self.backlogLimit, self.onError) = (backlogLimit, onError)
    backlog = Backlog(from: recorder, limit: backlogLimit, lens: MirrorLens())
    recorder.onMove = { [weak self] in self?.didMove() }
    wake()
  }

  /// The tasks keep the link alive until they are cancelled.
  func start() -> [Task<Void, Never>] {
    [Task { await sendBacklog() }, Task { await followOrders() }]
  }

  func add(_ entry: Entry) {
    backlog.add(entry)
    wake()
  }

  func flush() async {
    guard !isClosed else { return }
    wake()
    let end = backlog.isGivenUp ? .max : backlog.offset + backlog.size
    await withCheckedContinuation { flushes.append((end, $0)) }
  }

  private func wake() {
    guard !hasNews else { return }
    hasNews = true
    wakes.continuation.yield()
  }

  // MARK: Sending

  private func sendBacklog() async {
    let client = LoopbackClient(address)
    for await _ in wakes.stream where !isClosed && !Task.isCancelled {
      hasNews = false
      if await send(through: client) {
        endFlushes(upTo: backlog.isGivenUp ? -1 : backlog.offset)
        if backlog.size > 0 || backlog.isGivenUp { wake() }
        if backlog.size < InspectorProtocol.bodyLimit {
          try? await Task.sleep(for: Self.batchDelay)
        }
      } else {
        endFlushes(upTo: .max)
        try? await Task.sleep(for: Self.retryDelay)
        wake()
      }
    }
    stop()
  }

  /// Makes one request, and returns whether to go straight on.
  private func send(through client: LoopbackClient) async -> Bool {
    // A take that has been given up sends no bytes. It only finds out whether anyone is listening.
    let (body, wasGivenUp) = (backlog.nextBody, backlog.isGivenUp)
    var query = "app=\(app)&take=\(take)&offset=\(backlog.offset)&skipped=\(backlog.firstStep)"
    query += "&earliest=\(recorder.steps.lowerBound - backlog.firstStep)"
    if let position = recorder.position {
      query += "&position=\(max(position - backlog.firstStep, 0))"
    }

    let reply: HTTPReply
    do {
      reply = try await client.post("app/lines?\(query)", body: body)
    } catch {
      if let advice = error.advice { report(advice) }
      return false
    }
    switch reply.status {
    case 204:
      lastProblem = nil
      if wasGivenUp { beginTake() } else { backlog.didSend(body.count) }
      return true
    case InspectorProtocol.beginAgain:
      // No inspector lacks the start of a take that it is being given.
      guard backlog.offset > 0 else { return false }
      beginTake()
      return true
    case InspectorProtocol.replaced:
      report("another app is using the inspector. This one will connect when that one has gone")
    case InspectorProtocol.invalid:
      report("the inspector refused the recording, so nothing more is sent. Its page says why")
      stop()
    case 403:
      report("the inspector refused the address. Use the one that 'runnel-cli inspect' prints")
    default:
      report("\(address.host) answered with status \(reply.status), so events are waiting")
    }
    return false
  }

  private func beginTake() {
    resumeForPage()
    take += 1
    backlog = Backlog(from: recorder, limit: backlogLimit, lens: backlog.lens)
    flushes = flushes.map { (backlog.size, $0.continuation) }
    guard backlog.size > InspectorProtocol.lineLimit else { return }
    report("the state and the latest events are over the inspector's 64 MB, so nothing is sent")
    stop()
  }

  private func endFlushes(upTo offset: Int) {
    for flush in flushes where flush.end <= offset { flush.continuation.resume() }
    flushes.removeAll { $0.end <= offset }
  }

  private func report(_ problem: String) {
    guard problem != lastProblem else { return }
    lastProblem = problem
    onError(RecordingError(problem))
  }

  private func stop() {
    isClosed = true
    wakes.continuation.finish()
    backlog.giveUp()
    endFlushes(upTo: .max)
    resumeForPage()
  }

  // MARK: Time travel

  private func followOrders() async {
    let client = LoopbackClient(address)
    var seen = 0
    while !isClosed, !Task.isCancelled {
      let reply = try? await client.post("app/order?app=\(app)&seen=\(seen)", body: [])
      if reply?.status == 204 {
        try? await Task.sleep(for: Self.batchDelay)
      } else if let reply, reply.status == 200,
        let order = try? JSONParser.parse(reply.body[...], limits: JSONLimits()),
        let number = order["number"].int, number != seen
      {
        seen = number
        if order["take"].int == take, !isClosed { travel(to: order["step"].int) }
      } else {
        resumeForPage()
        // An idle app must notice a new server too.
        wake()
        try? await Task.sleep(for: Self.retryDelay)
      }
    }
  }

  private func travel(to step: Int?) {
    guard let step else { return recorder.resume() }
    recorder.jump(to: backlog.firstStep + min(max(step, 0), recorder.steps.upperBound))
    isPageTravelling = recorder.position != nil
  }

  private func didMove() {
    isPageTravelling = false
    wake()
  }

  private func resumeForPage() {
    if isPageTravelling { recorder.resume() }
  }
}
