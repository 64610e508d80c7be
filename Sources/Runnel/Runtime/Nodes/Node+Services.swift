/// A store that takes the place of a shared child. It starts and stops with the feature that holds it.
@MainActor
class AnyStandIn {
  /// Whether a feature holds it yet.
  var isHeld: Bool { true }

  /// Gives it to the feature whose services it was set in, now that those are final.
  func hold(by node: Node) {}

  func start() {}

  /// Stops the store, once it has handled what it has been sent.
  func stop() {}
}

/// A store of any feature. Among services, it is one that was assigned as a shared feature.
protocol AnyStore: AnyObject {}

extension Node {
  /// Gives a new node its own services: the inherited ones, then what was set for this feature, and
  /// then the shared children that it declares.
  final func setServices(_ overridden: Services, inherited: Services) {
    services = overridden
    services.origin = tree
    for slot in slots.all { slot.declareSharedChild(inherited: inherited) }
    guard !services.overrides.isEmpty else { return }
    seesSharedChildren = services.overrides.values.contains {
      $0 is AnySharedChildLink || $0 is AnyStandIn || $0 is any AnyStore
    }
    for case (let key, let standIn as AnyStandIn) in overridden.overrides
    where !standIn.isHeld && standIn !== inherited.overrides[key] {
      if services.overrides[key] === standIn { standIn.hold(by: self) }
    }
  }

  /// Runs the `.services` closure of a new child's declaration.
  final func setServices(by declaration: Declaration) {
    guard declaration.overrideServices != nil || slots.hasShared else { return }
    var overridden = services
    declaration.overrideServices?(self, &overridden)
    setServices(overridden, inherited: services)
  }
}
