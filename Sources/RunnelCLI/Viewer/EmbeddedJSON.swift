/// Prepares valid JSON Lines to be the content of a `script` element.
///
/// It works on the bytes, because parsing and printing would lose the order of keys. Its loops are
/// plain ones, because `swift run` doesn't optimize.
enum EmbeddedJSON {
  static func lines(_ lines: [ArraySlice<UInt8>]) -> [UInt8] {
    var bytes: [UInt8] = []
    for line in lines {
      line.withUnsafeBufferPointer { append($0, to: &bytes) }
      bytes.append(UInt8(ascii: "\n"))
    }
    return bytes
  }

  private static func append(_ line: UnsafeBufferPointer<UInt8>, to bytes: inout [UInt8]) {
    var copied = 0
    func replace(_ range: Range<Int>, with text: String = "") {
      bytes += UnsafeBufferPointer(rebasing: line[copied..<range.lowerBound])
      bytes += text.utf8
      copied = range.upperBound
    }

    var (index, depth, isInString) = (0, 0, false)
    // The `Codable` form of the state is half of a recording, and the page has no use for it.
    var startOfData: Int?
    let count = line.count
    while index < count {
      let byte = line[index]
      if isInString {
        if byte == 0x5C { index += 1 }  // A backslash.
        if byte == 0x22 { isInString = false }  // A quote.
        // Without "<", nothing can end the element or begin a comment.
        if byte == 0x3C, startOfData == nil { replace(index..<index + 1, with: #"\u003c"#) }
      } else {
        switch Unicode.Scalar(byte) {
        case "\"": isInString = true
        case "," where depth == 1, "}" where depth == 1:
          if let startOfData { replace(startOfData..<index) }
          startOfData = line[index...].starts(with: #","data":"#.utf8) ? index : nil
        case "{", "[": depth += 1
        case "}", "]": depth -= 1
        // HTML would make a line break of it.
        case "\r" where startOfData == nil: replace(index..<index + 1)
        default: break
        }
      }
      index += 1
    }
    replace(count..<count)
  }
}
