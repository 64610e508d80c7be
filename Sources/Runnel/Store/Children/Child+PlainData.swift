extension Child {
  /// Says that the features in a property are only data, and aren't meant to run.
  ///
  /// ```swift
  /// var editor = Editor()
  /// var past: [Editor] = []
  ///
  /// static var children: Children<Self> {
  ///   Child(\.editor)
  ///   Child(plainData: \.past)
  /// }
  /// ```
  ///
  /// Without this line, such a property is a fault in debug builds and tests. For an enum or a stack,
  /// the line covers the cases that no other line declares.
  public init<Value>(plainData property: KeyPath<Parent, Value>) {
    declaration = PlainData(.single(property), site: CallSite())
  }
}

/// A line of `children` that only ``PropertyCheck`` reads. It gets no slot.
final class PlainData: Declaration {}
