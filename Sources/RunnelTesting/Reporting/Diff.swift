import Runnel
import RunnelReflection

/// The places where two values differ, each named by its property path.
///
/// The `==` of a feature, or of a value with an id, may compare no more than the id. So their
/// properties are compared too. Any other type's `==` is believed.
///
/// Each pair of parts is compared once, and a path is spelled out only if it has a difference.
struct Diff {
  private enum Region {
    case unequal
    /// Inside a value whose `==` is believed. It is only searched for values that have ids.
    case believed
    /// Inside a feature or a value with an id, which its `==` calls equal.
    case doubted
  }

  struct Entry {
    let path: String
    /// `nil` if the element or key is absent on that side.
    let old: String?
    let new: String?
  }

  private(set) var entries: [Entry] = []
  /// A NaN makes everything around it unequal, with no difference to show.
  private var nans = 0
  /// Set when it only matters whether there is a difference.
  private var stopsAtFirst = false
  private var region = Region.unequal
  private var veil = Veil()

  private init() {}

  init(from old: Any, to new: Any, hiding veil: Veil = Veil()) {
    self.veil = veil
    compare(old, new, at: "")
  }

  /// Whether two values are equal, with no difference that an `==` of ids would hide.
  static func areSame<Value: Equatable>(_ old: Value, _ new: Value) -> Bool {
    old == new && findsNothing(from: old, to: new)
  }

  /// Whether a diff would be empty. It doesn't walk a long list to say where it differs.
  static func findsNothing(from old: Any, to new: Any) -> Bool {
    var diff = Diff()
    diff.stopsAtFirst = true
    diff.compare(old, new, at: "")
    return diff.entries.isEmpty
  }

  /// The differences as changes over time.
  var changes: [String] {
    entries.map { "\($0.path): \($0.old ?? "nothing") → \($0.new ?? "nothing")" }
  }

  /// The differences as failures, where the old value is what was expected.
  var surprises: [String] {
    entries.map { "\($0.path): expected \($0.old ?? "nothing"), got \($0.new ?? "nothing")" }
  }

  private mutating func compare(_ old: Any, _ new: Any, at path: @autoclosure () -> String) {
    if stopsAtFirst, !entries.isEmpty { return }
    let isEqual = Self.areEqual(old, new)
    if isEqual == true { return compare(equal: old, new, at: path()) }
    if region == .believed, isEqual == false { return }
    if region == .doubted, isEqual == nil, type(of: old) is AnyClass { return }
    if isEqual == false, Self.differOnlyByNaN(old, new) {
      nans += 1
      return
    }
    let before = (entries.count, nans)
    let hasParts =
      type(of: old) == type(of: new) && !Self.readBetterWhole(old, new)
      && compareParts(old, new, at: path())
    let isUnexplained = before == (entries.count, nans)
    if isUnexplained, isEqual == false || !hasParts && SourceText.of(old) != SourceText.of(new) {
      add(old, new, at: path())
    }
  }

  /// Looks for what the `==` of two equal values may have passed over.
  private mutating func compare(equal old: Any, _ new: Any, at path: @autoclosure () -> String) {
    func isCopy<Value>(_ old: Value) -> Bool {
      (new as? Value).map { areIdentical(old, $0) } ?? true
    }
    let mirror = Mirror(reflecting: old)
    guard mirror.displayStyle != .class, !_openExistential(old, do: isCopy) else { return }
    let isDoubted =
      type(of: old) is any Feature.Type || type(of: old) is any Identifiable.Type
      || mirror.displayStyle == .struct && mirror.children.contains { $0.label == "id" }
    let outer = region
    region = isDoubted ? .doubted : .believed
    if !compareParts(old, new, at: path()), isDoubted, SourceText.of(old) != SourceText.of(new) {
      add(old, new, at: path())
    }
    region = outer
  }

  /// Whether two values are such as dates or URLs, whose parts would mean little.
  private static func readBetterWhole(_ old: Any, _ new: Any) -> Bool {
    Mirror(reflecting: old).displayStyle == .struct && SourceText.hasOwnDescription(old)
      && !(old is any Feature) && "\(old)" != "\(new)"
  }

  /// Compares what is inside two values of one type. Returns `false` if they don't line up.
  private mutating func compareParts(_ old: Any, _ new: Any, at path: @autoclosure () -> String)
    -> Bool
  {
    let (oldMirror, newMirror) = (Mirror(reflecting: old), Mirror(reflecting: new))
    if oldMirror.displayStyle == .collection, let list = old as? any Listed {
      if let rows = list.unsharedRows(with: new) {
        for row in rows { compare(row.old, row.new, at: path() + row.place()) }
        return true
      }
      if stopsAtFirst, region != .believed {
        add(old, new, at: "")
        return true
      }
    }
    let (oldParts, newParts) = (Array(oldMirror.children), Array(newMirror.children))
    switch oldMirror.displayStyle {
    case .collection:
      if let old = old as? any Keyed, let new = new as? any Keyed {
        compare(keyed: old.keyedElements, new.keyedElements, isOrdered: true) {
          "\(path())[id: \($0)]"
        }
        compareOrder(old.keyedElements.map(\.key), new.keyedElements.map(\.key), at: path())
      } else {
        compare(elements: oldParts.map(\.value), newParts.map(\.value), at: path())
      }
    case .dictionary, .set:
      let isSet = oldMirror.displayStyle == .set
      let pairs = { (parts: [Mirror.Child]) in
        parts.compactMap { Self.pair($0.value, isSet: isSet) }
      }
      let (old, new) = withoutNaNKeys(pairs(oldParts), pairs(newParts))
      compare(keyed: old, new, isOrdered: false) { "\(path())[\($0)]" }
    case .struct, .tuple, .enum, .optional:
      guard !oldParts.isEmpty, oldParts.map(\.label) == newParts.map(\.label) else { return false }
      for (old, new) in zip(oldParts.map(Mirror.asDeclared), newParts.map(Mirror.asDeclared)) {
        let name = old.label?.drop { $0 == "." } ?? ""
        compare(
          old.value, new.value,
          at: oldMirror.displayStyle == .optional ? path() : "\(path()).\(name)")
      }
    default:
      return false
    }
    return true
  }

  /// Sets aside the common ending, so that one insertion doesn't shift all that follows.
  private mutating func compare(
    elements old: [Any], _ new: [Any], at path: @autoclosure () -> String
  ) {
    if old.count == new.count {
      for index in old.indices { compare(old[index], new[index], at: "\(path())[\(index)]") }
      return
    }
    if stopsAtFirst, region != .believed { return add(old, new, at: "") }
    let start = zip(old, new).prefix(while: Self.findsNothing).count
    let ending = zip(old[start...].reversed(), new[start...].reversed())
      .prefix(while: Self.findsNothing).count
    let (oldEnd, newEnd) = (old.count - ending, new.count - ending)
    for index in start..<max(oldEnd, newEnd) {
      compare(
        ifPresent: index < oldEnd ? old[index] : nil, index < newEnd ? new[index] : nil,
        at: "\(path())[\(index)]")
    }
  }

  private mutating func compare(
    keyed old: [KeyedElement], _ new: [KeyedElement], isOrdered: Bool, path: (String) -> String
  ) {
    let (oldKeys, veil) = (Set(old.map(\.key)), veil)
    let news = Dictionary(new) { first, _ in first }
    let rows: [(key: AnyHashable, old: Any?, new: Any?)] =
      old.map { ($0.key, $0.value, news[$0.key]) }
      + new.filter { !oldKeys.contains($0.key) }.map { ($0.key, nil, $0.value) }
    var differing: [(name: String, entries: [Entry])] = []
    for (key, old, new) in rows {
      let known = entries.count
      compare(ifPresent: old, new, at: path(veil.short(key.base)))
      guard !isOrdered, !stopsAtFirst, entries.count > known else { continue }
      differing.append((veil.short(key.base), Array(entries[known...])))
      entries.removeSubrange(known...)
    }
    entries += differing.sorted { $0.name < $1.name }.flatMap(\.entries)
  }

  /// Leaves out the members that both sides have, but that no lookup finds since the key has a NaN.
  private mutating func withoutNaNKeys(_ old: [KeyedElement], _ new: [KeyedElement])
    -> (old: [KeyedElement], new: [KeyedElement])
  {
    let twins = Self.twinsWithNaNKeys(old, new)
    nans += twins.old.count
    return (
      old.indices.filter { !twins.old.contains($0) }.map { old[$0] },
      new.indices.filter { !twins.new.contains($0) }.map { new[$0] }
    )
  }

  /// Notes the first place where the ids that both lists have are in another order.
  private mutating func compareOrder(
    _ old: [AnyHashable], _ new: [AnyHashable], at path: @autoclosure () -> String
  ) {
    let shared = Set(old).intersection(new)
    let (old, new) = (old.filter(shared.contains), new.filter(shared.contains))
    guard let index = old.indices.first(where: { old[$0] != new[$0] }) else { return }
    add(old[index...].map(\.base), new[index...].map(\.base), at: "\(path()).ids[\(index)...]")
  }

  private mutating func compare(
    ifPresent old: Any?, _ new: Any?, at path: @autoclosure () -> String
  ) {
    if let old, let new { compare(old, new, at: path()) } else { add(old, new, at: path()) }
  }

  private mutating func add(_ old: Any?, _ new: Any?, at path: @autoclosure () -> String) {
    guard region != .believed else { return }
    if stopsAtFirst { return entries.append(Entry(path: "", old: nil, new: nil)) }
    var texts = (old: old.map(veil.short), new: new.map(veil.short))
    if texts.old == texts.new, let old, let new {
      texts = Self.excerpts(SourceText.of(old, hiding: veil), SourceText.of(new, hiding: veil))
    }
    let path = String(path().drop { $0 == "." })
    entries.append(Entry(path: path.isEmpty ? "self" : path, old: texts.old, new: texts.new))
  }

  /// The parts of two long texts where they first differ.
  private static func excerpts(_ old: String, _ new: String) -> (old: String?, new: String?) {
    guard old != new else { return (old, new + ", which its == calls different") }
    let skipped = max(zip(old, new).prefix { $0 == $1 }.count - 30, 0)
    return ("…" + old.dropFirst(skipped).prefix(80), "…" + new.dropFirst(skipped).prefix(80))
  }

  /// `nil` if the values aren't `Equatable`.
  private static func areEqual(_ old: Any, _ new: Any) -> Bool? {
    func compare<Value: Equatable>(_ old: Value) -> Bool { old == new as? Value }
    // A cast would look through an optional, and find the wrapped value of only one side.
    guard type(of: old) is any Equatable.Type else { return nil }
    return (old as? any Equatable).map { compare($0) }
  }

  private static func pair(_ member: Any, isSet: Bool) -> KeyedElement? {
    let parts = isSet ? [member, member] : Mirror(reflecting: member).children.map(\.value)
    return (parts[0] as? AnyHashable).map { ($0, parts[1]) }
  }
}
