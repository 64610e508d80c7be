import Runnel

/// The place in a tree that a test store speaks for.
///
/// It is a place and not an instance, because the real tree runs ahead of the test: a child may have
/// come and gone by the time that the test asserts what it did.
@MainActor
struct Focus<F: Feature> {
  private struct Link: Equatable {
    let keyPath: AnyKeyPath
    let id: AnyHashable?
  }

  /// The feature in a state of the root, if it is there.
  let project: (any Feature) -> F?
  /// The store of the feature that is there now.
  let findStore: () -> Store<F>?
  let name: String
  private let links: [Link]

  static func root(_ store: Store<F>) -> Focus {
    Focus(project: { $0 as? F }, findStore: { [weak store] in store }, name: "\(F.self)", links: [])
  }

  func child<C>(
    _ keyPath: PartialKeyPath<F>, id: AnyHashable? = nil, element: String = "",
    project: @escaping (F) -> C?, findStore: @escaping (Store<F>) -> Store<C>?
  ) -> Focus<C> {
    Focus<C>(
      project: { self.project($0).flatMap(project) },
      findStore: { self.findStore().flatMap(findStore) },
      name: "\(name).\(keyPath.placeName)\(element)",
      links: links.map { .init(keyPath: $0.keyPath, id: $0.id) } + [.init(keyPath: keyPath, id: id)]
    )
  }

  /// Whether an instance lived in this very place.
  func isAt(_ instance: FeatureInstance) -> Bool {
    instance.type == F.self && Self.links(to: instance) == links
  }

  /// Whether an instance lived in this place, or below it.
  func contains(_ instance: FeatureInstance) -> Bool {
    Self.links(to: instance).starts(with: links)
  }

  /// Whether a step was this feature's, or one of its descendants'.
  func covers(_ record: TestHarness.Record) -> Bool {
    contains(record.step.feature) && project(record.rootBefore) != nil
  }

  /// The feature's state on either side of a step that it covers.
  func states(in record: TestHarness.Record) -> (before: F, after: F)? {
    // A feature that changes its own id is no longer in its place afterwards.
    let after = isAt(record.step.feature) ? record.step.after as? F : project(record.rootAfter)
    return project(record.rootBefore).flatMap { before in after.map { (before, $0) } }
  }

  private static func links(to instance: FeatureInstance) -> [Link] {
    let places = sequence(first: instance, next: \.parent).compactMap(\.place)
    return places.reversed().map { Link(keyPath: $0.keyPath, id: $0.id) }
  }
}
