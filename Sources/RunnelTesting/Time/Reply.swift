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
  private final class Held {
    let request: Request
    weak var harness: TestHarness?
    /// `nil` once the request is cancelled.
    var continuation: CheckedContinuation<Result<Response, any Error>, Never>?

    init(_ request: Request, harness: TestHarness?) {
      self.request = request
      self.harness = harness
    }
  }

  private static var passesForARequest: Int { 2_000 }

  private var held: [Held] = []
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

  private var waiting: [Held] { held.filter { $0.continuation != nil } }

  /// Makes a request, and waits for the test to answer it.
  public func callAsFunction(_ request: Request) async throws -> Response {
    try Task.checkCancellation()
    let harness = TestHarness.current?.harness
    let entry = Held(request, harness: harness)
    held.append(entry)
    let ticket = ObjectIdentifier(entry)
    var summary = HeldRequest(ticket: ticket, text: SourceText.short(request)) {
      self.resume(entry, with: .failure($0))
    }
    if let respond {
      summary.answer = { self.resume(entry, with: Result { try respond(request) }) }
    } else if let nothing = () as? Response {
      summary.answer = { self.resume(entry, with: .success(nothing)) }
    }
    harness?.hold(summary)

    return try await withTaskCancellationHandler {
      let result = await withCheckedContinuation { entry.continuation = $0 }
      await rejoinPreferredExecutor()
      return try result.get()
    } onCancel: {
      Task { @MainActor in
        guard let entry = held.first(where: { ObjectIdentifier($0) == ticket }) else { return }
        wake(entry, with: .failure(CancellationError()))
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
      entry(for: request), SourceText.short(request), .success(response), TestLine(file, line))
  }

  /// Makes the oldest such request throw, and lets the effects settle.
  public func fail(
    _ request: Request, with error: any Error = RequestFailure(),
    file: StaticString = #filePath, line: UInt = #line
  ) async where Request: Equatable {
    await finish(
      entry(for: request), SourceText.short(request), .failure(error), TestLine(file, line))
  }

  private func entry(at position: Int) -> Held? {
    waiting.indices.contains(position) ? waiting[position] : nil
  }

  private func entry(for request: Request) -> Held? where Request: Equatable {
    (waiting + held).first { $0.request == request }
  }

  private func finish(
    _ find: @autoclosure () -> Held?, _ name: String, _ result: Result<Response, any Error>,
    _ line: TestLine
  ) async {
    // Until a request arrives, nothing says which test's effects to wait for.
    for _ in 0..<Self.passesForARequest where find() == nil { await passThroughMainQueue() }
    await find()?.harness?.settle(at: line)
    guard let entry = find() else {
      return line.fail(HeldRequest.missing(name, among: pending.map(SourceText.short)))
    }
    resume(entry, with: result)
    await entry.harness?.settle(at: line)
  }

  private func resume(_ entry: Held, with result: Result<Response, any Error>) {
    held.removeAll { $0 === entry }
    wake(entry, with: result)
  }

  private func wake(_ entry: Held, with result: Result<Response, any Error>) {
    entry.harness?.release(ObjectIdentifier(entry))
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
struct HeldRequest {
  let ticket: ObjectIdentifier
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
