import Dispatch

/// Uses a connection on a queue of its own, and observes queries. An app would get this from GRDB.
///
/// It is `Sendable` because its variables, and those of its observers, are used only on that queue.
final class ConnectionQueue: @unchecked Sendable {
  private final class Observer: @unchecked Sendable {
    let region: [String: ClosedRange<Int>]
    var refresh = {}

    init(region: [String: ClosedRange<Int>]) { self.region = region }
  }

  let queue = DispatchQueue(label: "ConnectionQueue")
  private let path: String
  private let schema: StaticString
  private var connection: Connection?
  private var observers: [ObjectIdentifier: Observer] = [:]

  /// The file is opened on first use, so that the main actor never waits for it.
  init(path: String, schema: StaticString) {
    (self.path, self.schema) = (path, schema)
  }

  func read<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws
    -> Value
  {
    // The effect of a feature that has stopped must not go on to its next statement.
    try Task.checkCancellation()
    return try await withCheckedThrowingContinuation { continuation in
      queue.async { continuation.resume(with: Result { try body(self.open()) }) }
    }
  }

  /// Runs a transaction. Observers have their new results before this returns, which keeps the
  /// explorer's runs repeatable.
  func write<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws
    -> Value
  {
    try await read { connection in
      connection.changes = [:]
      try connection.run("BEGIN IMMEDIATE")
      do {
        let value = try body(connection)
        try connection.run("COMMIT")
        for observer in self.observers.values
        where connection.changes.contains(where: { observer.region[$0]?.overlaps($1) == true }) {
          observer.refresh()
        }
        return value
      } catch {
        try? connection.run("ROLLBACK")
        throw error
      }
    }
  }

  /// Gives a result now, and each different one after a write to the region's tables and row ids.
  func observe<Value: Equatable & Sendable>(
    _ region: [String: ClosedRange<Int>], _ fetch: @escaping @Sendable (Connection) throws -> Value
  ) -> AsyncThrowingStream<Value, any Error> {
    AsyncThrowingStream(bufferingPolicy: .bufferingNewest(1)) { results in
      let observer = Observer(region: region)
      let id = ObjectIdentifier(observer)
      results.onTermination = { _ in self.queue.async { self.observers[id] = nil } }
      queue.async {
        var last: Value?
        observer.refresh = {
          do {
            let value = try fetch(self.open())
            if exchange(&last, with: value) != value { results.yield(value) }
          } catch {
            results.finish(throwing: error)
          }
        }
        self.observers[id] = observer
        observer.refresh()
      }
    }
  }

  /// Call it only on the queue.
  func open() throws -> Connection {
    let opened = try connection ?? Connection(path: path, schema: schema)
    connection = opened
    return opened
  }
}
