/// Keeps copies for an app's own storage, which can only set a whole snapshot aside, and for ever.
///
/// The copies travel in the snapshot's `kept` member, so they are written and removed with it, atomically.
/// Its owner makes one call at a time.
final class AnnexedStorage: KeepingStorage, @unchecked Sendable {
  private struct Entry: Equatable {
    let kind: KeptCopy.Kind
    let place: String
    let time: Int
    /// It is `nil` for a snapshot that the app's storage set aside.
    let text: String?
  }

  /// What stands in for a snapshot that can't be removed.
  private static let erased = Array(#"{"erased":true}"#.utf8)

  private let base: any SnapshotStorage
  /// What the base held when it was last read or written: the whole, and the parts of that.
  private var last: (whole: [UInt8], snapshot: [UInt8], entries: [Entry])?
  /// The entries that the next write will have.
  private var entries: [Entry] = []

  init(_ base: any SnapshotStorage) {
    self.base = base
  }

  func read() throws -> [UInt8]? {
    guard let whole = try base.read() else { return nil }
    if whole != last?.whole {
      let (snapshot, annex) = Envelope.removingAnnex(from: whole)
      let found = (annex?.array ?? []).compactMap(Self.entry)
      entries = found + entries.filter { last?.entries.contains($0) != true && !found.contains($0) }
      last = (whole, snapshot, found)
    }
    return whole == Self.erased ? nil : last?.snapshot
  }

  func write(_ snapshot: [UInt8]) throws {
    _ = try write(snapshot, expecting: read())
  }

  func write(_ snapshot: [UInt8], expecting expected: [UInt8]?) throws -> String? {
    var expected = expected == last?.snapshot || last?.whole == Self.erased ? last?.whole : expected
    var whole = Envelope.adding(annex: entries.map(Self.json), to: snapshot)
    var written = entries
    // With no room for the copies, the snapshot that they came from is set aside.
    if whole.count > Envelope.limits.size { (whole, expected, written) = (snapshot, nil, []) }
    let place = try base.write(whole, expecting: expected)
    (last, entries) = ((whole, snapshot, written), written)
    return place.map(noteSetAside)
  }

  func setAside() throws -> String { noteSetAside(try base.setAside()) }

  func erase() throws {
    do {
      try base.erase()
    } catch is NotErased {
      if try read() != nil {
        try base.write(Self.erased)
        // That leaves the storage empty, as the app's own code would expect.
        _ = try base.setAside()
      }
      let places = exchange(&entries, with: []).filter { $0.text == nil }.map(\.place)
      guard places.isEmpty else {
        throw NotErased(
          description: "\(places.joined(separator: ", ")) is left, since \(NotErased())")
      }
    }
    (last, entries) = (nil, [])
  }

  func keep(_ bytes: [UInt8], as kind: KeptCopy.Kind) -> String {
    let names = entries.compactMap { KeptName($0.place, beside: "snapshot") }
    let place = "snapshot" + KeptName(kind, after: names).suffix
    let text = String(decoding: bytes, as: UTF8.self)
    entries.append(Entry(kind: kind, place: place, time: secondsSince1970, text: text))
    return place
  }

  func listKept() -> [KeptCopy] {
    entries.compactMap { entry in
      entry.text.map { text in
        KeptCopy(entry.kind, at: entry.place, time: entry.time) { Array(text.utf8) }
      }
    }
  }

  func remove(_ copy: KeptCopy) { entries.removeAll { $0.place == copy.place } }

  func tidy() throws {
    guard let last, !last.entries.allSatisfy(entries.contains), try base.read() == last.whole
    else { return }
    _ = try write(last.snapshot, expecting: last.snapshot)
  }

  private func noteSetAside(_ place: String) -> String {
    // One entry is enough for `erase()` to say that something is left.
    entries.removeAll { $0.text == nil }
    entries.append(Entry(kind: .snapshot, place: place, time: secondsSince1970, text: nil))
    return place
  }

  private static func json(_ entry: Entry) -> JSONValue {
    [
      "kind": .string(entry.kind.rawValue), "place": .string(entry.place),
      "text": entry.text.map(JSONValue.string) ?? .null, "time": .integer(Int64(entry.time)),
    ]
  }

  private static func entry(_ json: JSONValue) -> Entry? {
    guard let kind = json["kind"].string.flatMap(KeptCopy.Kind.init), let time = json["time"].int,
      let place = json["place"].string
    else { return nil }
    return Entry(kind: kind, place: place, time: time, text: json["text"].string)
  }
}
