/// Puts into words the problems that restoring finds.
struct Reports {
  let root: Any.Type
  /// The sorts of place that hold secrets, whose keys and errors aren't shown.
  let secretPlaces: Set<[PathStep]>

  /// One problem for each property or sort of row that was repaired, however many rows there are.
  func problems(for summaries: some Sequence<RepairOutcome.Summary>) -> [SnapshotProblem] {
    summaries.map { (path: spelling(of: $0.entry.path), summary: $0) }
      .sorted { $0.path < $1.path }
      .compactMap { problem(for: $1, at: $0) }
  }

  func problems(for check: LossCheck) -> [SnapshotProblem] {
    func list(_ finding: LossCheck.Finding) -> String? {
      guard let places = check.places[finding] else { return nil }
      let paths = Set(places.map(spelling)).sorted()
      return paths.prefix(5).joined(separator: ", ")
        + (paths.count > 5 ? " and \(paths.count - 5) more" : "")
    }
    var problems: [SnapshotProblem] = []
    let clauses = [
      list(.missing).map { "without \($0), which \(root) doesn't have" },
      list(.changed).map { "with other or fewer values than were saved at \($0)" },
    ].compactMap { $0 }
    if !clauses.isEmpty {
      problems.append(
        SnapshotProblem(
          .droppedProperties,
          "The saved state was restored \(clauses.joined(separator: ", and ")).",
          fix: check.places[.changed] == nil
            ? "Rename or remove each in `Migratable.migrations`."
            : "Convert or remove each in `Migratable.migrations`, and encode only what is decoded.")
      )
    }
    if let paths = list(.changedNumber) {
      problems.append(
        SnapshotProblem(
          .changedNumbers,
          "The saved state was restored with other numbers than were saved at \(paths).",
          fix: "Use a type that holds them, or convert them in `Migratable.migrations`."))
    }
    if let paths = list(.secret) {
      problems.append(
        SnapshotProblem(
          .unsavedSecret,
          "The saved state has a secret at \(paths). It was restored, but a `@Secret` is no longer "
            + "saved, so after the next save it restores as its default.",
          fix: "To go on saving it, use `@SavedSecret`."))
    }
    return problems
  }

  private func problem(for summary: RepairOutcome.Summary, at path: String) -> SnapshotProblem? {
    let places = summary.count > 1 ? "\(path) and \(summary.count - 1) more" : path
    switch summary.entry.repair.action {
    case .migrated, .migratedShare, .removed:
      return nil
    case .guessed(_, let owner):
      return SnapshotProblem(
        .missingDefault,
        "The saved state lacks \(path), whose default isn't known, so it was given an empty value.",
        fix: "Add an instance of \(owner) to `Migratable.defaultInstances` of \(root).")
    case .unknownVersion(let type, let wasMigrated):
      let outcome =
        wasMigrated
        ? "only the migrations that it needed to fit were run" : "its migrations weren't run"
      return SnapshotProblem(
        .skippedMigrations,
        "The snapshot doesn't record the version of the \(type) at \(places), so \(outcome).",
        fix: "If this comes again after a save, encode \(type) through a container, such as "
          + "`singleValueContainer()`, and don't call its `encode(to:)`.")
    case .lost(let error):
      let isSecret = secretPlaces.contains(where: summary.entry.path.isWithin)
      return SnapshotProblem(
        failure: isSecret ? RepairLog.hiding(error) : error, in: root,
        saying: "The saved state was restored without \(places)")
    }
  }

  private func spelling(of path: [PathStep]) -> String {
    let length = secretPlaces.filter(path.isWithin).map(\.count).min() ?? path.count
    return Array(path.prefix(length)).spelling
  }
}

extension SnapshotProblem {
  static func notRestored(_ root: Any.Type, because error: any Error) -> Self {
    Self(failure: error, in: root, saying: "The saved state wasn't restored")
  }

  static func unchecked(because error: any Error) -> Self {
    Self(
      .unchecked,
      "The saved state was restored, but may have lost values. It couldn't be encoded again to be "
        + "compared: \(reason(for: error)).", error: error)
  }

  /// A conformance has hidden the error that a later version caused.
  static var newerPartPassedOver: Self {
    Self(.newerVersion, "The saved state was restored without a part that a later release wrote.")
  }

  fileprivate init(failure error: any Error, in root: Any.Type, saying outcome: String) {
    let cause = "\(outcome): \(Self.reason(for: error))."
    if let failure = error as? MigrationFailure {
      self.init(failure.kind, cause, error: failure.error)
    } else {
      let fix =
        "If the state's shape has changed, add to `Migratable.migrations` of \(root), or of the "
        + "type that changed."
      self.init(.incompatible, cause, fix: fix, error: error)
    }
  }
}
