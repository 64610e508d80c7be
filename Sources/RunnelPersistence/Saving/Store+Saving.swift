import Runnel

extension Store where F: Codable {
  /// Creates a root store that begins where it was last saved, and saves itself as it changes.
  ///
  /// ```swift
  /// let store = Store(Notebook(), savedIn: .file(path))
  /// ```
  ///
  /// Restored features run `start`, as new ones do. If the feature is ``Migratable``, an older
  /// snapshot is migrated first.
  ///
  /// The snapshot is read on the main actor, so that the first frame has the restored state. A
  /// state that hasn't changed isn't written again. The last save comes after the features' `stop`.
  ///
  /// The store begins with the last edit of any store in this process that uses the same storage,
  /// running or stopped. If it is created in that store's own `update` or `stop`, it gets the edit
  /// when that step ends, before its own `start`.
  ///
  /// - Parameters:
  ///   - feature: The state to begin with if none can be restored. It also gives the values of
  ///     properties that the snapshot lacks.
  ///   - storage: Where the snapshot is kept. Each store needs its own.
  ///   - debounce: How long changes must pause, on the services' clock, before they are saved.
  ///     Changes that never pause are saved after ten times as long. A negative time counts as zero,
  ///     and a century or more as never.
  ///   - monitors: They see every step, effect and fault in the tree.
  ///   - services: Sets the services that shouldn't have their live values.
  ///   - onProblem: Hears of what goes wrong. Problems in restoring arrive before this initializer
  ///     returns. If it is `nil`, each problem is a fault.
  ///   - file: The file of the call, for faults.
  ///   - line: The line of the call.
  public convenience init(
    _ feature: F, savedIn storage: some SnapshotStorage, debounce: Duration = .milliseconds(500),
    monitors: [any Monitor] = [], services: (inout Services) -> Void = { _ in },
    onProblem: (@MainActor (SnapshotProblem) -> Void)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    let coder = SnapshotCoder<F>()
    let restoration = Restoration(initial: feature, storage: storage, coder: coder)
    let saver = Saver(storage: restoration.identity, writer: restoration.writer)
    self.init(restoration.value, monitors: monitors, services: services, file: file, line: line)
    StateReader(self).rootAttachment = saver
    let report: @MainActor (SnapshotProblem) -> Void =
      onProblem
      ?? StateReader(self).faultReporter(
        fix: "To handle this, pass `onProblem:`.", at: CallSite(file, line))
    saver.attach(to: self, coder: coder, delay: debounce, report: report)
    if restoration.mayBeOutdated {
      // A store that is made during a step starts after that step, and after the stops that it caused.
      StateReader(self).replaceStateBeforeStart {
        let newer = restoration.newerState()
        newer?.problems.forEach(report)
        return newer?.value
      }
    }
    for problem in restoration.problems { report(problem) }
  }
}

extension Store {
  /// Saves this store's root without waiting for the debounce. Call it when the app goes to the
  /// background, and before the process exits.
  ///
  /// It looks in the storage, and writes the snapshot again if that was deleted. A store that has no
  /// change, or has stopped, leaves alone a snapshot that something else has written, and the
  /// result is then `false`.
  ///
  /// - Returns: Whether the state is now in its storage. It is `false` if the root isn't saved.
  @discardableResult
  public func saveNow() async -> Bool {
    await saver?.saveNow()?.value == true
  }

  var saver: Saver? { StateReader(self).rootAttachment as? Saver }
}

extension Services {
  /// Explains that a shared feature is saved with the app.
  @available(
    *, unavailable,
    message:
      "declare it with 'Child(shared:)' in a saved store, and read what this saved with 'restoredState(over:onProblem:)'"
  )
  public mutating func share<F: SharedFeature>(
    _ feature: F, savedIn storage: some SnapshotStorage, debounce: Duration = .zero,
    onProblem: ((SnapshotProblem) -> Void)? = nil
  ) {}
}
