import Runnel

extension UndoHistory: ServiceKey {
  /// An empty history. A root store that isn't given one has its own.
  public static var live: UndoHistory { UndoHistory() }

  /// An empty history.
  public static var test: UndoHistory { UndoHistory() }
}

extension Services {
  /// The history that `registerUndo` adds to. Each root store has its own, unless one is set.
  public var undoHistory: UndoHistory {
    get { value(for: UndoHistory.self) { UndoHistory() } }
    set { set(newValue, for: UndoHistory.self) }
  }

  /// The same as ``undoHistory``.
  @_documentation(visibility: internal)
  public subscript(key: UndoHistory.Type) -> UndoHistory {
    get { undoHistory }
    set { undoHistory = newValue }
  }

  private mutating func set<Key: ServiceKey>(_ value: Key.Value, for key: Key.Type) {
    self[key] = value
  }
}

extension FeatureContextProtocol {
  /// Says which action undoes what this step does.
  ///
  /// ```swift
  /// context.registerUndo("Mark Read", .mark(changed, read: false))
  /// ```
  ///
  /// Undoing sends the action to this feature, and what that registers becomes the redo. A shared
  /// feature's entry goes in the history of the feature whose send led to it.
  ///
  /// - Parameters:
  ///   - name: What the user calls the edit.
  ///   - action: The action that undoes it.
  ///   - id: Merges a run of edits that have this id, such as typing. Only the first one's action is
  ///     kept, so it must restore the whole value.
  ///   - file: The file of the call, for faults.
  ///   - line: The line of the call.
  public func registerUndo(
    _ name: String, _ action: F.Action, merging id: AnyHashable? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    keep(action, for: "registerUndo", at: CallSite(file, line)) {
      UndoHistory.register($0, named: name, merging: id, by: $1)
    }
  }
}

extension EffectContextProtocol {
  /// Says which action undoes what this effect has done. It joins the entry of the effect's send.
  ///
  /// Once the effect is cancelled or its feature has stopped, this does nothing.
  public func registerUndo(
    _ name: String, _ action: F.Action, merging id: AnyHashable? = nil,
    file: StaticString = #fileID, line: UInt = #line
  ) {
    keep(action, for: "registerUndo", at: CallSite(file, line)) {
      UndoHistory.register($0, named: name, merging: id, by: $1)
    }
  }
}
