/// Edits a saved state of one version into a state of the next.
public typealias Migration = @MainActor (_ state: inout JSONValue) throws -> Void

/// A saved root or shared feature whose state has changed shape since a release.
///
/// ```swift
/// extension Notebook: Migratable {
///   static var migrations: [Migration] {
///     [{ state in state["title"] = state.removeValue(forKey: "name") }]
///   }
/// }
/// ```
///
/// Only the feature that is given to the store is asked. Its migrations see the whole tree.
public protocol Migratable {
  /// The migrations, oldest first. The first turns version 1 into version 2, and so on, so the
  /// app's version is one more than their number. Only ever add to the end.
  @MainActor static var migrations: [Migration] { get }

  /// A new instance of each type, such as a row or a sheet, that has gained a property and that the
  /// initial state has no instance of. An older snapshot takes the property's value from it.
  @MainActor static var defaultInstances: [any Encodable] { get }
}

extension Migratable {
  /// No migrations, which is version 1.
  @MainActor public static var migrations: [Migration] { [] }

  /// No instances.
  @MainActor public static var defaultInstances: [any Encodable] { [] }
}
