/// What a ``Services`` value belongs to: a tree of features, or else just a scope.
@MainActor
package class ServiceOrigin {
  /// Where the services that nobody set come from.
  var scope: ServiceScope { preconditionFailure() }

  func didRead(_ service: Provenance.Service) {}

  /// The clock to hand out, given the one that was set.
  func adapt(_ clock: any Clock<Duration>) -> any Clock<Duration> { clock }
}

/// The base class of the links that lead from services to shared children.
@MainActor
class AnySharedChildLink {}
