/// Reads a sequence as fast as it gives results, and passes on only the newest each time that the main
/// actor has a turn.
///
/// The sequence is read off the main actor, since there it would give one result for each turn.
@MainActor
func forEachNewest<Source: AsyncSequence>(of source: Source, _ body: (Source.Element) -> Void)
  async throws
{
  let reader = NewestReader(source.makeAsyncIterator())
  async let reading: Void = reader.read()
  // A stream hands a waiting reader its first element, so the results are taken only once they are there.
  for await _ in reader.signals.stream {
    guard let result = await reader.results.stream.first(where: { @Sendable _ in true }) else { break }
    body(result.value)
  }
  try await reading
}

/// One task has the iterator, and gives each element away, so nothing is ever shared.
private final class NewestReader<Element>: @unchecked Sendable {
  struct Result: @unchecked Sendable {
    let value: Element
  }

  let results = AsyncStream<Result>.makeStream(bufferingPolicy: .bufferingNewest(1))
  let signals = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
  private let next: () async throws -> Element?

  init<Iterator: AsyncIteratorProtocol>(_ iterator: Iterator) where Iterator.Element == Element {
    var iterator = iterator
    next = { try await iterator.next() }
  }

  @concurrent
  func read() async throws {
    defer {
      results.continuation.finish()
      signals.continuation.finish()
    }
    // Some sequences never look at cancellation.
    while !Task.isCancelled, let element = try await next() {
      results.continuation.yield(Result(value: element))
      signals.continuation.yield()
    }
  }
}
