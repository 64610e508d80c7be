/// Reads the JSON of RFC 8259 in one pass. It refuses bad UTF-8 and repeated keys, since accepting
/// either would drop something unseen.
package struct JSONParser {
  private let bytes: UnsafeBufferPointer<UInt8>
  private let depthLimit: Int
  private var offset = 0
  /// The members of the objects that are open, and where each one's key begins.
  private var members: [ObjectMaker.Member] = []
  private var keyOffsets: [Int] = []
  /// One for each depth.
  private var makers: [ObjectMaker] = []

  /// The one value that `text` holds.
  package static func parse(
    _ text: some Collection<UInt8>, limits: JSONLimits = JSONLimits()
  ) throws(JSONSyntaxError) -> JSONValue {
    guard text.count <= limits.size else {
      throw JSONSyntaxError(reason: .tooLarge(limit: limits.size), offset: limits.size)
    }
    return try (text as? ArraySlice<UInt8> ?? Array(text)[...]).withUnsafeBufferPointer {
      bytes throws(JSONSyntaxError) in
      var parser = JSONParser(bytes: bytes, depthLimit: limits.depth)
      let value = try parser.value(depth: 0)
      parser.skipSpace()
      guard parser.next == nil else { throw parser.expected("nothing more") }
      return value
    }
  }

  private init(bytes: UnsafeBufferPointer<UInt8>, depthLimit: Int) {
    self.bytes = bytes
    self.depthLimit = depthLimit
  }

  private mutating func value(depth: Int) throws(JSONSyntaxError) -> JSONValue {
    skipSpace()
    switch next {
    case "[" where depth == depthLimit, "{" where depth == depthLimit:
      throw JSONSyntaxError(reason: .tooDeep(limit: depthLimit), offset: offset)
    case "[": return try array(depth: depth + 1)
    case "{": return try object(depth: depth + 1)
    case "\"": return .string(try string())
    case "t": return try word("true", meaning: true)
    case "f": return try word("false", meaning: false)
    case "n": return try word("null", meaning: .null)
    default: return try number()
    }
  }

  private mutating func array(depth: Int) throws(JSONSyntaxError) -> JSONValue {
    offset += 1
    var elements: [JSONValue] = []
    if takeAfterSpace("]") { return .array(elements) }
    repeat { elements.append(try value(depth: depth)) } while takeAfterSpace(",")
    guard take("]") else { throw expected("',' or ']'") }
    return .array(elements)
  }

  private mutating func object(depth: Int) throws(JSONSyntaxError) -> JSONValue {
    offset += 1
    if takeAfterSpace("}") { return .object([:]) }
    let first = members.count
    repeat {
      skipSpace()
      keyOffsets.append(offset)
      let key = try string()
      guard takeAfterSpace(":") else { throw expected("':'") }
      let value = try value(depth: depth)
      members.append((key, value))
    } while takeAfterSpace(",")
    guard take("}") else { throw expected("',' or '}'") }
    return try close(objectFrom: first, depth: depth)
  }

  @inline(never)
  private mutating func close(objectFrom first: Int, depth: Int) throws(JSONSyntaxError)
    -> JSONValue
  {
    while makers.count <= depth { makers.append(ObjectMaker()) }
    let (object, count) = (makers[depth].object(of: members[first...]), members.count - first)
    guard object.count == count else {
      var seen: Set<String> = []
      let repeated = zip(members[first...], keyOffsets.suffix(count)).first {
        !seen.insert($0.0.key).inserted
      }
      throw expected("a key that isn't a repeat", at: repeated?.1)
    }
    members.removeLast(count)
    keyOffsets.removeLast(count)
    return .object(object)
  }

  private mutating func word(_ word: String, meaning: JSONValue) throws(JSONSyntaxError)
    -> JSONValue
  {
    for letter in word.unicodeScalars where !take(letter) { throw expected("'\(word)'") }
    return meaning
  }

  private mutating func number() throws(JSONSyntaxError) -> JSONValue {
    let start = offset
    let isNegative = take("-")
    if !take("0") { try digits(or: isNegative ? "a digit" : "a value") }
    let endOfWhole = offset
    if take(".") { try digits(or: "a digit") }
    if take("e") || take("E") {
      _ = take("+") || take("-")
      try digits(or: "a digit")
    }
    // Any 18 digits fit in 64 bits.
    if offset == endOfWhole, offset - start <= 18 {
      let digits = bytes[(isNegative ? start + 1 : start)..<offset]
      let magnitude = digits.reduce(0) { $0 * 10 + Int64($1 - UInt8(ascii: "0")) }
      return .integer(isNegative ? -magnitude : magnitude)
    }
    let text = String(decoding: bytes[start..<offset], as: UTF8.self)
    if offset == endOfWhole {
      if let value = Int64(text) { return .integer(value) }
      if let value = UInt64(text) { return .largeInteger(value) }
    }
    guard let value = Double(text), value.isFinite else {
      throw expected("a number that a Double can hold", at: start)
    }
    return .double(value)
  }

  private mutating func digits(or what: String) throws(JSONSyntaxError) {
    let start = offset
    while let next, next >= "0", next <= "9" { offset += 1 }
    if offset == start { throw expected(what) }
  }

  private mutating func string() throws(JSONSyntaxError) -> String {
    guard take("\"") else { throw expected("a string") }
    var text = ""
    while true {
      let start = offset
      let isASCII = skipPlainText()
      guard next == "\"" || next == "\\" else { throw expected("'\"'") }
      // Decoding repairs bad UTF-8, so it is bad if it comes out changed.
      let run = String(decoding: bytes[start..<offset], as: UTF8.self)
      guard isASCII || run.utf8.elementsEqual(bytes[start..<offset]) else {
        throw expected("UTF-8", at: start)
      }
      if text.isEmpty { text = run } else { text += run }
      if take("\"") { return text }
      offset += 1
      text.unicodeScalars.append(try escape())
    }
  }

  /// Moves to the next quote, backslash or control character, and says whether all before it was ASCII.
  private mutating func skipPlainText() -> Bool {
    let run = bytes.plainText(from: offset)
    offset = run.end
    return run.isASCII
  }

  private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
    "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
  ]

  private mutating func escape() throws(JSONSyntaxError) -> Unicode.Scalar {
    if let next, let meaning = Self.escapes[next] {
      offset += 1
      return meaning
    }
    let start = offset
    var code = try codeUnit()
    if (0xD800..<0xDC00).contains(code) {
      guard take("\\") else { throw expected("a surrogate pair") }
      let low = try codeUnit()
      if (0xDC00..<0xE000).contains(low) { code = 0x10000 + (code - 0xD800) << 10 + (low - 0xDC00) }
    }
    guard let scalar = Unicode.Scalar(code) else { throw expected("a surrogate pair", at: start) }
    return scalar
  }

  private mutating func codeUnit() throws(JSONSyntaxError) -> Int {
    guard take("u") else { throw expected("an escape") }
    var code = 0
    for _ in 0..<4 {
      guard let next, let digit = Character(next).hexDigitValue else {
        throw expected("a hexadecimal digit")
      }
      code = code << 4 + digit
      offset += 1
    }
    return code
  }

  /// The next byte, as a scalar so that it can be compared with literals.
  private var next: Unicode.Scalar? { offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil }

  private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard next == scalar else { return false }
    offset += 1
    return true
  }

  private mutating func takeAfterSpace(_ scalar: Unicode.Scalar) -> Bool {
    skipSpace()
    return take(scalar)
  }

  private mutating func skipSpace() {
    while let next, next == " " || next == "\n" || next == "\r" || next == "\t" { offset += 1 }
  }

  private func expected(_ what: String, at start: Int? = nil) -> JSONSyntaxError {
    let offset = start ?? offset
    return JSONSyntaxError(
      reason: offset < bytes.count ? .expected(what) : .cutShort, offset: offset)
  }
}
