import Runnel

// Each scope names a place, so it can be made before its child exists, or after it has gone.
extension TestScope {
  /// The scope of a fixed child.
  public func child<C: Feature>(
    _ place: KeyPath<F, C>,
    file: StaticString = #filePath, line: UInt = #line
  ) -> TestScope<C> {
    scope(
      focus.child(
        place, project: { $0[keyPath: place] },
        findStore: { $0.child(place, file: file, line: line) }))
  }

  /// The scope of an optional child.
  public func child<C: Feature>(
    _ place: KeyPath<F, C?>,
    file: StaticString = #filePath, line: UInt = #line
  ) -> TestScope<C> {
    scope(
      focus.child(
        place, project: { $0[keyPath: place] },
        findStore: { $0.child(place, file: file, line: line) }))
  }

  /// The scope of the child in one case of an enum or optional enum.
  public func child<Route, C: Feature>(
    _ place: KeyPath<F, Route>, case embed: @escaping (C) -> Route,
    file: StaticString = #filePath, line: UInt = #line
  ) -> TestScope<C> {
    scope(
      focus.child(
        place, project: { payload(of: $0[keyPath: place], case: embed) },
        findStore: { $0.child(place, case: embed, file: file, line: line) }))
  }

  /// The scope of a row.
  public func child<C: Feature & Identifiable>(
    _ place: KeyPath<F, IdentifiedList<C>>, id: C.ID,
    file: StaticString = #filePath, line: UInt = #line
  ) -> TestScope<C> {
    scope(
      focus.child(
        place, id: id, element: "[\(id)]", project: { $0[keyPath: place][id: id] },
        findStore: { $0.child(place, id: id, file: file, line: line) }))
  }

  /// The scope of the screen that is at a position in a stack, as far as the test has asserted. It
  /// stays with that screen if others come and go.
  public func child<Route, C: Feature>(
    _ place: KeyPath<F, RouteStack<Route>>, at position: Int, case embed: @escaping (C) -> Route,
    file: StaticString = #filePath, line: UInt = #line
  ) -> TestScope<C> {
    let harness = run.harness
    let states = (harness.records.map(\.rootBefore) + [harness.rootState]).lazy
    let stack = states.compactMap { self.focus.project($0)?[keyPath: place] }
      .first { $0.indices.contains(position) }
    let id = (stack ?? []).id(at: position)
    return scope(
      focus.child(
        place, id: id, element: "[\(position)]",
        project: { $0[keyPath: place][id: id].flatMap { payload(of: $0, case: embed) } },
        findStore: { $0.child(place, id: id, case: embed, file: file, line: line) }))
  }

  private func scope<C>(_ focus: Focus<C>) -> TestScope<C> {
    TestScope<C>(run: run, focus: focus)
  }
}
