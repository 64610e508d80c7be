extension FeatureContext {
  /// Keeps a property equal to a value of another store, until this feature stops.
  ///
  /// ```swift
  /// context.follow(session, \.userName, into: \.userName)
  /// ```
  ///
  /// The current value lands in this step, when the calling method returns. Each later value is a
  /// step of its own. Following into a property again replaces the earlier source. The feature
  /// doesn't keep `source` alive.
  public func follow<Source, Value: Equatable>(
    _ source: Store<Source>, _ value: KeyPath<Source, Value>,
    into property: WritableKeyPath<F, Value>, file: StaticString = #fileID, line: UInt = #line
  ) {
    follow(source.node, value, id: property, at: CallSite(file, line)) { [node] value in
      node.state.pointee[keyPath: property] = value
    } next: { [node] value in
      node.change(.follow) { $0[keyPath: property] = value }
    }
  }

  /// Turns a value of another store into an action, now and at each change, until this feature
  /// stops.
  ///
  /// ```swift
  /// context.follow(session, \.userID) { .userChanged($0) }
  /// ```
  ///
  /// With an `id`, following again under that id replaces the earlier source, and
  /// ``cancel(id:file:line:)`` ends it.
  public func follow<Source, Value: Equatable>(
    _ source: Store<Source>, _ value: KeyPath<Source, Value>, id: AnyHashable? = nil,
    file: StaticString = #fileID, line: UInt = #line, action: @escaping (Value) -> F.Action?
  ) {
    follow(source.node, value, id: id, at: CallSite(file, line), first: nil) { [node] value in
      if let action = action(value) { node.handle(action) }
    }
  }

  /// Turns each change to one of this feature's own values into an action, whoever made it: the
  /// feature, its parent, a child or an effect.
  ///
  /// ```swift
  /// context.onChange(of: \.filters) { _ in .reload }
  /// ```
  ///
  /// Call it once, in `start`. Changes count from when that method returns. With an `id`,
  /// ``cancel(id:file:line:)`` ends it.
  public func onChange<Value: Equatable>(
    of value: KeyPath<F, Value>, id: AnyHashable? = nil, file: StaticString = #fileID,
    line: UInt = #line, action: @escaping (Value) -> F.Action?
  ) {
    follow(node, value, id: id, at: CallSite(file, line)) { _ in
    } next: { [node] value in
      if let action = action(value) { node.handle(action) }
    }
  }

  /// Subscribes to `source` once this feature's method has returned, since it may be in this tree.
  ///
  /// - Parameters:
  ///   - first: Takes the current value, within this step. Without it, that value goes to `next`.
  ///   - next: Takes each value when its turn in the queue comes.
  func follow<Source, Value: Equatable>(
    _ source: FeatureNode<Source>, _ keyPath: KeyPath<Source, Value>, id: AnyHashable?,
    at site: CallSite, first: ((Value) -> Void)?, next: @escaping (Value) -> Void
  ) {
    guard isOpen(for: "follow", at: site), node.isAlive else { return }
    let following = Following()
    node.makeExtras().sources.updateValue(
      following, forKey: id ?? AnyHashable(ObjectIdentifier(following)))?
      .cancel()

    CurrentStep.whenMethodReturns { [node] in
      guard following.isActive else { return }
      following.subscriber = source.subscribe(keyPath) { shown in
        let isFirst = following.subscriber == nil
        let value = Excursion.of(source) == nil ? shown : source.readLive { $0[keyPath: keyPath] }
        if isFirst, let first { return first(value) }
        // Cancelling a send to a shared store mustn't cancel the work of all that follow it.
        let isOwnDoing = isFirst || source.tree == node.tree
        StepLoop.enqueue(
          Job(node, at: site, group: isOwnDoing ? CurrentStep.sharedGroup() : nil) {
            if following.isActive { next(value) }
          })
      }
    }
  }
}

/// A feature's tie to a store that it follows. It outlasts the source, so that the source's last
/// value still arrives.
private final class Following: Registration {
  var subscriber: Subscriber?

  override func end() {
    subscriber?.cancel()
    subscriber = nil
  }
}
