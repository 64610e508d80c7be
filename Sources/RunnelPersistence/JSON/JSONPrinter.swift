/// Prints JSON on one line, with no spaces. Equal values give equal bytes.
package struct JSONPrinter {
  /// JSON with gaps, where text that was printed apart belongs.
  struct Text {
    var bytes: [UInt8] = []
    /// The most arrays and objects that are open at once.
    var depth = 0
    var gaps: [(number: UInt64, offset: Int, depth: Int)] = []
  }

  private var bytes: [UInt8] = []
  private var depth = (now: 0, most: 0)
  private var gaps: [(number: UInt64, offset: Int, depth: Int)]?

  /// The UTF-8 of a value.
  package static func print(_ value: JSONValue) -> [UInt8] {
    var printer = JSONPrinter()
    printer.write(value)
    return printer.bytes
  }

  /// Prints values with commas between them, and leaves a gap for each placeholder.
  static func printWithGaps(_ values: [JSONValue]) -> Text {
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
      for (index, member) in members.sorted(by: { $0.key < $1.key }).enumerated() {
        if index > 0 { write(mark: ",") }
        write(quoted: member.key)
        write(mark: ":")
        write(member.value)
      }
      close(with: "}")
    }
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
      for (index, byte) in text.enumerated()
      where byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") {
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start..<index]))
        write(raw: Self.escape(byte))
        start = index + 1
      }
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start...]))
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
  init(placeholder number: UInt64) {
    self = .largeInteger(number)
  }

  /// A number, or the string that stands for one that JSON lacks.
  init(number: Double) {
    if number.isFinite {
      self = .double(number)
    } else {
      self = number.isNaN ? "NaN" : number > 0 ? "Infinity" : "-Infinity"
    }
  }
}
