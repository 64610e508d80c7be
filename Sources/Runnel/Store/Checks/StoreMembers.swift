/// The public members that are found ahead of a feature's property of the same name.
///
/// A method hides a property as surely as a property does. A store's `id` isn't here, because it is the
/// feature's own. A test checks these against the listings in the API folder.
package enum StoreMembers {
  private static let ofStore: Set = [
    "ask", "binding", "child", "children", "currentState", "dismiss", "eraseSavedState",
    "finishWrites",
    "hasStopped",
    "onDismiss", "onOutput", "outputStream", "pop", "route", "routes", "saveNow",
    "send", "stop", "subscribe", "valueStream",
  ]
  private static let ofEffectContext: Set = ["emit", "registerUndo", "services", "sleep", "update"]
  private static let properties: Set = ["currentState", "hasStopped", "services"]

  /// What has a member of this name, as the subject of a sentence.
  package static func owner(of name: String) -> String? {
    ofStore.contains(name)
      ? "A store" : ofEffectContext.contains(name) ? "An effect's context" : nil
  }

  static func isProperty(_ name: String) -> Bool { properties.contains(name) }
}
