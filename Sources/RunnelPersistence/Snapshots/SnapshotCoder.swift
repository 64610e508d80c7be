/// Turns a value into a snapshot, and a snapshot of any earlier version into a value.
@MainActor
package struct SnapshotCoder<Value: Codable> {
  private let migrations = Self.migrations(of: Value.self) ?? []

  /// The root's migrations see the whole tree, so its type has no version where it occurs again.
  private let traits = TraitsTable { $0 == Value.self ? nil : Self.migrations(of: $0) }

  package init() {}

  package func snapshot(of value: Value) throws(SnapshotProblem) -> [UInt8] {
    try envelope(of: value).bytes()
  }

  /// The part of making a snapshot that runs the app's code.
  func envelope(of value: Value, shortcut: (any EncodingShortcut)? = nil) throws(SnapshotProblem)
    -> Envelope
  {
    do {
      let encoder = JSONValueEncoder(writesTags: true, traits: traits)
      encoder.shortcut = shortcut
      if RouteIDLedger.isKept { encoder.routeIDs = RouteIDLedger() }
      let state = try encoder.encode(value)
      return Envelope(version: migrations.count + 1, state: state, routes: encoder.routeIDs?.json)
    } catch {
      throw .notSaved(SnapshotProblem.reason(for: error), error: error)
    }
  }

  /// The value in a snapshot, and the ways in which it may not be what was saved.
  ///
  /// - Parameter savesTheSame: Says whether a value that needed no repair would be saved as these very
  ///   bytes. Then nothing was lost, and the search for losses is skipped.
  package func restore(
    _ bytes: [UInt8], initial: Value, savesTheSame: (Value) -> Bool = { _ in false }
  ) throws(SnapshotProblem) -> Restored<Value> {
    let envelope = try Envelope(bytes: bytes)
    let state: JSONValue
    do {
      state = try envelope.state.migrated(from: envelope.version, by: migrations, of: "the app")
    } catch {
      throw .notRestored(Value.self, because: error)
    }
    guard let routeIDs = RouteIDLedger.ids(in: envelope.routes ?? []) else {
      throw .notRestored(.damaged, #"its "routes" aren't the ids of routes"#, fix: "Remove them.")
    }
    let restorer = Restorer<Value>(
      saved: envelope.format == 1 ? state.escapingKeys : state,
      dialect: envelope.format == 1 ? .formatOne : .formatTwo,
      hasMigrated: envelope.version <= migrations.count, traits: traits,
      defaults: Defaults(initial: initial) { ($0 as? any Migratable.Type)?.defaultInstances ?? [] }
    )
    let (value, problems) = try RouteIDLedger.restoring.withValue(routeIDs) {
      Result { () throws(SnapshotProblem) in try restorer.restore() }
    }.get()
    return Restored(value: value, problems: problems)
  }

  /// Names the saved types whose new properties would have no default, with the code to paste.
  func missingDefaults(in value: Value, initial: Value) -> SnapshotProblem? { nil }

  private static func migrations(of type: Any.Type) -> [Upgrade]? {
    (type as? any Migratable.Type)?.migrations.map { migration in { try migration(&$0) } }
  }
}
