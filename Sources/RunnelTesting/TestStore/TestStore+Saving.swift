import Runnel
import RunnelPersistence

extension TestStore where F: Codable {
  /// Starts a feature under test where it was last saved, and saves it as it changes.
  ///
  /// ```swift
  /// let storage = MemoryStorage()
  /// let first = TestStore(Notes(), savedIn: storage)
  /// await first.send(.add("Tea")) { $0.notes = ["Tea"] }
  /// await first.finish()
  ///
  /// let second = TestStore(Notes(), savedIn: storage)
  /// #expect(second.currentState.notes == ["Tea"])
  /// ```
  ///
  /// A test store never joins another's tree. It begins with that tree's last edit, as a relaunch would,
  /// and ends that tree's saving. A problem fails the test unless `onProblem` takes it.
  public convenience init(
    _ feature: F, savedIn storage: some SnapshotStorage, exhaustive: Bool = true, seed: UInt64 = 0,
    monitors: [any Monitor] = [], services: (inout Services) -> Void = { _ in },
    onProblem: (@MainActor (SnapshotProblem) -> Void)? = nil,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    var harness: TestHarness?
    let line = TestLine(file, line)
    let store = Store.open(
      storage, initial: feature, joins: false, onProblem: onProblem,
      at: CallSite(line.file, line.line)
    ) { state in
      let started = TestHarness.start(
        state, monitors: monitors, seed: seed, at: line, services: services)
      harness = started.harness
      return started.store
    }
    guard let harness else { preconditionFailure("A store that doesn't join is always made.") }
    self.init(store, harness: harness, exhaustive: exhaustive, at: line)
  }
}
