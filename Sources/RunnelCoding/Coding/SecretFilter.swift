import Runnel

/// Stands for an error that may quote a secret.
package struct HiddenError: Error, CustomStringConvertible {
  package var description: String { "the coding of a secret failed, and the error isn't shown" }

  package init() {}
}

/// Keeps a `Secret` out of a snapshot when a hand-written `encode(to:)` unwraps it.
///
/// Once a conformance has read a secret, the filter notes what it writes. When the conformance ends,
/// an ``Omission`` takes the place of the first value that equals the secret, and of any text that
/// contains it. If there is none, the value that was written right after the read was made from it.
final class SecretFilter {
  /// What one conformance has read, and what it has written since.
  final class Record {
    fileprivate var reads: [(secret: Any, nextWrite: Int)] = []
    fileprivate var writes: [(draft: Draft, key: (any CodingKey)?, json: JSONValue)] = []
  }

  private let witness: Secrecy.Witness
  @exclusivity(unchecked) private var record: Record?

  init(witness: Secrecy.Witness) {
    self.witness = witness
  }

  /// Whether the running conformance has read a secret.
  var isAlert: Bool { record != nil || !witness.unsavedValues.isEmpty }

  /// Returns the record of the conformance that was running.
  func beginConformance() -> Record? {
    takeReads()
    return record.take()
  }

  func noteWrite(of json: JSONValue, in draft: Draft, at key: (any CodingKey)?) {
    takeReads()
    record?.writes.append((draft, key, json))
  }

  /// Takes the secrets out of what the conformance wrote, and says whether it read any.
  @discardableResult
  func endConformance(resuming outer: Record?) -> Bool {
    takeReads()
    defer { record = outer }
    guard let record else { return false }
    for read in record.reads {
      Self.remove(Trace(of: read.secret), from: &record.writes[read.nextWrite...])
    }
    for write in record.writes { write.draft.replace(at: write.key, with: write.json) }
    // A key may be made of a secret too.
    for trace in record.reads.map({ Trace(of: $0.secret) }) {
      for write in record.writes where write.key.map(trace.isInName) == true {
        write.draft.replace(at: write.key, with: nil)
      }
    }
    return true
  }

  private func takeReads() {
    guard !witness.unsavedValues.isEmpty else { return }
    let record = record ?? Record()
    record.reads += witness.unsavedValues.map { ($0, record.writes.count) }
    witness.unsavedValues = []
    self.record = record
  }

  private static func remove(
    _ trace: Trace,
    from writes: inout ArraySlice<(draft: Draft, key: (any CodingKey)?, json: JSONValue)>
  ) {
    guard let first = writes.indices.first else { return }
    var trace = trace
    // An empty secret equals too much else.
    for index in trace.isEmpty ? first..<first + 1 : writes.indices {
      writes[index].json = trace.removed(from: writes[index].json)
    }
    let next = writes[first].json
    if !trace.wasFound, !trace.isEmpty, next.isLeaf || next.bytes?.isEmpty == false {
      writes[first].json = JSONValue(.secret)
    }
  }
}

/// What a secret looks like in JSON.
private struct Trace {
  /// Shorter text turns up in other values by chance.
  private static let leastLength = 4

  private let json: JSONValue?
  private let texts: [String]
  private(set) var wasFound = false

  init(of secret: Any) {
    json = Secrecy.watching { _ in
      let encoder = JSONValueEncoder(writesTags: true, unsaved: .encoded)
      return (secret as? any Encodable).flatMap { try? encoder.encode($0) }
    }
    texts = (json?.texts ?? []).filter { $0.count >= Self.leastLength }
  }

  var isEmpty: Bool { [.null, "", 0, 0.0, false, [], [:]].contains(json) }

  func isInName(_ key: any CodingKey) -> Bool {
    type(of: key).acceptsAnyName && isIn(key.stringValue)
  }

  mutating func removed(from written: JSONValue) -> JSONValue {
    // An earlier read of the same secret may have been dealt with here.
    if written.omission == .secret || written == json && !wasFound
      || written.content.isLeaf && written.texts.contains(where: isIn)
    {
      wasFound = true
      return JSONValue(.secret)
    }
    switch written {
    case .array(let elements) where !isEmpty:
      return .array(elements.map { removed(from: $0) })
    case .object(var members) where !isEmpty && !written.standsForLeaf:
      for (key, member) in members.sorted(by: { $0.key < $1.key })
      where Tag.unescape(key) != nil || key == Tag.value.rawValue {
        members[key] = texts.contains(key) ? nil : removed(from: member)
      }
      return .object(members)
    default:
      return written
    }
  }

  private func isIn(_ text: String) -> Bool {
    // `String.contains` would link the library of regular expressions into every Android app.
    texts.contains { secret in
      text.utf8.indices.contains { text.utf8[$0...].starts(with: secret.utf8) }
    }
  }
}

extension JSONValue {
  /// The strings in the value, and the text of its `Data`.
  fileprivate var texts: [String] {
    switch content {
    case .string(let text): [text]
    case .array(let elements): elements.flatMap(\.texts)
    case .object where text(of: .data) != nil: [String(decoding: bytes ?? [], as: UTF8.self)]
    case .object(let members): members.flatMap { Tag.unescape($0) == nil ? [] : $1.texts }
    default: []
    }
  }
}
