import Runnel
import RunnelReflection
import RunnelStyles

extension TestScope where F: Reactor {
  /// Asserts a mutation from an effect, a feed or a followed store, and the change that it made.
  public func receive(
    mutation: F.Mutation, _ assert: ((inout F) -> Void)? = nil,
    file: StaticString = #filePath, line: UInt = #line
  ) async where F.Mutation: Equatable {
    let name = "the mutation \(run.harness.veil.short(mutation))"
    await receiveMutation(name, assert, at: TestLine(file, line)) { Diff.areSame($0, mutation) }
  }

  /// Asserts a mutation that satisfies a predicate, and the change that it made.
  @_disfavoredOverload  // A trailing closure has no label, and then means an action.
  public func receive(
    mutationMatching isMatch: (F.Mutation) -> Bool, assert: ((inout F) -> Void)? = nil,
    file: StaticString = #filePath, line: UInt = #line
  ) async {
    await receiveMutation("a matching mutation", assert, at: TestLine(file, line), where: isMatch)
  }

  /// Asserts that the reactor handled an internal action, and the change that it made.
  public func receive(
    internal action: F.InternalAction, _ assert: ((inout F) -> Void)? = nil,
    file: StaticString = #filePath, line: UInt = #line
  ) async where F.InternalAction: Equatable {
    await receive(run.harness.veil.short(action), assert, at: TestLine(file, line)) {
      (handled: F.InternalAction) in Diff.areSame(handled, action)
    }
  }

  /// Asserts which mutations made up the step that the test has just asserted.
  ///
  /// ```swift
  /// await test.send(.refresh) { $0.isLoading = true }
  /// test.expectMutations([.setLoading(true)])
  /// ```
  ///
  /// The mutations that `mutate` applies are part of its action's step. Naming them is optional, since
  /// their change is asserted with that step.
  public func expectMutations(
    _ expected: [F.Mutation], file: StaticString = #filePath, line: UInt = #line
  ) where F.Mutation: Equatable {
    let applied = run.lastChecked?.mutations.compactMap { $0 as? F.Mutation } ?? []
    guard !Diff.areSame(applied, expected) else { return }
    let veil = run.lastChecked?.veil ?? run.harness.veil
    TestLine(file, line).fail(
      "Expected the mutations \(veil.short(expected)), but got \(veil.short(applied)).")
  }

  private func receiveMutation(
    _ name: String, _ assert: ((inout F) -> Void)?, at line: TestLine,
    where isMatch: (F.Mutation) -> Bool
  ) async {
    await expect("\(name) in \(focus.name)", assert, at: line) { record in
      switch record.step.cause {
      case .update, .follow, .catchUp:
        focus.isAt(record.step.feature)
          && (record.step.mutations.first as? F.Mutation).map(isMatch) == true
      default:
        false
      }
    }
  }
}
