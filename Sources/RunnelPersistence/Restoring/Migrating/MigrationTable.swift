/// A ``Migration`` that may be called by code which runs on the main actor but can't say so.
typealias Upgrade = (inout JSONValue) throws -> Void

/// The migrations of each type that has a version of its own.
final class MigrationTable {
  /// What the coders know of each type, with its version.
  let traits: TraitsTable

  private let migrations: (Any.Type) -> [Upgrade]?
  private var known: [ObjectIdentifier: [Upgrade]] = [:]

  init(migrations: @escaping (Any.Type) -> [Upgrade]?) {
    self.migrations = migrations
    traits = TraitsTable { migrations($0).map { $0.count + 1 } }
  }

  func migrate(_ json: JSONValue, of type: Any.Type, from version: Int) throws(MigrationFailure)
    -> JSONValue
  {
    let list = known[ObjectIdentifier(type)] ?? migrations(type) ?? []
    known[ObjectIdentifier(type)] = list
    return try json.migrated(from: version, by: list, of: "\(type)")
  }
}

/// Why a saved value couldn't be brought up to date.
struct MigrationFailure: Error, CustomStringConvertible {
  let kind: SnapshotProblem.Kind
  let description: String
  /// What the migration threw.
  var error: (any Error)?
}

extension JSONValue {
  /// - Parameter owner: What the migrations belong to, for messages.
  func migrated(
    from version: Int, by migrations: [Upgrade], of owner: @autoclosure () -> String
  ) throws(MigrationFailure) -> JSONValue {
    let latest = migrations.count + 1
    guard 1...latest ~= version else {
      throw MigrationFailure(
        kind: .newerVersion,
        description: "it has version \(version), and \(owner()) has version \(latest)")
    }
    var state = self
    for old in version..<latest {
      do {
        try migrations[old - 1](&state)
      } catch {
        let reason = SnapshotProblem.reason(for: error)
        throw MigrationFailure(
          kind: .migrationFailed,
          description: "the migration from version \(old) of \(owner()) failed (\(reason))",
          error: error)
      }
    }
    return state
  }
}
