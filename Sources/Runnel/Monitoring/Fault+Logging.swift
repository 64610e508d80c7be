/// An error of Runnel's own, which can say what happened without any of the app's values.
package protocol LoggableError: Error {
  /// A sentence of fixed words.
  var causeWithoutValues: String { get }
}

extension Fault {
  /// Shows all of the fault to a developer, as a debug build does.
  func logInFull() {
    #if canImport(Android)
      // An Android app's standard output goes nowhere.
      SystemLog.add(description)
    #else
      print("Runnel: \(self)")
    #endif
  }

  /// Writes the fault to the system's log with no state, payload or secret, as a release build does.
  ///
  /// An error's text can hold anything, so a cause that has an error is replaced. Every other cause,
  /// and every fix, must be made only of fixed words and the names of types and properties.
  package func logWithoutValues() {
    SystemLog.add(text(path: pathWithoutIDs, cause: error.map(Self.cause(naming:)) ?? cause))
  }

  private static func cause(naming error: any Error) -> String {
    (error as? any LoggableError)?.causeWithoutValues
      ?? "An error of the type \(type(of: error)) was thrown, and nothing caught it."
  }

  private var pathWithoutIDs: String {
    let parts = sequence(first: feature, next: \.parent).map { instance in
      guard let place = instance.place else { return "\(instance.type)" }
      return ChildLocation(
        keyPath: place.keyPath, id: place.id.map { _ in "_" }, position: nil,
        enumCase: place.enumCase, wrapped: place.wrapped
      ).pathPart
    }
    return parts.reversed().joined()
  }
}
