import Runnel

/// A call to a Kotlin service that has yet to be made. It is for generated code.
///
/// It can be made from any thread. Its values need not be `Sendable`, since only copies reach Kotlin.
@_spi(Glue) public struct KotlinCall: Sendable {
  let service: KotlinService
  let method: Int
  /// What messages call the method.
  let name: String
  /// Writes the method's arguments.
  let arguments: @MainActor @Sendable (BridgeWriter) -> Void

  // MARK: Blocking

  /// Calls a function, and blocks until it returns. Kotlin's `Unit` is a `Bool`.
  public func get<Value>(_: Value.Type) throws -> Value {
    let result: Result<Value, any Error> = waitForMainActor(calling: name) {
      do {
        let reader = try upcall { write(to: $0, takesErrors: true) }
        if let error = try ServiceAnswer(from: reader).error(from: reader) { throw error }
        let value = try reader.read(Lent<Value>.self).value
        try reader.finish()
        return Lent(value: .success(value))
      } catch {
        return Lent(value: .failure(error))
      }
    }
    return try result.get()
  }

  /// Calls a function that may not throw. If it does, that is a fault, and `fallback` gives the value.
  public func get<Value>(
    _: Value.Type, or fallback: () -> Value?
  ) -> Value {
    do {
      return try get(Value.self)
    } catch {
      return recover(from: error, with: fallback())
    }
  }

  /// Calls a function that returns nothing and may not throw, and blocks until it returns.
  public func run() {
    do { _ = try get(Bool.self) } catch { report(error, outcome: "Swift went on.") }
  }

  // MARK: Suspending

  /// Calls a `suspend` function. Cancelling the task cancels its coroutine.
  public func wait<Value>(
    for _: Value.Type, isolation: isolated (any Actor)? = #isolation
  ) async throws -> Value {
    try await answer(Value.self).value
  }

  /// Calls a `suspend` function that may not throw. If it does, that is a fault, and `fallback` gives
  /// the value. The caller needs a value even if it is cancelled, so the coroutine runs to its end.
  public func wait<Value>(
    for _: Value.Type, isolation: isolated (any Actor)? = #isolation,
    or fallback: () async -> Value?
  ) async -> Value {
    do {
      return try await Task { @MainActor in try await answer(Value.self) }.value.value
    } catch {
      return recover(from: error, with: await fallback())
    }
  }

  /// Calls a `suspend` function that returns nothing and may not throw.
  @MainActor
  public func finish() async {
    do {
      _ = try await answer(Bool.self)
    } catch {
      if !(error is CancellationError) { report(error, outcome: "Swift went on.") }
    }
  }

  @MainActor
  private func answer<Value>(_: Value.Type) async throws
    -> Lent<Value>
  {
    try Task.checkCancellation()
    var answer: Lent<Value>?
    for try await value in throwingStream(of: Lent<Value>.self) { answer = value }
    guard let answer else { throw CancellationError() }
    return answer
  }

  // MARK: Not waiting

  /// Calls a function that returns nothing, without waiting. An exception is a fault in Kotlin.
  public func notify() {
    runOnMainActor {
      _ = begin(ServiceCall(of: Bool.self, takesErrors: false, deliver: { _ in }, end: { _ in }))
    }
  }

  /// Collects a `Flow`, until it ends or the stream's reader goes.
  public func throwingStream<Element>(of _: Element.Type)
    -> AsyncThrowingStream<Element, any Error>
  {
    let (stream, continuation) = AsyncThrowingStream<Element, any Error>.makeStream()
    runOnMainActor {
      let call = ServiceCall(of: Lent<Element>.self, takesErrors: true) {
        continuation.yield($0.value)
      } end: {
        continuation.finish(throwing: $0)
      }
      let cancel = begin(call)
      continuation.onTermination = { _ in cancel() }
    }
    return stream
  }

  /// Collects a `Flow` that shouldn't throw. An exception ends the stream, and is a fault in Kotlin.
  public func stream<Element>(of _: Element.Type) -> AsyncStream<
    Element
  > {
    let (stream, continuation) = AsyncStream<Element>.makeStream()
    runOnMainActor {
      let call = ServiceCall(of: Lent<Element>.self, takesErrors: false) {
        continuation.yield($0.value)
      } end: { _ in
        continuation.finish()
      }
      let cancel = begin(call)
      continuation.onTermination = { _ in cancel() }
    }
    return stream
  }

  /// Starts a call, and returns a way to cancel it.
  @MainActor
  private func begin(_ call: ServiceCall) -> @Sendable () -> Void {
    let number = Bridge.shared.calls.add(call)
    Bridge.shared.post(.call, number) { write(to: $0, takesErrors: call.takesErrors) }
    // A task that is being cancelled is no place to run other code.
    return { Task { @MainActor in Bridge.shared.calls.cancel(number) } }
  }

  @MainActor
  private func write(to writer: BridgeWriter, takesErrors: Bool) {
    writer.write(tag: service.id)
    writer.write(tag: method)
    writer.write(takesErrors)
    arguments(writer)
  }

  // MARK: Failures

  private func recover<Value>(
    from error: any Error, with fallback: Value?
  ) -> Value {
    if let fallback {
      report(error, outcome: "The Swift service that it replaced gave the value.")
      return fallback
    }
    report(error, outcome: "It replaced no Swift service, so the caller got an empty value.")
    let empty: Value? = waitForMainActor(calling: name) {
      // Zeros read as 0, false, nil, an empty string or list, and an enum's first case.
      let zeros = BridgeReader(Array(repeating: 0, count: 1 << 16))
      return Lent(value: try? zeros.read(Lent<Value>.self).value)
    }
    guard let empty else {
      fatalError(
        "Kotlin's '\(name)' threw \((error as? KotlinError)?.type ?? "an error"). It replaced no "
          + "Swift service, and \(Value.self) has no empty value. Declare it 'throws', or give "
          + "its key a live value.")
    }
    return empty
  }

  private func report(_ error: any Error, outcome: String) {
    runOnMainActor { [name] in
      let fault =
        "Kotlin's '\(name)' threw \(Bridge.shared.describe(error)), where Swift allows no error. "
        + "\(outcome) Catch the exception in Kotlin, or declare it 'throws' in Swift."
      Bridge.shared.post(.fault, 0) { $0.write(fault) }
    }
  }
}
