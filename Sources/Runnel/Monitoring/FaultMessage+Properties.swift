// The words of the faults about a feature's properties.
extension FaultMessage {
  static func omittedChild(_ type: Any.Type, place: String) -> FaultMessage {
    FaultMessage(
      cause:
        "`\(place)` can hold a \(type) that `children` doesn't declare, so it would never run.",
      fix: "Add `Child(\\.\(place))` to `children`, with `case:` if it is in an enum or a stack. "
        + "If it is only data, add `Child(plainData: \\.\(place))`.")
  }

  static func omittedCase(_ name: String, of type: Any.Type, place: String) -> FaultMessage {
    FaultMessage(
      cause: "`\(place)` holds a \(type) in the case `\(name)`, which `children` doesn't declare, "
        + "so it doesn't run.",
      fix: "Add a `Child` with that `case:` to `children`. "
        + "If it is only data, add `Child(plainData: \\.\(place))`.")
  }

  static func hiddenProperty(_ name: String, by owner: String) -> FaultMessage {
    FaultMessage(
      cause:
        "\(owner) has its own `\(name)`, so `store.\(name)` doesn't read the feature's property.",
      fix: "Rename the property.")
  }
}
