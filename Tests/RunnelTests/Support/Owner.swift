import Runnel

/// A feature with every kind of child. If it has a name, it notes its start and stop in the journal.
struct Owner: Scripted {
  typealias Action = Script<Owner>
  typealias Output = String

  enum Route: Equatable {
    case first(Probe)
    case second(Probe)
    case labelled(probe: Probe)
    indirect case boxed(Probe)
    indirect case owner(Owner)
    case note(String)
    case plain

    var probe: Probe? {
      switch self {
      case .first(let probe), .second(let probe), .labelled(let probe), .boxed(let probe): probe
      case .owner, .note, .plain: nil
      }
    }
  }

  var name = ""
  var count = 0
  var fixed = Probe()
  var optional: Probe?
  var mode = Route.plain
  var sheet: Route?
  var rows: IdentifiedList<Probe> = []
  var path: RouteStack<Route> = []

  /// The children's outputs, except those that begin with "view", of which it makes no action.
  var received: [String] = []
  var dismissed: [Probe] = []
  /// Runs after each output is received.
  var onReceive = Ignored<Script<Owner>?>(nil)

  /// An id that never changes, so that assigning an owner edits it.
  var place: Int { 0 }
  var rowTotal: Int { rows.reduce(0) { $0 + $1.count } }

  static var children: Children<Self> {
    Child(\.fixed) { receive($0) }
    Child(\.optional, onDismiss: { note($0) }, onOutput: { receive($0) })
    Child(\.mode, case: Route.first) { receive($0) }
    Child(\.mode, case: Route.second) { receive($0) }
    Child(\.mode, case: Route.labelled) { receive($0) }
    Child(\.mode, case: Route.boxed) { receive($0) }
    Child(\.mode, case: Route.owner, id: \.place) { receive($0) }
    Child(\.sheet, case: Route.first, onDismiss: { note($0) }, onOutput: { receive($0) })
    Child(\.sheet, case: Route.second) { receive($0) }
    Child(\.sheet, case: Route.owner, id: \.place) { receive($0) }
    Child(\.rows) { receive($1) }
    Child(\.path, case: Route.first, onDismiss: { note($0) }, onOutput: { receive($1) })
    Child(\.path, case: Route.second) { receive($1) }
    Child(\.path, case: Route.owner) { receive($1) }
    Child(plainData: \.dismissed)
  }

  mutating func start(_ context: Context) {
    if !name.isEmpty { context.services.journal?.add("start \(name)") }
  }

  mutating func stop(_ services: Services) {
    if !name.isEmpty { services.journal?.add("stop \(name)") }
  }

  @MainActor
  private static func receive(_ output: String) -> Action? {
    if output.hasPrefix("view") { return nil }
    return Script { owner, context in
      owner.received.append(output)
      owner.onReceive.value?.body(&owner, context)
    }
  }

  @MainActor
  private static func note(_ probe: Probe) -> Action? {
    Script { owner, _ in owner.dismissed.append(probe) }
  }
}

/// A place in an ``Owner``, so that one test can run against every kind of child.
enum ChildKind: CaseIterable {
  case fixed, optional, enumCase, labelledCase, indirectCase, optionalEnum, row, stackEntry

  /// The kinds that `dismiss()` closes.
  static let screens: [Self] = [.optional, .optionalEnum, .stackEntry]
  static let nonScreens = allCases.filter { !screens.contains($0) }

  func owner(of probe: Probe) -> Owner {
    var owner = Owner()
    put(probe, in: &owner)
    return owner
  }

  /// Assigns to the place. A stack's entry keeps its id.
  func put(_ probe: Probe, in owner: inout Owner) {
    switch self {
    case .fixed: owner.fixed = probe
    case .optional: owner.optional = probe
    case .enumCase: owner.mode = .second(probe)
    case .labelledCase: owner.mode = .labelled(probe: probe)
    case .indirectCase: owner.mode = .boxed(probe)
    case .optionalEnum: owner.sheet = .first(probe)
    case .row: owner.rows = [probe]
    case .stackEntry:
      if owner.path.isEmpty {
        owner.path.push(.first(probe))
      } else {
        owner.path[0] = .first(probe)
      }
    }
  }

  /// Empties the place. A fixed child gives way to one that notes nothing in the journal.
  func clear(in owner: inout Owner) {
    switch self {
    case .fixed: owner.fixed = Probe()
    case .optional: owner.optional = nil
    case .enumCase, .labelledCase, .indirectCase: owner.mode = .plain
    case .optionalEnum: owner.sheet = nil
    case .row: owner.rows.removeAll()
    case .stackEntry: owner.path.removeAll()
    }
  }

  func edit(in owner: inout Owner, _ body: (inout Probe) -> Void) {
    guard var probe = probe(in: owner) else { return }
    body(&probe)
    put(probe, in: &owner)
  }

  func probe(in owner: Owner) -> Probe? {
    switch self {
    case .fixed: owner.fixed.id == 0 ? nil : owner.fixed
    case .optional: owner.optional
    case .enumCase, .labelledCase, .indirectCase: owner.mode.probe
    case .optionalEnum: owner.sheet?.probe
    case .row: owner.rows.first
    case .stackEntry: owner.path.first?.probe
    }
  }

  /// Reads the stored property that holds the child.
  @MainActor
  func readProperty(of store: Store<Owner>) {
    switch self {
    case .fixed: _ = store.fixed
    case .optional: _ = store.optional
    case .enumCase, .labelledCase, .indirectCase: _ = store.mode
    case .optionalEnum: _ = store.sheet
    case .row: _ = store.rows
    case .stackEntry: _ = store.path
    }
  }

  @MainActor
  func store(in parent: Store<Owner>) -> Store<Probe>? {
    switch self {
    case .fixed: parent.child(\.fixed) as Store<Probe>
    case .optional: parent.child(\.optional)
    case .enumCase: parent.child(\.mode, case: Owner.Route.second)
    case .labelledCase: parent.child(\.mode, case: Owner.Route.labelled)
    case .indirectCase: parent.child(\.mode, case: Owner.Route.boxed)
    case .optionalEnum: parent.child(\.sheet, case: Owner.Route.first)
    case .row: parent.children(\.rows).first
    case .stackEntry:
      parent.routes(\.path).first.flatMap {
        parent.child(\.path, id: $0.id, case: Owner.Route.first)
      }
    }
  }

  @MainActor
  func send(_ action: Probe.Action, from owner: Owner, _ context: Owner.Context) {
    switch self {
    case .fixed: context.send(action, to: \.fixed)
    case .optional: context.send(action, to: \.optional)
    case .enumCase: context.send(action, to: \.mode, case: Owner.Route.second)
    case .labelledCase: context.send(action, to: \.mode, case: Owner.Route.labelled)
    case .indirectCase: context.send(action, to: \.mode, case: Owner.Route.boxed)
    case .optionalEnum: context.send(action, to: \.sheet, case: Owner.Route.first)
    case .row: context.send(action, to: \.rows, id: owner.rows[0].id)
    case .stackEntry:
      context.send(action, to: \.path, id: owner.path.ids[0], case: Owner.Route.first)
    }
  }

  @MainActor
  func restart(_ context: Owner.Context) {
    switch self {
    case .fixed: context.restart(\.fixed)
    case .optional: context.restart(\.optional)
    case .enumCase, .labelledCase, .indirectCase: context.restart(\.mode)
    case .optionalEnum: context.restart(\.sheet)
    case .row: context.restart(\.rows)
    case .stackEntry: context.restart(\.path)
    }
  }

  /// Closes a screen as the user would.
  @MainActor
  @discardableResult
  func swipeAway(in parent: Store<Owner>) -> EffectGroup? {
    switch self {
    case .optional: parent.dismiss(\.optional)
    case .optionalEnum: parent.dismiss(\.sheet)
    case .stackEntry: parent.path.ids.first.map { parent.pop(\.path, from: $0) }
    default: nil
    }
  }
}
