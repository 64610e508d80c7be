/// A hash of a place in a value. All the rows of an array are one place.
struct PlaceHash: Hashable {
  private var value = 0

  var element: PlaceHash { PlaceHash(value: hash(with: 0)) }

  func member(_ key: String) -> PlaceHash { PlaceHash(value: hash(with: key)) }

  /// A hash of a leaf at this place, which is the same for 7 and 7.0.
  fileprivate func hash(of leaf: JSONValue) -> Int {
    leaf.double.map { hash(with: $0.bitPattern) } ?? hash(with: leaf)
  }

  private func hash(with other: some Hashable) -> Int {
    var hasher = Hasher()
    hasher.combine(value)
    hasher.combine(other)
    return hasher.finalize()
  }

  /// The places at which two values hold other leaves, in whatever order their rows are.
  static func places(where one: JSONValue, differsFrom other: JSONValue) -> Set<PlaceHash> {
    var sums: [PlaceHash: Int] = [:]
    for (json, sign) in [(one, 1), (other, -1)] {
      json.forEachLeaf(at: PlaceHash()) { place, leaf in
        sums[place, default: 0] &+= sign &* place.hash(of: leaf)
      } array: { place, count in
        sums[place, default: 0] &+= sign &* place.hash(with: count)
      }
    }
    return Set(sums.filter { $0.value != 0 }.keys)
  }
}

/// Finds which restored row each saved row became.
struct RowPairing {
  /// The most properties that are tried for one that tells rows apart.
  private static let placeLimit = 64

  private let unstable: Set<PlaceHash>

  init(ignoring unstable: Set<PlaceHash>) {
    self.unstable = unstable
  }

  /// For each element, the index of the one that it became. Those that agree in all the properties
  /// that both sides have are paired first, then those that agree in the property that best tells rows
  /// apart, and the rest in order.
  func partners(of elements: [JSONValue], among others: [JSONValue], at array: PlaceHash) -> [Int?]
  {
    let own = elements.indices.filter { elements[$0].content != .null }
    let theirs = others.indices.filter { others[$0].content != .null }
    var partners = [Int?](repeating: nil, count: elements.count)
    if own.count == theirs.count,
      zip(own, theirs).allSatisfy({ elements[$0].agrees(with: others[$1]) })
    {
      for (index, partner) in zip(own, theirs) { partners[index] = partner }
      return partners
    }

    let row = array.element
    let common = places(in: elements, at: row).intersection(places(in: others, at: row))
      .subtracting(unstable)
    var (lone, free) = (own, theirs)
    func pairs(agreeingAt places: Set<PlaceHash>) -> [(index: Int, partner: Int)] {
      var candidates = fingerprints(of: others, free, at: row, in: places)[...]
      return fingerprints(of: elements, lone, at: row, in: places).compactMap { hash, index in
        candidates = candidates.drop { $0.hash < hash }
        return candidates.first?.hash == hash ? (index, candidates.removeFirst().index) : nil
      }
    }
    var isTaken = [Bool](repeating: false, count: others.count)
    func take(_ pairs: some Sequence<(index: Int, partner: Int)>) {
      for (index, partner) in pairs { (partners[index], isTaken[partner]) = (partner, true) }
      lone.removeAll { partners[$0] != nil }
      free.removeAll { isTaken[$0] }
    }
    take(pairs(agreeingAt: common))
    if lone.count + free.count > 2, (2...Self.placeLimit).contains(common.count) {
      let variety = { Set(fingerprints(of: others, free, at: row, in: [$0]).map(\.hash)).count }
      let key = common.map { (place: $0, variety: variety($0)) }.max { $0.variety < $1.variety }
      if let key, key.variety > 1 { take(pairs(agreeingAt: [key.place])) }
    }
    take(zip(lone, free).map { ($0, $1) })
    return partners
  }

  private func places(in rows: [JSONValue], at row: PlaceHash) -> Set<PlaceHash> {
    var places: Set<PlaceHash> = []
    for json in rows { json.forEachLeaf(at: row) { place, _ in places.insert(place) } }
    return places
  }

  /// A hash of what each row has at some places, in the order of the hashes.
  private func fingerprints(
    of rows: [JSONValue], _ indices: [Int], at row: PlaceHash, in places: Set<PlaceHash>
  ) -> [(hash: Int, index: Int)] {
    indices.map { index in
      var sum = 0
      rows[index].forEachLeaf(at: row) { if places.contains($0) { sum &+= $0.hash(of: $1) } }
      return (hash: sum, index: index)
    }.sorted { $0 < $1 }
  }
}

extension JSONValue {
  /// Whether two values are equal wherever both have something, with their rows in the same order.
  fileprivate func agrees(with other: JSONValue) -> Bool {
    switch (content, other.content) {
    case (.array(let own), .array(let others)):
      own.count == others.count && zip(own, others).allSatisfy { $0.agrees(with: $1) }
    case (.object(let own), .object(let others)) where !content.isLeaf && !other.content.isLeaf:
      own.allSatisfy { key, member in
        others[key].map { member == $0 || Tag.unescape(key) == nil || member.agrees(with: $0) }
          ?? true
      }
    case (let own, let other):
      own == other || !own.isValue || other.omission != nil
    }
  }

  /// - Parameter array: Is given the length of each array.
  fileprivate func forEachLeaf(
    at place: PlaceHash, _ visit: (PlaceHash, JSONValue) -> Void,
    array: (PlaceHash, Int) -> Void = { _, _ in }
  ) {
    switch content {
    case .array(let elements):
      array(place, elements.count)
      let row = place.element
      for element in elements { element.forEachLeaf(at: row, visit, array: array) }
    case .object(let members) where !content.standsForLeaf:
      for (key, member) in members where Tag.unescape(key) != nil {
        member.forEachLeaf(at: place.member(key), visit, array: array)
      }
    case let leaf:
      if leaf.isValue { visit(place, leaf) }
    }
  }
}
