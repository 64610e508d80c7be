extension SnapshotStorage {
  /// The state that a store saved here, read without starting a store or changing the storage.
  ///
  /// If a store is still open on this storage, it is saved first.
  ///
  /// It is for moving a state that had a storage of its own into the app's.
  ///
  /// - Parameters:
  ///   - initial: Gives the values of properties that the snapshot lacks.
  ///   - onProblem: Hears of each way in which the state may not be what was saved.
  /// - Returns: `nil` if there is no snapshot.
  /// - Throws: Why a snapshot that is there can't be restored.
  @MainActor
  public func restoredState<Value: Codable>(
    over initial: Value, onProblem: (SnapshotProblem) -> Void
  ) throws(SnapshotProblem) -> Value? {
    let snapshot: [UInt8]?
    do {
      snapshot = try StorageOwner.of(StorageIdentity(self)).read().snapshot.get()
    } catch {
      throw .notRestored(.unreadable, SnapshotProblem.reason(for: error), error: error)
    }
    guard let snapshot else { return nil }
    let restored = try SnapshotCoder<Value>().restore(snapshot, initial: initial)
    restored.problems.forEach(onProblem)
    return restored.value
  }

  /// What Runnel has kept beside the snapshot, oldest first.
  ///
  /// What an app's own storage keeps in ``setAside()`` isn't listed.
  @MainActor
  public func keptCopies() throws -> [KeptCopy] {
    StorageOwner.of(StorageIdentity(self)).wait()
    if let storage = self as? any KeepingStorage { return try storage.listKept() }
    let storage = AnnexedStorage(self)
    _ = try storage.read()
    return storage.listKept()
  }
}
