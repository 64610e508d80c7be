/// Prints JSON on one line, with no spaces. Equal values give equal bytes.
package struct JSONPrinter {
  /// JSON with gaps, where text that was printed apart belongs.
  package struct Text {
    package var bytes: [UInt8] = []
    /// The most arrays and objects that are open at once.
    package var depth = 0
    package var gaps: [(number: UInt64, offset: Int, depth: Int)] = []
  }

  private typealias Object = [String: JSONValue]

  private var bytes: [UInt8] = []
  /// For each depth, the latest object's keys as it had them, and their sorted order. Rows are alike.
  private var orders: [(keys: [String], positions: [Int])] = []
  private var depth = (now: 0, most: 0)
  private var gaps: [(number: UInt64, offset: Int, depth: Int)]?

  /// The UTF-8 of a value.
  package static func print(_ value: JSONValue) -> [UInt8] {
    var printer = JSONPrinter()
    printer.write(value)
    return printer.bytes
  }

  /// Prints values with commas between them, and leaves a gap for each placeholder.
  package static func printWithGaps(_ values: [JSONValue]) -> Text {
    var printer = JSONPrinter(gaps: [])
    printer.write(elements: values)
    // The text may be kept for long, so it shouldn't have room to spare.
    let bytes = printer.bytes.withUnsafeBufferPointer(Array.init)
    return Text(bytes: bytes, depth: printer.depth.most, gaps: printer.gaps ?? [])
  }

  private mutating func write(_ value: JSONValue) {
    switch value {
    case .null: write(raw: "null")
    case .bool(let value): write(raw: value ? "true" : "false")
    case .integer(let value): write(raw: String(value))
    case .largeInteger(let number) where number <= Int64.max && gaps != nil:
      gaps?.append((number, bytes.count, depth.now))
    case .largeInteger(let value): write(raw: String(value))
    case .double(let value) where value.isFinite: write(raw: value.description)
    case .double(let value): write(JSONValue(number: value))
    case .string(let value): write(quoted: value)
    case .array(let elements):
      open(with: "[")
      write(elements: elements)
      close(with: "]")
    case .object(let members):
      open(with: "{")
      for (position, index) in sortedIndices(of: members).enumerated() {
        if position > 0 { write(mark: ",") }
        write(quoted: members.keys[index])
        write(mark: ":")
        write(members.values[index])
      }
      close(with: "}")
    }
  }

  private mutating func sortedIndices(of members: [String: JSONValue]) -> [Object.Index] {
    let (indices, keys) = (Array(members.indices), members.keys)
    while orders.count <= depth.now { orders.append(([], [])) }
    if !keys.elementsEqual(orders[depth.now].keys) {
      let keys = Array(keys)
      orders[depth.now] = (keys, keys.indices.sorted { keys[$0] < keys[$1] })
    }
    return orders[depth.now].positions.map { indices[$0] }
  }

  private mutating func write(elements: [JSONValue]) {
    for (index, element) in elements.enumerated() {
      if index > 0 { write(mark: ",") }
      write(element)
    }
  }

  private mutating func open(with mark: Unicode.Scalar) {
    write(mark: mark)
    depth = (depth.now + 1, max(depth.most, depth.now + 1))
  }

  private mutating func close(with mark: Unicode.Scalar) {
    write(mark: mark)
    depth.now -= 1
  }

  private mutating func write(raw text: String) {
    var text = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
  }

  private mutating func write(mark: Unicode.Scalar) {
    bytes.append(UInt8(ascii: mark))
  }

  private mutating func write(quoted text: String) {
    var text = text
    text.withUTF8 { text in
      // Without room to spare, the byte after a long text would have all of it copied.
      if text.count > bytes.capacity { bytes.reserveCapacity(2 * (bytes.count + text.count)) }
      write(mark: "\"")
      var start = 0
      while true {
        let end = text.plainText(from: start).end
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start..<end]))
        if end == text.count { break }
        write(raw: Self.escape(text[end]))
        start = end + 1
      }
      write(mark: "\"")
    }
  }

  private static func escape(_ byte: UInt8) -> String {
    switch Unicode.Scalar(byte) {
    case "\"": #"\""#
    case "\\": #"\\"#
    case "\n": #"\n"#
    case "\r": #"\r"#
    case "\t": #"\t"#
    default: (byte < 0x10 ? #"\u000"# : #"\u00"#) + String(byte, radix: 16)
    }
  }
}

extension JSONValue: CustomStringConvertible {
  /// The value as JSON text, on one line.
  public var description: String { String(decoding: JSONPrinter.print(self), as: UTF8.self) }

  /// Stands for text that is printed apart. No other `largeInteger` is so small.
  package init(placeholder number: UInt64) {
    self = .largeInteger(number)
  }

  package var placeholder: UInt64? {
    if case .largeInteger(let number) = self, number <= Int64.max { number } else { nil }
  }

  /// A number, or the string that stands for one that JSON lacks.
  package init(number: Double) {
    if number.isFinite {
      self = .double(number)
    } else {
      self = number.isNaN ? "NaN" : number > 0 ? "Infinity" : "-Infinity"
    }
  }
}
