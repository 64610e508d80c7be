import Runnel
import RunnelPersistence
import Testing

/// Saves random values of random types, changes the types, and restores. What was lost is worked
/// out from the Swift values, so the verdict doesn't depend on Runnel's JSON.
struct GeneratedUpgradeTests {
  private static let seeds: Range<UInt64> = 0..<repeats(80, long: 200)

  @Test func anUnchangedShapeIsRestoredEqualAndQuietly() throws {
    for seed in Self.seeds {
      var dice = Dice(seed: seed)
      let schema = Schema.randomRoot(&dice)
      let upgrade = try GeneratedUpgrade(from: schema, to: schema, &dice)
      try #require(
        upgrade.isEqual && upgrade.problems.isEmpty && !upgrade.isKept,
        "seed \(seed): \(upgrade)")
    }
  }

  @Test func anAdditionLosesNothing() throws {
    for seed in Self.seeds {
      var dice = Dice(seed: seed)
      let old = Schema.randomRoot(&dice)
      let new = try #require(SchemaChange.addPlainly.applied(to: old, &dice))
      let upgrade = try GeneratedUpgrade(from: old, to: new, &dice)
      try #require(
        upgrade.lost.isEmpty && !upgrade.reportsLoss && !upgrade.isKept, "seed \(seed): \(upgrade)")
    }
  }

  @Test(arguments: [
    [SchemaChange.add], [.remove], [.rename], [.retype], [.changeID], [.changeContainer],
    [.changeID, .add], [.add, .changeContainer, .retype], [.rename, .add, .remove],
  ])
  func whateverIsLostIsReportedAndKeptAside(changes: [SchemaChange]) throws {
    var losses = 0
    for seed in Self.seeds {
      var dice = Dice(seed: seed)
      let old = Schema.randomRoot(&dice)
      let new = changes.reduce(old) { $1.applied(to: $0, &dice) ?? $0 }
      let upgrade = try GeneratedUpgrade(from: old, to: new, &dice)
      guard !upgrade.lost.isEmpty else { continue }
      losses += 1
      try #require(upgrade.reportsLoss && upgrade.isKept, "seed \(seed): \(upgrade)")
    }
    #expect(losses > 10 || changes == [.add], "Too few of the upgrades lose anything.")
  }
}

private struct Holder<Value: Generated>: Codable {
  var value: Value
}

/// What came of launching a new release on a random snapshot of an old one.
private struct GeneratedUpgrade {
  private(set) var summary: String
  /// The saved scalars that the restored value lacks.
  private(set) var lost: [String] = []
  private(set) var problems: [SnapshotProblem] = []
  private(set) var isEqual = false
  /// Whether there are lost values to keep aside, or the whole snapshot was refused.
  private(set) var isKept = false

  init(from old: Schema, to new: Schema, _ dice: inout Dice) throws {
    summary = "\(old) to \(new)"
    let (saved, initial) = (old.type.random(&dice), new.type.random(&dice))
    try run(saved: saved, initial: initial)
  }

  var reportsLoss: Bool { problems.contains { $0.kind != .missingDefault } }

  private mutating func run<Old: Generated, New: Generated>(saved: Old, initial: New) throws {
    let snapshot = try SnapshotCoder().snapshot(of: Holder(value: saved))
    var restored = initial
    do {
      let outcome = try SnapshotCoder().restore(snapshot, initial: Holder(value: initial))
      (restored, problems, isKept) = (
        outcome.value.value, outcome.problems, outcome.lostValues != nil
      )
    } catch {
      (problems, isKept) = ([error], true)
    }

    lost = saved.leaves
    for leaf in restored.leaves {
      if let index = lost.firstIndex(of: leaf) { lost.remove(at: index) }
    }
    isEqual = restored as? Old == saved
    summary += ", from \(String(decoding: snapshot, as: UTF8.self))"
  }
}
