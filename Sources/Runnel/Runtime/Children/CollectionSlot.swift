/// The slot for a list or a stack, where each element may hold a child.
///
/// It visits only the elements that the property doesn't share with the list that it last saw.
class CollectionSlot<Element: Identifiable>: Slot {
  typealias List = IdentifiedList<Element>

  /// The list as the slot last saw it. It starts empty, so that every element is new.
  @exclusivity(unchecked) private(set) final var known = ItemTree()
  @exclusivity(unchecked) private var nodes = NodeTable()
  /// Elements to match again, even if they haven't changed.
  @exclusivity(unchecked) private var vacated: [Item] = []
  /// What has changed since the array for views was last brought up to date.
  @exclusivity(unchecked) final var changed = ChangedSpan()
  /// Grows when that array comes to show something else.
  @exclusivity(unchecked) private(set) final var version = 0

  /// The property, in the owner's value.
  final let list: UnsafeMutablePointer<List>

  required init(owner: Node, keyPath: AnyKeyPath, range: ByteRange, declarations: [Declaration]) {
    list = (owner.value + range.start).to(List.self)
    super.init(owner: owner, keyPath: keyPath, range: range, declarations: declarations)
  }

  static func id(of child: Node) -> Element.ID? {
    child.key.map { unsafeDowncast($0, to: OwnID<Element>.self).value }
  }

  final func item(id: Element.ID) -> Item? { List.find(id, in: known)?.item }
  final func position(of id: Element.ID) -> Int? { List.find(id, in: known)?.position }

  final func node(id: Element.ID) -> Node? {
    nodes.find(hash: id.hashValue) { Self.id(of: $0) == id }
  }

  // MARK: Supplied by lists and stacks

  /// Whether every element is a child, and not a value that may hold one.
  var elementsAreChildren: Bool { true }

  /// Where, in an element, the value that holds the child begins.
  var containerOffset: Int { 0 }

  /// The id of the element at `address`, which holds a new child.
  func key(for child: Node, at address: Address) -> ChildID? { child.identity?.key }

  /// Writes a child's value into its element of the property.
  func write(_ child: Node, id: Element.ID) {}

  /// Notes that an element has another value and the same id.
  func didEdit(_ item: @autoclosure () -> Item?) {}

  /// Lets go of the array for views.
  func dropEntries() {
    changed = ChangedSpan()
  }

  // MARK: Finding children

  override func addChildren(to children: inout [Node]) {
    for item in known.items {
      if let child = self.child(of: item) { children.append(child) }
    }
  }

  override func child(id: AnyHashable?) -> Node? { (id?.base as? Element.ID).flatMap(node(id:)) }

  override func withContainer(id: AnyHashable?, _ body: (inout Container) -> Void) {
    (id?.base as? Element.ID).flatMap(item(id:))?.withElement {
      var container = Container($0 + containerOffset)
      body(&container)
    }
  }

  /// Brings an array that has an entry for each element up to date, by making only those that changed.
  final func update<Entry>(
    _ entries: inout [Entry], isSame: (Entry, Entry) -> Bool, make: (Item, Node?) -> Entry
  ) {
    guard !changed.isNothing else { return }
    let (old, new) = (changed.positions(of: entries.count), changed.positions(of: known.count))
    changed = .nothing
    var made: [Entry] = []
    made.reserveCapacity(new.count)
    if !new.isEmpty {
      for item in known.items(at: new) { made.append(make(item, child(of: item))) }
    }
    if old.count != new.count || !entries[old].elementsEqual(made, by: isSame) { version += 1 }
    entries.replaceSubrange(old, with: made)
  }

  // MARK: Down the tree

  override func reconcile(_ changes: TreeChanges) {
    if !restarting.isEmpty { for child in restarting.take() { remove(child, changes) } }
    guard list.pointee.tree.root !== known.root || !vacated.isEmpty else { return }
    let earlier = known
    known = list.pointee.tree

    var departed: [Item] = []
    var arrived: [Item] = []
    known.forEachDifference(from: earlier) { old, new in
      if let old, let new, old.hash == new.hash, old.hasSameID(as: new) {
        didEdit(new)
        guard let row = row(hash: new.hash), row.hasOwnID else { return match(new, changes) }
        return new.withElement { edit(row, from: $0, changes) }
      }
      if let old { departed.append(old) }
      if let new { arrived.append(new) }
    }
    if !departed.isEmpty || !arrived.isEmpty {
      rearrange(departed, from: earlier, arrived, changes)
    }
    guard !vacated.isEmpty else { return }
    for item in vacated.take().compactMap({ known.find($0)?.item }) {
      changed.include(item, in: known)
      if nodes[item] == nil { match(item, changes) }
    }
  }

  private func child(of item: Item) -> Node? { row(hash: item.hash) ?? nodes[item] }

  /// The child of an element that the slot knows, if it can be found without comparing ids.
  private func row(hash: Int) -> Node? {
    guard elementsAreChildren, vacated.isEmpty, !nodes.hasCollisions else { return nil }
    return nodes.find(hash: hash) { _ in true }
  }

  /// Removes the children of elements that have gone, and adds those of new ones. An element that
  /// only moved is in both arrays, and keeps its child.
  private func rearrange(
    _ departed: [Item], from earlier: ItemTree, _ arrived: [Item], _ changes: TreeChanges
  ) {
    entriesDidChange()
    changed.include(departed, in: earlier)
    changed.include(arrived, in: known)
    var moved: Set<ObjectIdentifier> = []
    for item in departed {
      if let current = known.find(item)?.item {
        if current === item { moved.insert(ObjectIdentifier(item)) }
      } else if let child = nodes[item] {
        nodes.remove(child, hash: item.hash)
        evict(child, changes)
      }
    }
    for item in arrived where moved.isEmpty || !moved.contains(ObjectIdentifier(item)) {
      match(item, changes)
    }
  }

  private func match(_ item: Item, _ changes: TreeChanges) {
    item.withElement { address in
      let occupant = nodes.find(hash: item.hash, at: address)
      let child = match(
        occupant, to: address + containerOffset, key: { key(for: $0, at: address) }, changes)
      if child == nil { entriesDidChange() }
      guard child !== occupant else { return }
      if let occupant { nodes.remove(occupant, hash: item.hash) }
      if let child { nodes.insert(child, hash: item.hash) }
    }
  }

  override func evict(_ child: Node, _ changes: TreeChanges) {
    super.evict(child, changes)
    // With no view watching its version, the array would keep the child in memory.
    if !isWatchingEntries(as: Int.self) { dropEntries() }
  }

  override func ownerDidStop() {
    dropEntries()
    super.ownerDidStop()
  }

  // MARK: Up the tree

  override func retainCopy(of child: Node) -> Any? { Self.id(of: child).flatMap(item(id:)) }

  override func pull(_ child: Node) {
    guard let id = Self.id(of: child) else { return }
    // With no second owner, the list is written in place.
    known = ItemTree()
    write(child, id: id)
    known = list.pointee.tree
    didEdit(item(id: id))
  }

  override func writeAsSuccessor(_ child: Node, _ changes: TreeChanges) -> AnyHashable? {
    remove(child, changes)
    guard let id = Self.id(of: child) else { return nil }
    write(child, id: id)
    return elementsAreChildren ? child.value.lend(as: Element.self) { $0.id } : id
  }

  override func revert() {
    list.pointee.tree = known
  }

  private func remove(_ child: Node, _ changes: TreeChanges) {
    guard let item = Self.id(of: child).flatMap(item(id:)), nodes[item] === child else { return }
    nodes.remove(child, hash: item.hash)
    evict(child, changes)
    vacated.append(item)
  }
}
