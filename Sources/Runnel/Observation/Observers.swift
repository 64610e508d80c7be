/// Those who want to know when a feature's value changes.
@MainActor
struct Observers {
  var watchers: ContiguousArray<Watcher> = []
  /// In order of subscription. Some may have ended.
  var subscribers: [Subscriber] = []
  private var endedSubscribers: Int32 = 0
  var isInAudience = false

  var isEmpty: Bool { watchers.isEmpty && subscribers.isEmpty }

  func depend(on footprint: Footprint) -> Bool {
    // A closure for `contains` would check its actor at each call.
    for watcher in watchers where watcher.footprint.overlaps(footprint) { return true }
    for subscriber in subscribers
    where subscriber.footprint.overlaps(footprint) && subscriber.isActive { return true }
    return false
  }

  /// Clears out ended subscribers once they are the majority, so each costs constant time.
  mutating func subscriberDidEnd() {
    endedSubscribers += 1
    guard endedSubscribers > subscribers.count / 2 else { return }
    subscribers.removeAll { !$0.isActive }
    endedSubscribers = 0
  }
}

extension Node {
  final func removeObservers() {
    let subscribers = observers.subscribers.take()
    observers.watchers = []
    for subscriber in subscribers { subscriber.cancel() }
  }

  /// Lets the caller, if it is tracking, be woken by any step that may have changed the value.
  final func trackWholeState() {
    let key = ObjectIdentifier(Watcher.self)
    track(.everything, key: key) { Watcher(signal: $0, key: key) }
  }

  /// Returns `derive()`, and lets the caller, if it is tracking, be woken when that differs.
  final func trackDerivedValue<Value: Equatable>(
    key: ObjectIdentifier, _ derive: @escaping () -> Value
  ) -> Value {
    let value = derive()
    track(.everything, key: key) {
      DerivedWatcher(signal: $0, key: key, value: value, derive: derive) { Sameness.holds($0, $1) }
    }
    return value
  }

  fileprivate func track(
    _ footprint: Footprint, key: ObjectIdentifier, makeWatcher: (Signal) -> Watcher
  ) {
    guard isAlive else { return }
    // What changes often is read often, and is the latest to have been added.
    for watcher in observers.watchers.reversed()
    where watcher.key == key && watcher.footprint == footprint {
      if watcher.signal.isDue { watcher.signal = Signal() }
      return watcher.signal.access()
    }
    if let signal = Signal.accessNew() { observers.watchers.append(makeWatcher(signal)) }
  }
}

extension FeatureNode {
  @inline(never)
  func evaluate<Value>(_ keyPath: KeyPath<F, Value>) -> Value {
    value.lend(as: F.self) { $0[keyPath: keyPath] }
  }

  /// Reads a property, and lets the caller, if it is tracking, be woken when it changes.
  func read<Value>(_ keyPath: KeyPath<F, Value>) -> Value {
    prepareToRead()
    guard let footprint = Footprint(keyPath), Value.self != F.self else {
      trackWholeState()
      return evaluate(keyPath)
    }
    let source = value + footprint.start
    track(footprint, key: ObjectIdentifier(Value.self)) {
      PropertyWatcher<Value>(signal: $0, footprint: footprint, source: source)
    }
    return source.to(Value.self).pointee
  }
}
