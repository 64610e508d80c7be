import Runnel
import Testing

/// Does random things to a real tree and to its model alike.
@MainActor
final class ModelRun {
  let ledger = ModelLedger()
  let top: Store<ModelTop>
  let fixed = ModelNode(id: 0)
  var optional: ModelNode?
  private(set) var tally = 0
  private let isMonitored: Bool
  var random: RepeatableRandom
  private var lastNumber = 0

  init(seed: UInt64, isMonitored: Bool) {
    random = RepeatableRandom(state: seed)
    self.isMonitored = isMonitored
    top = Store(ModelTop(), monitors: isMonitored ? [ledger] : []) { [ledger] in
      $0[ModelLedger.self] = ledger
    }
    fixed.store = top.child(\.fixed)
  }

  var nodes: [ModelNode] { fixed.subtree + (optional?.subtree ?? []) }

  func pick(_ count: Int) -> Int { Int.random(in: 0..<count, using: &random) }

  func parent(of node: ModelNode) -> ModelNode? {
    nodes.first { $0.children.contains { $0 === node } }
  }

  /// A node's store, asked for from its parent's each time, which must always give the same one.
  func findStore(of node: ModelNode) throws -> Store<ModelTree> {
    var found = node === fixed ? top.child(\.fixed) : top.child(\.optional)
    if let parent = parent(of: node) {
      let store = try store(of: parent)
      if parent.sheet?.node === node {
        found = store.route(\.sheet)?.store(for: node.value)
      } else if let index = parent.path.firstIndex(where: { $0.node === node }) {
        found = store.routes(\.path)[index].store(for: node.value)
      } else {
        found = store.child(\.rows, id: node.id)
      }
    }
    let store = try #require(found)
    try #require(node.store == nil || node.store === store)
    node.store = store
    return store
  }

  /// Looking a store up reads its parent, so operations use the one that they have, to leave
  /// ancestors stale.
  func store(of node: ModelNode) throws -> Store<ModelTree> {
    try node.store ?? findStore(of: node)
  }

  private func nextNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }

  private func send(
    to node: ModelNode, _ body: @escaping (inout ModelTree, ModelTree.Context) -> Void
  ) throws {
    try store(of: node).send(.run(body))
  }

  /// Makes one change. Each changes any value in one step at most.
  func change(_ node: ModelNode) throws {
    let canGrow = nodes.count < 25
    switch pick(13) {
    case 0, 1:
      let amount = pick(3)
      try send(to: node) { tree, _ in tree.count += amount }
      node.count += amount
    case 2:
      try send(to: node) { $1.emit(.report) }
      parent(of: node)?.count += 10
    case 3, 4: try changeRows(of: node, canGrow: canGrow)
    case 5: try changeSheet(of: node, canGrow: canGrow)
    case 6: try changePath(of: node, canGrow: canGrow)
    case 7: try pick(3) == 0 ? dismiss(node) : changeOptional()
    case 8: try changeIdentity(of: node)
    case 9 where pick(30) == 0: try addRestlessChild()
    case 9:
      try send(to: node) { $1.services[shared: ModelTally.self].send(()) }
      tally += 1
    default: try changeEffects(of: node)
    }
  }

  private func changeRows(of node: ModelNode, canGrow: Bool) throws {
    guard let row = node.rows.randomElement(using: &random), !canGrow || pick(3) > 0 else {
      let (id, index) = (nextNumber(), pick(node.rows.count + 1))
      let added = ModelTree(id: id, renames: pick(2) * pick(4))
      try send(to: node) { tree, _ in tree.rows.insert(added, at: index) }
      let settled = ModelNode(id: id + added.renames * ModelTree.renaming, count: added.renames)
      return node.rows.insert(settled, at: index)
    }
    switch pick(6) {
    case 0:
      try send(to: node) { tree, _ in tree.rows.remove(id: row.id) }
      node.rows.removeAll { $0 === row }
    case 1:
      let (from, to) = (pick(node.rows.count), pick(node.rows.count))
      try send(to: node) { tree, _ in
        tree.rows.move(fromOffsets: [from], toOffset: to > from ? to + 1 : to)
      }
      node.rows.insert(node.rows.remove(at: from), at: to)
    case 2:
      try send(to: node) { tree, _ in tree.rows.sort { $0.count < $1.count } }
      node.rows.sort { $0.count < $1.count }
    case 3:
      try send(to: node) { $1.send(.childReported, to: \.rows, id: row.id) }
      row.count += 10
    case 4:
      let (one, other) = (pick(node.rows.count), pick(node.rows.count))
      try send(to: node) { tree, _ in
        (tree.rows[one], tree.rows[other]) = (tree.rows[other], tree.rows[one])
      }
      node.rows.swapAt(one, other)
    default:
      let inner = row.rows.first
      try send(to: node) { tree, _ in
        tree.rows[id: row.id]?.count += 1
        if let inner { tree.rows[id: row.id]?.rows[id: inner.id]?.count += 1 }
      }
      row.count += 1
      inner?.count += 1
    }
  }

  private func makeScreen(canGrow: Bool) -> (ModelNode.Screen, ModelTree.Route) {
    let kind = canGrow ? ModelNode.Kind.allCases[pick(3)] : .plain
    // Few ids, so that a sheet is often given a value of the identity that it already has.
    let id = -pick(2)
    let screen = ModelNode.Screen(kind: kind, node: kind == .plain ? nil : ModelNode(id: id))
    return (screen, screen.route(kind == .plain ? nil : ModelTree(id: id)))
  }

  private func changeSheet(of node: ModelNode, canGrow: Bool) throws {
    if pick(4) == 0 {
      if pick(2) == 0 {
        try store(of: node).dismiss(\.sheet)
      } else {
        try send(to: node) { tree, _ in tree.sheet = nil }
      }
      node.sheet = nil
      return
    }
    let (screen, route) = makeScreen(canGrow: canGrow)
    try send(to: node) { tree, _ in tree.sheet = route }
    if let kept = node.sheet?.node, node.sheet?.kind == screen.kind, kept.id == screen.node?.id {
      (kept.count, kept.rows, kept.sheet, kept.path) = (0, [], nil, [])
    } else {
      node.sheet = screen
    }
  }

  private func changePath(of node: ModelNode, canGrow: Bool) throws {
    guard !node.path.isEmpty, pick(2) == 0 else {
      let (screen, route) = makeScreen(canGrow: canGrow)
      try send(to: node) { tree, _ in tree.path.push(route) }
      return node.path.append(screen)
    }
    let index = pick(node.path.count)
    if pick(2) == 0 {
      try store(of: node).pop(\.path, from: store(of: node).path.ids[index])
      node.path.removeSubrange(index...)
    } else {
      try send(to: node) { tree, _ in tree.path[id: tree.path.ids[index]] = nil }
      node.path.remove(at: index)
    }
  }

  private func changeOptional() {
    guard optional == nil || pick(6) == 0 else { return }
    let id = nextNumber()
    top.edit { $0.optional = ModelTree(id: id) }
    optional = ModelNode(id: id)
  }

  private func addRestlessChild() throws {
    guard isMonitored else { return }
    top.edit { $0.restless = ModelTree(id: 0, renames: .max) }
    try #require(ledger.faults.popLast()?.contains("changed its id") == true)
    top.edit { $0.restless = nil }
  }

  private func dismiss(_ node: ModelNode) throws {
    try send(to: node) { $1.dismiss() }
    var child = node
    while let parent = parent(of: child) {
      if parent.close(child) { return }
      child = parent
    }
    if child === optional { optional = nil }
  }

  private func changeIdentity(of node: ModelNode) throws {
    guard let parent = parent(of: node) else { return }
    if parent.rows.contains(where: { $0 === node }), pick(2) == 0 {
      try send(to: parent) { $1.restart(\.rows, id: node.id) }
      parent.replace(node, with: node.reborn(id: node.id))
    } else {
      let (id, dropsChildren) = (nextNumber(), pick(2) == 0)
      try send(to: node) { tree, _ in
        tree.id = id
        if dropsChildren { (tree.rows, tree.sheet) = ([], nil) }
      }
      if dropsChildren { (node.rows, node.sheet) = ([], nil) }
      parent.replace(node, with: node.reborn(id: id))
    }
  }

  private func changeEffects(of node: ModelNode) throws {
    let name = [nil, 1, 2][pick(3)]
    if let ticket = node.runningTickets.randomElement(using: &random), pick(3) == 0 {
      ledger.call(ticket)
      node.effects.removeAll { $0.ticket == ticket }
      node.count += 100
    } else if let name, pick(6) == 0 {
      try send(to: node) { $1.cancel(id: name) }
      node.effects.removeAll { $0.name == name }
    } else {
      let (ticket, policy) = (nextNumber(), [EffectPolicy.restart, .skip][pick(2)])
      let work: @MainActor (EffectContext<ModelTree>) async -> Void = { [ledger] store in
        await ledger.wait(ticket)
        store.update { $0.count += 100 }
      }
      try send(to: node) {
        if let name { $1.run(id: name, policy: policy, work) } else { $1.run(work) }
      }
      if let name, policy == .skip, node.effects.contains(where: { $0.name == name }) { return }
      if let name, policy == .restart { node.effects.removeAll { $0.name == name } }
      node.effects.append((ticket, name))
    }
  }
}
