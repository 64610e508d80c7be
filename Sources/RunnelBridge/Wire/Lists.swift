import Runnel

@_spi(Glue) extension Array: BridgeWritable where Element: BridgeWritable {
  /// Writes the count and the elements.
  public func write(to writer: BridgeWriter) {
    writer.write(elements: self)
  }

  /// Elements have no ids, so they are matched by position, from the start and from the end.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    if Element.self == UInt8.self, let old = old as? [UInt8], let new = self as? [UInt8] {
      return old != new && writer.replace(with: new)
    }
    if writer.isComparing {
      return count != old.count || !zip(old, self).allSatisfy { writer.areSame($0, $1) }
    }
    // With equal counts the two ends match alike, and a changed element would be compared twice at
    // each level. Otherwise, one of the pair that ends this loop is new or gone, and isn't compared again.
    var ending = 0
    while count != old.count, ending < Swift.min(count, old.count),
      writer.areSame(old[old.count - 1 - ending], self[count - 1 - ending])
    {
      ending += 1
    }
    var change = ListChange(writer)
    for index in 0..<count - ending {
      change.add(self[index], from: index < old.count - ending ? (index, old[index]) : nil)
    }
    change.keep(old.count - ending..<old.count)
    return change.finish(oldCount: old.count)
  }
}

@_spi(Glue) extension Array: BridgeReadable where Element: BridgeReadable {
  /// Reads the count and the elements.
  public static func read(from reader: BridgeReader) throws -> Self {
    try (0..<reader.readCount()).map { _ in try reader.read() }
  }
}

@_spi(Glue) extension IdentifiedList: BridgeWritable where Element: BridgeWritable {
  /// Writes the count and the rows.
  public func write(to writer: BridgeWriter) {
    writer.write(elements: self)
  }

  /// It costs about the size of the change, and an element that only moved isn't sent.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    if writer.isComparing, count != old.count { return true }
    let (removed, inserted) = positionsChanged(since: old)
    var change = ListChange(writer)
    var skipped = removed[...]
    var (source, written) = (0, 0)

    /// Keeps the old elements that fill the new list up to a position.
    func fill(upTo position: Int) {
      while written < position {
        while skipped.first == source {
          skipped.removeFirst()
          source += 1
        }
        let length = Swift.min(position - written, (skipped.first ?? .max) - source)
        change.keep(source..<source + length)
        (source, written) = (source + length, written + length)
      }
    }
    for position in inserted {
      fill(upTo: position)
      let element = self[position]
      change.add(element, from: old.index(id: element.id).map { ($0, old[$0]) })
      written += 1
    }
    fill(upTo: count)
    return change.finish(oldCount: old.count)
  }
}

@_spi(Glue) extension IdentifiedList: BridgeReadable where Element: BridgeReadable {
  /// Reads the count and the rows.
  public static func read(from reader: BridgeReader) throws -> Self {
    IdentifiedList(try reader.read([Element].self))
  }
}

@_spi(Glue) extension RouteStack: BridgeWritable where Route: BridgeWritable {
  /// Writes each route with its id.
  public func write(to writer: BridgeWriter) {
    writer.write(entries)
  }

  /// Writes the change as a list of entries would.
  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    entries.writeChange(from: old.entries, to: writer)
  }
}

@_spi(Glue) extension RouteStack: BridgeReadable where Route: BridgeReadable {
  /// Reads each route with its id.
  public static func read(from reader: BridgeReader) throws -> Self {
    var stack = RouteStack()
    for _ in 0..<(try reader.readCount()) {
      let id = try reader.read(RouteID.self)
      guard stack[id: id] == nil else { throw reader.refusal("Two routes have one id") }
      stack.entries.append(Entry(id: id, route: try reader.read()))
    }
    return stack
  }
}

@_spi(Glue) extension RouteStack.Entry: BridgeWritable where Route: BridgeWritable {
  package func write(to writer: BridgeWriter) {
    writer.write(id)
    writer.write(route)
  }

  package func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.writeChange(from: old.route, to: route)
  }
}

/// Writes a list as runs of the old one, edits of old elements, and new elements.
@MainActor
private struct ListChange {
  private let writer: BridgeWriter
  private let start: Int
  /// Old elements that are yet to be written, since the next may extend the run.
  private var run = 0..<0

  init(_ writer: BridgeWriter) {
    self.writer = writer
    self.start = writer.position
  }

  mutating func keep(_ positions: Range<Int>) {
    if positions.isEmpty { return }
    if run.upperBound != positions.lowerBound { writeRun() }
    run =
      (run.upperBound == positions.lowerBound ? run : positions).lowerBound..<positions.upperBound
  }

  mutating func add<Element: BridgeWritable>(
    _ new: Element, from old: (position: Int, value: Element)?
  ) {
    let wasWritten = writer.attempt {
      writeRun()
      writer.write(tag: old == nil ? 3 : 2)
      guard let old else { return writer.isComparing || writer.replace(with: new) }
      writer.write(tag: old.position)
      return writer.writeChange(from: old.value, to: new)
    }
    if let old, !wasWritten { keep(old.position..<old.position + 1) } else { run = 0..<0 }
  }

  func finish(oldCount: Int) -> Bool {
    if writer.position == start, run == 0..<oldCount { return false }
    writeRun()
    writer.write(tag: 0)
    return true
  }

  private func writeRun() {
    guard !run.isEmpty else { return }
    for number in [1, run.lowerBound, run.count] { writer.write(tag: number) }
  }
}

extension BridgeWriter {
  func write(elements: some Collection<some BridgeWritable>) {
    write(tag: elements.count)
    for element in elements { write(element) }
  }
}
