import Runnel

/// A Kotlin coroutine that waits for the answer in an action.
@MainActor
final class Asker {
  private enum Outcome: Int {
    case value, error, unanswered
  }

  private let wait: Int
  /// Tells the answer which store is asked. It is set once the action has taken an answer.
  private(set) var begin: ((any BridgedStore) -> Void)?

  init(wait: Int) {
    self.wait = wait
  }

  fileprivate func makeAnswer<Value>() -> Answer<Value> {
    let answer = Answer<Value> { [wait] result in
      Bridge.shared.post(.answered, wait) { Self.write(result, to: $0) }
    }
    begin = { $0.owe(answer) }
    return answer
  }

  private static func write<Value>(_ result: Result<Value, any Error>, to writer: BridgeWriter) {
    switch result {
    case .success(let value):
      writer.write(tag: Outcome.value.rawValue)
      writer.write(BridgeElement(value: value))
    case .failure(let error as UnansweredError):
      writer.write(tag: Outcome.unanswered.rawValue)
      writer.write(error.description)
    case .failure(let error):
      writer.write(tag: Outcome.error.rawValue)
      writer.write(AnyError(error))
    }
  }
}

@_spi(Glue) extension BridgeReader {
  /// The answer for the case that is being read. Kotlin waits for it only in the action that it asks with.
  public func answer<Value>() -> Answer<Value> {
    guard depth == 1, let asker else { return Answer() }
    return asker.makeAnswer()
  }
}
