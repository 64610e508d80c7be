import Runnel

/// A collection that encodes as an array, and can tell which of its rows an earlier save encoded.
protocol RowCollection {
  /// The JSON of the rows, with placeholders for spans of them, or `nil` if they are too few to bother.
  func encodeRows(as entry: EncodingMemory.Entry, in draft: Draft, memory: EncodingMemory) throws
    -> [JSONValue]?
}

extension RowCollection {
  static func encode<Value>(
    _ value: Value, as entry: EncodingMemory.Entry, in draft: Draft, memory: EncodingMemory
  ) throws -> [JSONValue]? {
    try unsafeBitCast(value, to: Self.self).encodeRows(as: entry, in: draft, memory: memory)
  }
}

extension IdentifiedList: RowCollection where Element: Encodable {
  func encodeRows(as entry: EncodingMemory.Entry, in draft: Draft, memory: EncodingMemory) throws
    -> [JSONValue]?
  {
    var (json, position) = ([JSONValue](), 0)
    for (holder, count) in spans {
      let key = EncodingMemory.Key(storageOf: holder)
      if let known = memory.entries[key] {
        json += memory.use(known)
      } else {
        let span = try memory.encode(
          Self.rows(in: holder), from: position, in: draft, source: holder)
        if let entry = span.entry { memory.file(entry, under: key) }
        json += span.json
      }
      position += count
    }
    return json
  }
}

extension Array: RowCollection where Element: Encodable {
  private static var spanLength: Int { 32 }

  /// Compares the rows' bytes with those of the array that was last in this place. A span is looked for
  /// where it was, and at the same distance from the end, which allows for one insertion or removal.
  func encodeRows(as entry: EncodingMemory.Entry, in draft: Draft, memory: EncodingMemory) throws
    -> [JSONValue]?
  {
    guard count > Self.spanLength else { return nil }
    let place = EncodingMemory.Key.place(draft.codingPath.map(\.stringValue))
    var (json, position) = ([JSONValue](), 0)
    func encode(upTo end: Int) throws {
      while position < end {
        // Even lengths leave no span too short to remember.
        let length = (end - position) / ((end - position - 1) / Self.spanLength + 1)
        let span = try memory.encode(self[position..<position + length], from: position, in: draft)
        entry.spans.append((length, span.entry))
        json += span.json
        position += length
      }
    }

    if let earlier = memory.entries[place], let old = earlier.source as? Self {
      let layout = memory.layout(of: Element.self)
      var start = 0
      for (length, span) in earlier.spans {
        defer { start += length }
        guard let span else { continue }
        let found = [start, start + count - old.count].first { candidate in
          // A short gap is encoded with the span after it, so that spans don't crumble.
          let gap = candidate - position
          return (gap == 0 || gap >= Self.spanLength / 2) && candidate + length <= count
            && old[start..<start + length].withUnsafeBufferPointer { old in
              self[candidate..<candidate + length].withUnsafeBufferPointer {
                layout.areIdentical(old, $0)
              }
            }
        }
        guard let found else { continue }
        try encode(upTo: found)
        entry.spans.append((length, span))
        json += memory.use(span)
        position += length
      }
    }
    try encode(upTo: count)
    memory.file(entry, under: place)
    return json
  }
}
