/// A property that can hold children or routes, and the kind of ``Slot`` that looks after it.
@MainActor
struct ChildProperty {
  let keyPath: AnyKeyPath
  /// `nil` if the property isn't plainly stored.
  let range: ByteRange?
  let slotType: Slot.Type
  /// The child's type, if it is shared.
  var sharedType: Any.Type?
  /// Finds the bytes of a property that may be in one of Runnel's wrappers, given its owner's value.
  private let findWrapped: ((Address) -> ByteRange?)?

  /// Whether the property is stored, or may turn out to be once there is a value to ask.
  var mayBeStored: Bool { range != nil || findWrapped != nil }

  init<Parent, Value>(_ keyPath: KeyPath<Parent, Value>, _ slotType: Slot.Type) {
    (self.keyPath, range, self.slotType) = (keyPath, ByteRange(keyPath), slotType)
    guard range == nil, WrappedProperty.mayBe(in: Parent.self) else {
      findWrapped = nil
      return
    }
    findWrapped = { parent in
      let found = WrappedProperty.named(by: keyPath, in: parent.lend(as: Parent.self) { $0 })
      guard found.count == 1 else { return nil }
      return ByteRange(start: found[0].offset, end: found[0].offset + MemoryLayout<Value>.size)
    }
  }

  func range(in owner: Node) -> ByteRange? { range ?? findWrapped?(owner.value) }

  func makeSlot(owner: Node, declarations: [Declaration]) -> Slot? {
    range(in: owner).map {
      slotType.init(owner: owner, keyPath: keyPath, range: $0, declarations: declarations)
    }
  }

  /// The slot for a property of routes. One that has only plain routes gets its slot on first use.
  func slot(in node: Node, at site: CallSite) -> Slot? {
    if let slot = node.slots[keyPath] { return slot }
    guard let slot = makeSlot(owner: node, declarations: []) else {
      Fault.report(.childIsNotStored(place: keyPath.propertyName), in: node, at: site)
      return nil
    }
    slot.reconcile(TreeChanges())
    node.slots.all.append(slot)
    return slot
  }

  static func single<Parent, Value>(_ keyPath: KeyPath<Parent, Value>) -> Self {
    Self(keyPath, SingleSlot<Value>.self)
  }

  static func optional<Parent, Wrapped>(_ keyPath: KeyPath<Parent, Wrapped?>) -> Self {
    Self(keyPath, OptionalSlot<Wrapped>.self)
  }

  /// A stack's only stored property is its list of entries, so the two have one address.
  static func stack<Parent, Route>(_ keyPath: KeyPath<Parent, RouteStack<Route>>) -> Self {
    Self(keyPath, StackSlot<Route>.self)
  }
}
