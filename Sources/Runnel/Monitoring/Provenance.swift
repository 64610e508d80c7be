/// What led to a step, beyond its cause. A test needs it to make the step happen again.
package struct Provenance {
  package enum Source {
    /// Another step, or an effect.
    case inside
    /// A view or a host.
    case outside
    /// The same call from outside as the step before, as when an alert closes after its action.
    case sameCall
  }

  /// A service that was read, by the types of its key and its value.
  package typealias Service = (key: Any.Type, value: Any.Type)

  package var source = Source.inside
  /// How long the effect that led to the step has slept since its last one.
  package var slept = Duration.zero
  /// The services that the step has read, and its effect so far.
  package var services: [Service] = []
}

/// What a monitored effect has done between its steps.
@MainActor
package final class EffectTrace {
  static let ofTask = TaskLocal<EffectTrace?>(wrappedValue: nil)

  static var current: EffectTrace? { ofTask.get() }

  /// Whether the effect has become a write since it started.
  var isWrite = false
  var slept = Duration.zero
  /// It is `nil` unless the effect is one run of a query.
  package internal(set) var query: QueryPhase?
  /// How many of the effect's tasks are waiting for other effects or for an answer, and so aren't busy.
  package private(set) var innerWaits = 0

  package enum QueryPhase { case awaitsResult, hasResult }

  /// Runs a wait for something that stores will do.
  package static func whileWaiting<Value>(_ wait: () async throws -> Value) async rethrows -> Value
  {
    let trace = current
    trace?.innerWaits += 1
    defer { trace?.innerWaits -= 1 }
    return try await wait()
  }

  package internal(set) var services: [Provenance.Service] = []
}
