/// Prints JSON on one line, with no spaces. Equal values give equal bytes.
package struct JSONPrinter {
  private var bytes: [UInt8] = []

  /// The UTF-8 of a value.
  package static func print(_ value: JSONValue) -> [UInt8] {
    var printer = JSONPrinter()
    printer.write(value)
    return printer.bytes
  }

  private mutating func write(_ value: JSONValue) {
    switch value {
    case .null: write(raw: "null")
    case .bool(let value): write(raw: value ? "true" : "false")
    case .integer(let value): write(raw: String(value))
    case .largeInteger(let value): write(raw: String(value))
    case .double(let value) where value.isFinite: write(raw: value.description)
    case .double(let value): write(JSONValue(number: value))
    case .string(let value): write(quoted: value)
    case .array(let elements):
      write(raw: "[")
      for (index, element) in elements.enumerated() {
        if index > 0 { write(raw: ",") }
        write(element)
      }
      write(raw: "]")
    case .object(let members):
      write(raw: "{")
      for (index, member) in members.sorted(by: { $0.key < $1.key }).enumerated() {
        if index > 0 { write(raw: ",") }
        write(quoted: member.key)
        write(raw: ":")
        write(member.value)
      }
      write(raw: "}")
    }
  }

  private mutating func write(raw text: String) {
    bytes.append(contentsOf: text.utf8)
  }

  private mutating func write(quoted text: String) {
    write(raw: "\"")
    for byte in text.utf8 {
      switch Unicode.Scalar(byte) {
      case "\"": write(raw: #"\""#)
      case "\\": write(raw: #"\\"#)
      case "\n": write(raw: #"\n"#)
      case "\r": write(raw: #"\r"#)
      case "\t": write(raw: #"\t"#)
      case _ where byte < 0x20:
        write(raw: (byte < 0x10 ? #"\u000"# : #"\u00"#) + String(byte, radix: 16))
      default: bytes.append(byte)
      }
    }
    write(raw: "\"")
  }
}

extension JSONValue: CustomStringConvertible {
  /// The value as JSON text, on one line.
  public var description: String { String(decoding: JSONPrinter.print(self), as: UTF8.self) }

  /// A number, or the string that stands for one that JSON lacks.
  init(number: Double) {
    if number.isFinite {
      self = .double(number)
    } else {
      self = number.isNaN ? "NaN" : number > 0 ? "Infinity" : "-Infinity"
    }
  }
}
