import Runnel
import Testing

@MainActor
@Suite(.timeLimit(.minutes(15)))
struct FaultTests {
  let spy = SpyMonitor()

  /// Checks that there is one fault, and that its text has the feature, call site, cause and fix.
  private func expectFault(
    in feature: String, line: Int, cause: String, fix: String,
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    #expect(
      spy.faults.map(\.description) == [
        "Fault in \(feature) at \(#fileID):\(line): \(cause) \(fix)"
      ],
      sourceLocation: sourceLocation)
  }

  private func expectUndeclared(
    _ what: String, at place: String, line: Int, sourceLocation: SourceLocation = #_sourceLocation
  ) {
    expectFault(
      in: "Forgetful", line: line, cause: "`children` doesn't declare a \(what) at `\(place)`.",
      fix: "Add `Child(\\.\(place))` to `children`, with `case:` if it is in an enum or a stack.",
      sourceLocation: sourceLocation)
  }

  /// A computed property has a name only where there are symbols, so the text may go without it.
  private func expectNotStored(in feature: String, line: Int) throws {
    let text = try #require(spy.faults.first).description
    #expect(text.hasPrefix("Fault in \(feature) at \(#fileID):\(line): "))
    #expect(
      text.hasSuffix(
        " is computed, or has observers or a wrapper, so it can't hold children. "
          + "Make it a plain stored property."))
    #expect(!text.contains("0x"))
  }

  @Test func aFeatureThatIsAClass() {
    final class Shared: Feature {
      static func == (left: Shared, right: Shared) -> Bool { left === right }
      func update(_ action: Void, _ context: Context) {}
    }
    _ = Store(Shared(), monitors: [spy])
    #expect(spy.faults.map(\.cause) == ["Shared is a class, so its changes can't be seen."])
    #expect(spy.faults.map(\.fix) == ["Make it a struct or an enum."])
  }

  // MARK: Effects and contexts

  @Test func anErrorFromDetachedWork() async throws {
    let line: UInt = #line + 1
    await Store(Probe(), monitors: [spy]).ask { $0.runDetached { _ in throw Mishap() } }.finish()
    let fault = try #require(spy.faults.first)
    #expect(fault.error is Mishap && fault.site.line == line && fault.feature.path == "Probe")
    #expect(!fault.fix.contains("`catch:`"), "`runDetached` has no such parameter")
  }

  @Test func anUncaughtError() async throws {
    let family = try Family(.row, monitors: [spy])
    let line = #line + 1
    await family.child.ask { $0.run { _ in throw Mishap() } }.finish()
    #expect(spy.faults.map(\.feature.path) == ["Owner.rows[1]"])
    expectFault(
      in: "Probe (Owner.rows[1])", line: line,
      cause: "An effect threw RunnelTests.Mishap(), and nothing caught it.",
      fix: "Give `run` a `catch:` closure, or catch the error inside the effect.")
  }

  @Test(
    arguments: ["run", "runDetached", "cancel", "emit", "dismiss", "send", "restart", "follow"],
    [false, true])
  func usingAContextAfterItsStep(method: String, inALaterStep: Bool) throws {
    let store = Store(Owner(), monitors: [spy])
    let source = Store(Probe(count: 1))
    let child = store.child(\.fixed)
    var kept: Owner.Context?
    defer { kept = nil }
    store.ask { kept = $0 }
    let context = try #require(kept)
    let line = #line + 2
    var uses: [(String, @MainActor () -> Void)] = [
      ("run", { context.run { _ in } }),
      ("runDetached", { context.runDetached { _ in } }),
      ("cancel", { context.cancel(id: 1) }),
      ("emit", { context.emit("late") }),
      ("dismiss", { context.dismiss() }),
      ("send", { context.send(Script { probe, _ in probe.count = 1 }, to: \.fixed) }),
      ("restart", { context.restart(\.fixed) }),
      ("follow", { context.follow(source, \.count, into: \.count) }),
    ]
    defer { uses = [] }
    let index = try #require(uses.firstIndex { $0.0 == method })
    if inALaterStep { store.ask { _ in uses[index].1() } } else { uses[index].1() }
    store.ask { _ in }
    expectFault(
      in: "Owner", line: line + index,
      cause: "`\(method)` was called on a context after its step had ended, and did nothing.",
      fix: "Don't keep the context. Inside an effect, use the effect's own argument.")
    #expect(store.currentState == Owner() && !child.hasStopped)
    #expect(spy.startedEffects.isEmpty && store.recordOutputs().entries.isEmpty)
  }

  /// Calls a method of an effect's context, and returns the line of the call.
  private static func call(_ method: String, on effect: EffectContext<Probe>) -> Int {
    switch method {
    case "send": (effect.send(Script { probe, _ in probe.count = 1 }), #line).1
    case "update": (effect.update { $0.count = 1 }, #line).1
    case "emit": (effect.emit("late"), #line).1
    default: (effect.dismiss(), #line).1
    }
  }

  @Test(arguments: ["send", "update", "emit", "dismiss"])
  func usingAnEffectsContextAfterItReturned(method: String) async throws {
    let family = try Family(.optional, monitors: [spy])
    var kept: EffectContext<Probe>?
    defer { kept = nil }
    await family.child.launch { kept = $0 }.finish()
    expectFault(
      in: "Probe (Owner.optional)", line: Self.call(method, on: try #require(kept)),
      cause: "`\(method)` was called for an effect that had already returned, and did nothing.",
      fix: "Keep the effect running until its work is done: await the task, or turn the callback "
        + "into an `AsyncStream`.")
    #expect(family.parent.currentState == Owner(optional: Probe(id: 1)))
  }

  @Test(arguments: ["send", "update", "emit"])
  func anEffectThatActsAfterItsOwnDismissal(method: String) async throws {
    let family = try Family(.optional, monitors: [spy])
    var line = 0
    await family.child.launch { effect in
      effect.dismiss()
      line = Self.call(method, on: effect)
    }.finish()
    expectFault(
      in: "Probe (Owner.optional)", line: line,
      cause: "An effect called `\(method)` after its own `dismiss`, and that call did nothing.",
      fix: "Call `dismiss` last.")
    #expect(family.child.count == 0 && family.parent.received.isEmpty)
  }

  @Test func tooManyWaitingOutputs() {
    let line = #line + 1
    Store(Probe(), monitors: [spy]).ask { for _ in 0...1024 { $0.emit("a") } }
    expectFault(
      in: "Probe", line: line,
      cause: "More than 1,024 outputs are waiting for a listener, so the oldest are being dropped.",
      fix: "Listen with `onOutput`, or give the feature's `Child` an output closure.")
  }

  // MARK: Children

  @Test func stoppingAChildsStore() throws {
    let family = try Family(.fixed, monitors: [spy])
    family.child.stop()
    expectFault(
      in: "Probe (Owner.fixed)", line: #line - 2,
      cause: "`stop()` was called on a child's store, and did nothing.",
      fix: "Remove the child from its parent's state, or have it call `dismiss()`.")
    #expect(!family.child.hasStopped)
  }

  @Test func askingForAnUndeclaredFixedChildGivesAStoppedStore() {
    let store = Store(Forgetful(), monitors: [spy])
    let child = store.child(\.fixed)
    expectUndeclared("Probe", at: "fixed", line: #line - 1)
    child.edit { $0.count = 1 }
    #expect(child.hasStopped && child.currentState == Probe(id: 1))
  }

  @Test func askingForAnUndeclaredOptionalChild() {
    #expect(Store(Forgetful(), monitors: [spy]).child(\.optional) == nil)
    expectUndeclared("Probe", at: "optional", line: #line - 1)
  }

  @Test func askingForAnUndeclaredCaseWhoseTypeAnotherCaseDeclares() {
    #expect(Store(Forgetful(), monitors: [spy]).child(\.sheet, case: Owner.Route.second) == nil)
    expectUndeclared("Probe", at: "sheet", line: #line - 1)
  }

  @Test func askingForUndeclaredRows() {
    #expect(Store(Forgetful(), monitors: [spy]).children(\.rows).isEmpty)
    expectUndeclared("Probe", at: "rows", line: #line - 1)
  }

  @Test func askingAnEntryForAnUndeclaredStore() {
    let entry = Store(Forgetful(), monitors: [spy]).routes(\.path)[0]
    #expect(entry.store(for: Probe(id: 1)).currentState == Probe(id: 1))
    expectUndeclared("Probe", at: "path", line: #line - 1)
  }

  @Test func sendingToAnUndeclaredChild() {
    Store(Forgetful(), monitors: [spy]).ask { $0.send(Script { _, _ in }, to: \.rows, id: 1) }
    expectUndeclared("Probe", at: "rows", line: #line - 1)
  }

  @Test func restartingAnUndeclaredChild() {
    Store(Forgetful(), monitors: [spy]).ask { $0.restart(\.fixed) }
    expectUndeclared("child", at: "fixed", line: #line - 1)
  }

  @Test func aComputedChildProperty() throws {
    _ = Store(ComputedHolder(), monitors: [spy])
    try expectNotStored(in: "ComputedHolder", line: ComputedHolder.line)
  }

  @Test func aChildPropertyWithObservers() throws {
    _ = Store(ObservedHolder(), monitors: [spy])
    try expectNotStored(in: "ObservedHolder", line: ObservedHolder.line)
  }

  @Test func anEnumWithACustomMirror() {
    struct Mirrored: Scripted {
      typealias Action = Script<Mirrored>
      enum Route: Equatable, CustomReflectable {
        case probe(Probe)
        var customMirror: Mirror { Mirror(self, children: []) }
      }
      var sheet: Route?
      static let line = #line + 1
      static var children: Children<Self> { Child(\.sheet, case: Route.probe) }
    }
    _ = Store(Mirrored(), monitors: [spy])
    expectFault(
      in: "Mirrored", line: Mirrored.line,
      cause: "Route has a custom mirror, so its cases can't be told apart.",
      fix: "Remove its `CustomReflectable` conformance.")
  }

  @Test func anIdThatIsNotHashable() {
    struct Unhashable: Scripted {
      typealias Action = Script<Unhashable>
      var child = Probe()
      static let line = #line + 1
      static var children: Children<Self> { Child(\.child, id: \.hidden) }
    }
    _ = Store(Unhashable(), monitors: [spy])
    expectFault(
      in: "Unhashable", line: Unhashable.line,
      cause: "The `id:` of a child is a Ignored<Int>, which isn't `Hashable`.",
      fix: "Name a `Hashable` property.")
  }

  @Test func anIdThatAChildsStepChanges() {
    let store = Store(BorrowedId(), monitors: [spy])
    store.child(\.owner).child(\.fixed).edit { $0.name = "new" }
    #expect(store.owner.fixed.name == "new")
    expectFault(
      in: "Owner (BorrowedId.owner)", line: BorrowedId.line,
      cause: "The feature's id changed in a step of one of its children.",
      fix: "Store the id in the feature itself.")
  }
}

private struct Forgetful: Scripted {
  typealias Action = Script<Forgetful>
  var fixed = Probe(id: 1)
  var optional: Probe? = Probe()
  var sheet: Owner.Route? = .second(Probe())
  var rows: IdentifiedList = [Probe(id: 1)]
  var path: RouteStack<Owner.Route> = [.first(Probe())]

  // These tests are about asking for a child, so the type itself must have no fault.
  static var children: Children<Self> {
    Child(\.sheet, case: Owner.Route.first)
    Child(plainData: \.sheet)
    Child(plainData: \.fixed)
    Child(plainData: \.optional)
    Child(plainData: \.rows)
    Child(plainData: \.path)
  }
}

private struct ComputedHolder: Scripted {
  typealias Action = Script<ComputedHolder>
  var storage = Probe()
  var child: Probe {
    get { storage }
    set { storage = newValue }
  }

  static let line = #line + 1
  static var children: Children<Self> { Child(\.child) }
}

private struct ObservedHolder: Scripted {
  typealias Action = Script<ObservedHolder>
  var writes = 0
  var child = Probe() {
    didSet { writes += 1 }
  }

  static let line = #line + 1
  static var children: Children<Self> { Child(\.child) }
}

private struct BorrowedId: Scripted {
  typealias Action = Script<BorrowedId>
  var owner = Owner()

  static let line = #line + 1
  static var children: Children<Self> { Child(\.owner, id: \.fixed.name) }
}
