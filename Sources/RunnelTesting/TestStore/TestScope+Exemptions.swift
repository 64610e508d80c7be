import Runnel

/// A shared child that an exhaustive test isn't about.
struct Exemption {
  /// Whether a feature is that child, or is below it.
  let contains: @MainActor (FeatureInstance) -> Bool
  /// The number of differences that a step made within the child.
  let countChanges: @MainActor (TestHarness.Record) -> Int
}

extension TestScope {
  /// Lets an exhaustive test pass over one shared child's steps and outputs, and end with its effects
  /// running.
  ///
  /// ```swift
  /// test.exempt(shared: \.posts)
  /// ```
  ///
  /// That goes for the child's descendants too, and for any child that takes its place. The test may
  /// still assert their steps, and their faults still fail it.
  public func exempt<C: SharedFeature>(shared place: KeyPath<F, C>) {
    let focus = child(place).focus
    run.harness.exemptions.append(
      Exemption(contains: focus.contains) { record in
        guard let before = focus.project(record.rootBefore),
          let after = focus.project(record.rootAfter)
        else { return 0 }
        return Diff(from: before, to: after).count
      })
  }
}
