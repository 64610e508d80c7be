import Runnel
import RunnelReflection

/// The words of a test store's failures.
@MainActor
enum Messages {
  nonisolated static let noFinish = "End the test with `await test.finish()`."
  static let alreadyFinished = "The test store was used after `finish()`."
  static let negativeAdvance = "The clock can't be moved backwards."
  static let noTestClock =
    "Time can't be advanced, because the services' clock isn't a `TestClock`."

  static func noChange(after step: String) -> String {
    "A change was asserted, but \(step) changed nothing. If that is right, leave the closure out."
  }

  static func nothingThere(_ act: String, in place: String) -> String {
    "Nothing came of \(act), because what it needs isn't at \(place)."
  }

  static func noButton(_ act: String, labels: [String]) -> String {
    "Nothing came of \(act), because the alert has no such button. "
      + (labels.isEmpty
        ? "Close an alert that has none with `dismiss`."
        : "It has \(labels.joined(separator: ", ")).")
  }

  static func noAnswer(_ request: String) -> String {
    "The request \(request) has no answer. Give its `Reply` a closure that makes one."
  }

  static func liveService(_ key: Any.Type) -> String {
    let name = SourceText.name(of: key)
    return "A test asked for the live service \(name). Set the service when you create the "
      + "test store, give \(name) a `test` value, or call `$0.allowLive(\(name).self)`."
  }

  /// Lists what a test passed over, and the calls that assert it.
  static func unasserted(_ heading: String, _ steps: [Step], _ outputs: [Step.Output]) -> String {
    var calls: [String] = []
    for call in steps.map(\.assertion) + outputs.map({ _ in "expectOutput" })
    where !calls.contains(call) {
      calls.append(call)
    }
    return list(heading, steps.map(\.report) + outputs.map(\.summary))
      + "\nUse \(calls.map { "`\($0)`" }.joined(separator: " and "))."
  }

  static func stillRunning(_ effects: [EffectInfo]) -> String {
    list("These effects are still running:", effects.map(\.summary))
      + (effects.allSatisfy(\.outlivesFeature)
        ? "\nWrites outlive their features. Answer their requests, or call `await test.finishWrites()`."
        : "\nLet them finish, cancel them, or call `await test.stop()`.")
  }

  static func neverIdle(_ effects: [EffectInfo]) -> String {
    list("The store was stopped, because these effects never came to rest:", effects.map(\.summary))
      + "\nLook for a loop that doesn't wait, or a timer on an `ImmediateClock`."
  }

  /// Says what was awaited, what came instead, and what might have brought it.
  static func neverCame(_ wanted: String, seen: [String], _ harness: TestHarness) -> String {
    var parts = ["Expected \(wanted), but it never came."]
    if !seen.isEmpty { parts.append(list("These came instead:", seen)) }
    if let sleep = harness.clock?.remainingSleeps.first {
      parts.append("An effect is asleep. `advance(by: \(SourceText.of(sleep)))` would wake it.")
    }
    if !harness.requests.isEmpty {
      parts.append(list("These requests are waiting for an answer:", harness.requests.map(\.text)))
    }
    if parts.count == 1 {
      let effects = harness.effects.map(\.summary)
      parts.append(
        effects.isEmpty ? "No effect is running." : list("These effects are waiting:", effects))
    }
    return parts.joined(separator: "\n")
  }
}

extension Veil {
  /// A value cut down to fit on a line, without its secrets.
  func short(_ value: Any) -> String { SourceText.short(value, hiding: self) }
}

extension Step {
  /// The step in a few words.
  var summary: String {
    switch cause {
    case .update where !mutations.isEmpty, .follow where !mutations.isEmpty,
      .catchUp where !mutations.isEmpty:
      "the mutation \(mutations.map(veil.short).joined(separator: ", ")) in \(feature)"
    case .action(let action): "\(veil.short(action)) in \(feature)"
    case .start: "the start of \(feature)"
    case .update: "an update of \(feature)"
    case .emit: "an output from \(feature)"
    case .follow, .catchUp: "a followed value in \(feature)"
    case .dismissal: "a dismissal in \(feature)"
    case .rootDismissal: "a dismissal of \(feature)"
    case .stop: "the stop of \(feature)"
    }
  }

  /// The test store's method that asserts the step.
  var assertion: String {
    switch cause {
    case .update, .follow, .catchUp: mutations.isEmpty ? "expectUpdate" : "expectMutations"
    case .action: "receive"
    case .start: "expectStart"
    case .emit: "expectOutput"
    case .dismissal, .rootDismissal: "expectDismissal"
    case .stop: "stop"
    }
  }

  /// The step and what it changed.
  var report: String {
    list(summary, Diff(from: before, to: after, hiding: veil.overState).changes, limit: 6)
  }
}

extension Step.Output {
  var summary: String { "the output \(veil.short(value)) from \(feature)" }
}

extension EffectInfo {
  var summary: String {
    let name = name.map { " (id \(feature.veil.short($0.base)))" } ?? ""
    return "an effect of \(feature)\(name), started at \(site)"
  }
}
