extension FeatureContextProtocol {
  /// Turns each element of a sequence into an action, until it ends or this feature stops.
  ///
  /// ```swift
  /// context.feed(context.services.network.statuses) { .statusChanged($0) }
  /// ```
  ///
  /// A feed is an effect that is meant to last: no ``EffectGroup`` waits for it, and a test may end
  /// with it running. Cancelling the group of the action that started it ends it.
  ///
  /// - Parameters:
  ///   - sequence: The elements. It is read on the main actor.
  ///   - id: Lets a later feed replace this one, and ``cancel(id:file:line:)`` end it.
  ///   - action: Makes the action for an element, or `nil` to pass over it.
  ///   - handler: Makes an action of the sequence's error. Without it, an error is a fault.
  ///   - file: The file of the call, for faults and monitors.
  ///   - line: The line of the call.
  public func feed<Source: AsyncSequence>(
    _ sequence: Source, id: AnyHashable? = nil, action: @escaping (Source.Element) -> F.Action?,
    catch handler: ((any Error) -> F.Action?)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    feed(sequence, id: id, at: CallSite(file, line), action, catch: handler) {
      $0.send($1, file: file, line: line)
    }
  }

  /// Feeds in a sequence whose elements become events of any kind.
  package func feed<Source: AsyncSequence, Event>(
    _ sequence: Source, id: AnyHashable?, at site: CallSite,
    _ transform: @escaping (Source.Element) -> Event?, catch recover: ((any Error) -> Event?)?,
    deliver: @escaping @MainActor (EffectStore, Event) -> Void
  ) {
    guard isOpen(for: "feed", at: site) else { return }
    Effect.start(.feed, on: node, at: site, id: id) { effect in
      let store = EffectStore(effect: effect)
      do {
        // Some sequences never look at cancellation.
        for try await element in sequence {
          if effect.isCancelled { return }
          if let event = transform(element) { deliver(store, event) }
        }
      } catch {
        guard let recover, !effect.isCancelled else { throw error }
        if let event = recover(error) { deliver(store, event) }
      }
    }
  }
}
