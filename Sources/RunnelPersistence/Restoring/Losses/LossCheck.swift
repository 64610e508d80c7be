/// The saved values that a restored state doesn't hold, found by encoding it again.
///
/// This is what keeps a loss from being silent, whatever caused it: a renamed key, a `try?` in a
/// conformance, rows that became equal, or a number that was rounded. New members are no loss, nor
/// is another order of an array, since a set may be saved as one.
struct LossCheck {
  enum Finding {
    /// A member has gone.
    case missing
    /// A value differs, or an array has fewer elements.
    case changed
    case changedNumber
    /// The value was restored, but it is a `Secret` and won't be saved again.
    case secret
    /// The value has become `Unsaved`.
    case unsaved
  }

  /// An object that has more members than this is taken for a dictionary.
  private static let memberLimit = 100

  /// The sorts of place at which each thing was found.
  private(set) var places: [Finding: Set<[PathStep]>] = [:]
  private(set) var lost = LostValues()

  private let unstable: Set<PlaceHash>
  private var path: [PathStep] = []

  var hasChanges: Bool { places[.changed] != nil || places[.changedNumber] != nil }
  var hasLosses: Bool { hasChanges || places[.missing] != nil }

  /// - Parameter unstable: The places whose values differ after every decoding, and aren't compared.
  init(saved: JSONValue, restored: JSONValue, ignoring unstable: Set<PlaceHash> = []) {
    self.unstable = unstable
    compare(saved, restored, at: PlaceHash())
  }

  private mutating func compare(_ saved: JSONValue, _ restored: JSONValue, at place: PlaceHash) {
    guard saved != restored, saved.isValue else { return }
    switch (saved.content, restored.content) {
    case (.array(let elements), .array(let others)):
      compare(elements, others, at: place)
    case (.object(let members), .object(let others))
    where !saved.content.isLeaf && !restored.content.isLeaf:
      compare(members, others, at: place)
    case (let old, let new):
      if let omission = new.omission { return note(omission == .secret ? .secret : .unsaved) }
      guard !unstable.contains(place), !old.isSameLeaf(as: new) else { return }
      note(Digits(old) != nil && Digits(new) != nil ? .changedNumber : .changed)
      lost.add(saved, at: path)
    }
  }

  private mutating func compare(
    _ members: [String: JSONValue], _ others: [String: JSONValue], at place: PlaceHash
  ) {
    for (name, member) in members where member.isValue {
      let other = others[name]
      guard member != other, let key = Tag.unescape(name) else { continue }
      path.append(members.count > Self.memberLimit ? .entry(key) : .member(key))
      if let other {
        compare(member, other, at: place.member(name))
      } else {
        note(.missing)
        lost.add(member, at: path)
      }
      path.removeLast()
    }
  }

  private mutating func compare(_ elements: [JSONValue], _ others: [JSONValue], at place: PlaceHash)
  {
    let partners = RowPairing(ignoring: unstable).partners(of: elements, among: others, at: place)
    for (index, partner) in partners.enumerated() where elements[index].isValue {
      if partner == nil, unstable.contains(place) { continue }
      if partner == nil { note(.changed) }
      path.append(.index(index))
      if let partner {
        compare(elements[index], others[partner], at: place.element)
      } else {
        lost.add(elements[index], at: path)
      }
      path.removeLast()
    }
  }

  private mutating func note(_ finding: Finding) {
    places[finding, default: []].insert(path.generalized)
  }
}

extension JSONValue {
  /// Whether there is anything here that could be lost.
  var isValue: Bool { if case .null = content { false } else { omission == nil } }

  /// Whether two forms, of which at least one is a leaf, hold the same value.
  func isSameLeaf(as other: JSONValue) -> Bool {
    if self == other { return true }
    if let whole = exactly(Int64.self), let another = other.exactly(Int64.self) {
      return whole == another
    }
    if let digits = Digits(self), let others = Digits(other) { return digits == others }
    if let bytes, let others = other.bytes { return bytes == others }
    return textForm != nil && textForm == other.textForm
  }
}
