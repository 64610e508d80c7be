extension IdentifiedList: ExpressibleByArrayLiteral {
  /// Creates a list from an array literal.
  public init(arrayLiteral elements: Element...) {
    self.init(elements)
  }
}

extension IdentifiedList: Equatable where Element: Equatable {
  /// Whether two lists have equal elements in the same order.
  ///
  /// - Complexity: About the size of the difference if one list was made from the other, and O(*n*)
  ///   at worst.
  public static func == (left: Self, right: Self) -> Bool {
    left.matches(right) { $0 == $1 }
  }
}

extension IdentifiedList: Hashable where Element: Hashable {
  /// Hashes the elements, in order.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(count)
    for element in self { hasher.combine(element) }
  }
}

// Shared storage is never written: a mutation first copies whatever isn't uniquely referenced.
extension IdentifiedList: @unchecked Sendable where Element: Sendable {}

extension IdentifiedList: Encodable where Element: Encodable {
  /// Encodes the list as a plain array.
  public func encode(to encoder: any Encoder) throws {
    try Array(self).encode(to: encoder)
  }
}

extension IdentifiedList: Decodable where Element: Decodable {
  /// Decodes a plain array.
  public init(from decoder: any Decoder) throws {
    self.init(try [Element](from: decoder))
  }
}

extension IdentifiedList: CustomStringConvertible, CustomReflectable {
  /// The elements, as an array would print them.
  public var description: String { Array(self).description }

  /// A mirror of the elements.
  public var customMirror: Mirror {
    Mirror(self, unlabeledChildren: self, displayStyle: .collection)
  }
}

extension IdentifiedList {
  /// The list in spans of a few dozen rows. While a span's `holder` is kept, any list that has the same
  /// holder has the same rows there.
  package var spans: [(holder: AnyObject, count: Int)] {
    var branches = tree.root.map { [$0] } ?? []
    while branches.first?.height ?? 0 > 0 { branches = branches.flatMap { $0.links.map(\.branch) } }
    return branches.map { ($0, $0.links.count) }
  }

  /// The rows of one of the ``spans``.
  package static func rows(in holder: AnyObject) -> [Element] {
    unsafeDowncast(holder, to: Branch.self).links.map { element(in: $0.item) }
  }
}
