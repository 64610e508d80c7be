extension Character {
  var isIdentifierPart: Bool { isLetter || isNumber || self == "_" || !isASCII }
}

extension String {
  /// Whether both languages accept the name without backticks, keywords aside.
  var isPlainIdentifier: Bool {
    first?.isNumber == false && allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
  }

  var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }
  var lowercasingFirst: String { prefix(1).lowercased() + dropFirst() }
}

extension Sequence where Element: Hashable {
  /// The first of each element, in order.
  func uniqued() -> [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
