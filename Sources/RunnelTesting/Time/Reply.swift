import Dispatch
import Runnel
import RunnelReflection

/// Holds a fake service's requests until the test answers them, in any order.
///
/// ```swift
/// let search = Reply<String, [String]>()
/// let test = TestStore(Search()) { $0.api = FakeAPI(search: { try await search($0) }) }
///
/// await test.send(.typed("a")) { $0.query = "a" }
/// await search.answer("a", with: ["ant"])
/// ```
///
/// A request whose task is cancelled throws `CancellationError`. It may still be answered, to no
/// effect, as a real server might.
@MainActor
public final class Reply<Request: Sendable, Response: Sendable> {
  @MainActor
  private final class Held: Identifiable {
    let request: Request
    weak var harness: TestHarness?
    /// `nil` once the request is cancelled.
    var continuation: CheckedContinuation<Result<Response, any Error>, Never>?

    init(_ request: Request, harness: TestHarness?) {
      self.request = request
      self.harness = harness
    }
  }

  /// The requests that the test has yet to answer, oldest first.
  private var waiting = IdentifiedList<Held>()
  private var cancelled = IdentifiedList<Held>()
  private let respond: (@MainActor (Request) throws -> Response)?

  /// Creates a reply.
  ///
  /// - Parameter respond: Gives the answer when the test names only the request. An ``Explorer``
  ///   and ``TestStore/answerRequest(at:file:line:)`` need it, unless the response is `Void`.
  public nonisolated init(_ respond: (@MainActor (Request) throws -> Response)? = nil) {
    self.respond = respond
  }

  /// The requests that are waiting, oldest first.
  public var pending: [Request] { waiting.map(\.request) }

  /// Makes a request, and waits for the test to answer it.
  public func callAsFunction(_ request: Request) async throws -> Response {
    try Task.checkCancellation()
    let harness = EffectTask.current.get()?.harness
    let entry = Held(request, harness: harness)
    waiting.append(entry)
    var summary = HeldRequest(id: entry.id, text: text(of: request)) {
      self.resume(entry, with: .failure($0))
    }
    if let respond {
      summary.answer = { self.resume(entry, with: Result { try respond(request) }) }
    } else if let nothing = () as? Response {
      summary.answer = { self.resume(entry, with: .success(nothing)) }
    }
    harness?.hold(summary)
    let endWait = EffectTask.beginWait()
    defer { endWait() }

    return try await withTaskCancellationHandler {
      let result = await withCheckedContinuation { entry.continuation = $0 }
      await rejoinPreferredExecutor()
      return try result.get()
    } onCancel: {
      Task { @MainActor in
        guard entry.continuation != nil else { return }
        resume(entry, with: .failure(CancellationError()))
        cancelled.append(entry)
      }
    }
  }

  // MARK: Answering

  /// Answers the request at a position in ``pending``, and lets the effects settle.
  public func answer(
    at position: Int = 0, with response: Response, file: StaticString = #filePath,
    line: UInt = #line
  ) async {
    await finish(entry(at: position), "at \(position)", .success(response), TestLine(file, line))
  }

  /// Makes the request at a position in ``pending`` throw, and lets the effects settle.
  public func fail(
    at position: Int = 0, with error: any Error = RequestFailure(),
    file: StaticString = #filePath, line: UInt = #line
  ) async {
    await finish(entry(at: position), "at \(position)", .failure(error), TestLine(file, line))
  }

  /// Answers the oldest such request, and lets the effects settle.
  public func answer(
    _ request: Request, with response: Response, file: StaticString = #filePath, line: UInt = #line
  ) async where Request: Equatable {
    await finish(
      entry(for: request), text(of: request), .success(response), TestLine(file, line))
  }

  /// Makes the oldest such request throw, and lets the effects settle.
  public func fail(
    _ request: Request, with error: any Error = RequestFailure(),
    file: StaticString = #filePath, line: UInt = #line
  ) async where Request: Equatable {
    await finish(
      entry(for: request), text(of: request), .failure(error), TestLine(file, line))
  }

  private func entry(at position: Int) -> Held? {
    waiting.indices.contains(position) ? waiting[position] : nil
  }

  private func entry(for request: Request) -> Held? where Request: Equatable {
    waiting.first { $0.request == request } ?? cancelled.first { $0.request == request }
  }

  private func finish(
    _ find: @autoclosure () -> Held?, _ name: String, _ result: Result<Response, any Error>,
    _ line: TestLine
  ) async {
    await Self.waitForRequest { find() != nil }
    await find()?.harness?.settle(at: line)
    guard let entry = find() else {
      return line.fail(HeldRequest.missing(name, among: pending.map(text)))
    }
    resume(entry, with: result)
    await entry.harness?.settle(at: line)
  }

  /// A request without the secrets of the test that is waiting for an answer.
  private func text(of request: Request) -> String {
    (waiting.last?.harness?.veil ?? Veil()).short(request)
  }

  /// Until a request arrives, nothing says which test's effects to wait for. So this gives the main
  /// queue some turns, and then, while an effect of any test may be busy, the usual patience.
  private static func waitForRequest(_ hasArrived: () -> Bool) async {
    for _ in 0..<2_000 {
      if hasArrived() { return }
      await passThroughMainQueue()
    }
    let deadline = DispatchTime.now() + TestRun.usualPatience / .seconds(1)
    while !hasArrived(), EffectTask.mayBeBusyCount.withLock({ $0 > 0 }), .now() < deadline {
      await passThroughMainQueue(after: .milliseconds(5))
    }
  }

  private func resume(_ entry: Held, with result: Result<Response, any Error>) {
    waiting.remove(id: entry.id)
    cancelled.remove(id: entry.id)
    entry.harness?.release(entry.id)
    entry.continuation.take()?.resume(returning: result)
  }
}

extension Reply where Request == Void {
  /// Makes a request that carries nothing, and waits for the test to answer it.
  public func callAsFunction() async throws -> Response {
    try await self(())
  }
}

extension Reply where Request: Equatable, Response == Void {
  /// Lets the oldest such request succeed, and lets the effects settle.
  public func answer(_ request: Request, file: StaticString = #filePath, line: UInt = #line) async {
    await answer(request, with: (), file: file, line: line)
  }
}

/// The error that a failed request throws, unless the test gives another.
public struct RequestFailure: Error, Equatable {
  /// Creates the error.
  public init() {}
}

/// A request of any ``Reply``, as a test's harness knows it.
struct HeldRequest: Identifiable {
  let id: ObjectIdentifier
  let text: String
  let fail: @MainActor (any Error) -> Void
  /// `nil` if the reply has no way to make an answer.
  var answer: (@MainActor () -> Void)?

  static func missing(_ name: String, among pending: [String]) -> String {
    let problem = "There is no request \(name) to answer."
    return pending.isEmpty
      ? problem + " None is waiting." : list(problem + " These are waiting:", pending)
  }
}
