import Foundation
import Testing

@testable import RunnelPersistence

/// A phone's main thread has a stack of 1 MB.
struct DeepStateTests {
  /// Each level of its JSON takes two conformances, its own and the optional's.
  nonisolated final class Link<Payload: Codable>: Codable {
    var next: Link?
    var payload: Payload
  }

  nonisolated struct Tree<Payload: Codable>: Codable {
    var branches: [Tree]
    var payload: Payload
  }

  /// Parses, restores and saves a state, and gives the kinds of its problems.
  nonisolated func launch<Value: Codable>(_: Value.Type, from text: String) throws
    -> [SnapshotProblem.Kind]
  {
    let envelope = try Envelope(bytes: Array(#"{"format":2,"version":1,"state":\#(text)}"#.utf8))
    let migrations = MigrationTable { _ in nil }
    let restored = try Restorer<Value>(
      saved: envelope.state, dialect: .formatTwo, hasMigrated: false, migrations: migrations,
      defaults: Defaults(initial: nil, traits: migrations.traits) { _ in [] }
    ).restore { _ in false }
    return restored.problems.map(\.kind)
  }

  nonisolated func onSmallStack<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value)
    async throws -> Value
  {
    try await withCheckedThrowingContinuation { continuation in
      let thread = Thread { continuation.resume(with: Result(catching: work)) }
      thread.stackSize = 1 << 20
      thread.start()
    }
  }

  @Test(
    arguments: [
      (#""payload":1"#, []), (#""payload":1,"gone":1"#, [.droppedProperties]),
      (#""payload":"a""#, [.incompatible]), (#""payload":null"#, [.missingDefault]),
    ] as [(String, [SnapshotProblem.Kind])])
  func aSnapshotAtTheNestingLimitRestores(deepest: String, kinds: [SnapshotProblem.Kind])
    async throws
  {
    // The snapshot's own object is one level, and the deepest value is another.
    let levels = Envelope.depthLimit - 2
    let chain = (0..<levels).reduce("{\(deepest)}") { text, _ in #"{"payload":1,"next":\#(text)}"# }
    let tree = (1..<levels / 2).reduce(#"{"branches":[],\#(deepest)}"#) { text, _ in
      #"{"payload":1,"branches":[\#(text)]}"#
    }
    #expect(try await onSmallStack { try launch(Link<Int>.self, from: chain) } == kinds)
    #expect(try await onSmallStack { try launch(Tree<Int>.self, from: tree) } == kinds)
  }
}
