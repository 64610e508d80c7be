import Runnel
import RunnelPersistence

/// What an app finds when it opens a state that an earlier release saved.
struct Upgrade<Value: Codable> {
  /// A root with one more property, which shows whether the rest of the state survived.
  struct Root<Content: Codable>: Codable {
    var value: Content
    var other = "initial"
  }

  let restored: Restored<Root<Value>>

  var value: Value { restored.value.value }
  var problems: [SnapshotProblem] { restored.problems }
  var keptTheRest: Bool { restored.value.other == "saved" }

  /// The values that were lost, by their paths.
  var lost: [String: JSONValue] {
    let entries = restored.lostValues?.array ?? []
    return Dictionary(uniqueKeysWithValues: entries.map { ($0["path"].string ?? "", $0["value"]) })
  }

  var kinds: [SnapshotProblem.Kind] { problems.map(\.kind) }
  var text: String { problems.map(\.description).joined(separator: "\n") }

  /// The earlier release wrote the latest format.
  init(from old: some Codable, over initial: Value) throws {
    try self.init(SnapshotCoder().snapshot(of: Root(value: old, other: "saved")), initial)
  }

  /// The earlier release wrote format 1.
  init(json old: JSONValue, over initial: Value) throws {
    try self.init(snapshot(["value": old, "other": "saved"]), initial)
  }

  /// The earlier release wrote this JSON in format 2.
  init(formatTwo old: JSONValue, over initial: Value) throws {
    let text = #"{"format":2,"version":1,"state":{"other":"saved","value":\#(old)}}"#
    try self.init(Array(text.utf8), initial)
  }

  private init(_ snapshot: [UInt8], _ initial: Value) throws {
    restored = try SnapshotCoder().restore(snapshot, initial: Root(value: initial))
  }
}

/// A row as it was first saved.
nonisolated struct Named: Codable, Hashable {
  var name: String

  static let both = [Named(name: "Tea"), Named(name: "Rice")]
}

/// The same row, once it has gained a property.
nonisolated struct Gained<Added: Codable & Hashable>: Codable, Hashable {
  var name = "new"
  var added: Added
}
