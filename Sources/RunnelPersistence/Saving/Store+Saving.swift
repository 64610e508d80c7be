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
  /// The snapshot is read on the main actor, so that the first frame has the restored state. The last
  /// edit is saved when the store stops, when the app goes to the background, and when it exits.
  ///
  /// If a store of this type is running on the storage, the new store joins its tree, and keeps that
  /// tree's services, monitors and debounce. The tree runs until all its stores have stopped.
  ///
  /// - Parameters:
  ///   - feature: The state to begin with if none can be restored. It also gives the values of
  ///     properties that the snapshot lacks.
  ///   - storage: Where the snapshot is kept.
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
    let site = CallSite(file, line)
    let store = Self.open(
      storage, initial: feature, debounce: debounce, onProblem: onProblem, at: site
    ) { Store($0, monitors: monitors, services: services, file: file, line: line) }
    self.init(joining: StateReader(store))
    store.stop()
  }

  /// Creates a saved root store that has the services, shared stores and monitors of another store's
  /// feature. It is for a window that has a state of its own.
  ///
  /// ```swift
  /// let window = Store(Browser(), inheriting: app, savedIn: .file("\(folder)/\(windowID).json"))
  /// ```
  public convenience init(
    _ feature: F, inheriting other: Store<some Feature>, savedIn storage: some SnapshotStorage,
    debounce: Duration = .milliseconds(500), services: (inout Services) -> Void = { _ in },
    onProblem: (@MainActor (SnapshotProblem) -> Void)? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    let site = CallSite(file, line)
    let store = Self.open(
      storage, initial: feature, debounce: debounce, onProblem: onProblem, at: site
    ) { Store($0, inheriting: other, services: services, file: file, line: line) }
    self.init(joining: StateReader(store))
    store.stop()
  }
}

extension Store {
  /// Saves this store's root without waiting for the debounce.
  ///
  /// A store that has no change, or has stopped, leaves alone a snapshot that something else has
  /// written. A stopped store doesn't bring back one that was deleted.
  ///
  /// - Returns: Whether the state is now in its storage. It is `false` if the root isn't saved.
  @discardableResult
  public func saveNow() async -> Bool {
    await saver?.saveNow() == true
  }

  /// Ends the saving of this store's root, and removes its snapshot and all that was kept beside it.
  ///
  /// ```swift
  /// try await store.eraseSavedState()
  /// store = Store(App(), savedIn: storage)
  /// ```
  ///
  /// The store runs on with the state that it has. A store that is made afterwards begins afresh.
  ///
  /// - Throws: If anything may be left, or if the root was made with no storage.
  public func eraseSavedState() async throws {
    guard let saver else {
      throw SnapshotProblem(.notSaved, "Nothing was erased, since the store has no storage.")
    }
    try await saver.erase()
  }

  /// Explains that this is the default.
  @available(*, unavailable, message: "delete this call, since every saved store now does it")
  public func saveOnEnteringBackground() {}

  private var saver: (any AnySaver)? { StateReader(self).rootAttachment as? any AnySaver }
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
