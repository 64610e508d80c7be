/// A value that was read from a snapshot, and how the two differ.
package struct Restored<Value> {
  package var value: Value

  /// The ways in which the value may not be what was saved.
  package var problems: [SnapshotProblem] = []

  /// The saved values that `value` lacks, as an array of `{"path": "rows[3].title", "value": …}`. It
  /// is `nil` if nothing was lost. Many losses at one sort of place share an element, as ``LostValues``
  /// describes.
  package var lostValues: JSONValue?

  /// Whether any migration ran.
  package var wasMigrated = false

  /// Whether a value was filled in, converted or given up, or is no longer saved, so the snapshot is
  /// out of date.
  package var wasRepaired = false

  /// Whether a later release of the app wrote some part of the snapshot.
  package var hasNewerPart = false
}
