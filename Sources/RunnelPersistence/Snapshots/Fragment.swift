/// Some rows of a snapshot, which are printed once however many saves have them.
///
/// The main actor makes it. Once a save has been queued, only its storage's queue uses it.
final class Fragment: @unchecked Sendable {
  /// It is empty once they have been printed.
  fileprivate private(set) var rows: [JSONValue]
  private var printed: JSONPrinter.Text?

  init(rows: [JSONValue]) {
    self.rows = rows
  }

  func print() -> JSONPrinter.Text {
    let text = printed ?? JSONPrinter.printWithGaps(rows)
    (printed, rows) = (text, [])
    return text
  }
}

/// The fragments that a state's placeholders stand for, by number.
struct FragmentTable: Sendable {
  var fragments: [UInt64: Fragment] = [:]

  /// The whole text of a value, after `room` bytes that the caller will write over, and its depth.
  func print(_ value: JSONValue, after room: Int) -> (bytes: [UInt8], depth: Int) {
    let text = JSONPrinter.printWithGaps([value])
    var bytes: [UInt8] = []
    // The caller adds a line break.
    bytes.reserveCapacity(room + size(of: text) + 1)
    bytes += repeatElement(0, count: room)
    let depth = append(text, to: &bytes)
    return (bytes, depth)
  }

  /// Whether a value, with its placeholders filled in, equals another. Nothing may have been printed yet.
  func isEqual(_ value: JSONValue, to other: JSONValue) -> Bool {
    if value == other { return true }
    switch (value, other) {
    case (.object(let members), .object(let others)):
      return members.count == others.count
        && members.allSatisfy { key, member in others[key].map { isEqual(member, to: $0) } ?? false
        }
    case (.array(let elements), .array(let others)):
      let rows = elements.flatMap { $0.placeholder.flatMap { fragments[$0]?.rows } ?? [$0] }
      return rows.elementsEqual(others) { isEqual($0, to: $1) }
    default:
      return false
    }
  }

  private func size(of text: JSONPrinter.Text) -> Int {
    text.gaps.reduce(text.bytes.count) { $0 + size(of: self[$1.number]) }
  }

  private func append(_ text: JSONPrinter.Text, to bytes: inout [UInt8]) -> Int {
    var (start, depth) = (0, text.depth)
    for gap in text.gaps {
      bytes += text.bytes[start..<gap.offset]
      depth = max(depth, gap.depth + append(self[gap.number], to: &bytes))
      start = gap.offset
    }
    bytes += text.bytes[start...]
    return depth
  }

  private subscript(number: UInt64) -> JSONPrinter.Text {
    guard let fragment = fragments[number] else { preconditionFailure("A fragment is missing.") }
    return fragment.print()
  }
}
