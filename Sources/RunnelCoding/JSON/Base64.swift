/// The base64 of RFC 4648, with padding. The standard library has none.
package enum Base64 {
  private static let alphabet = Array(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
  private static let padding = UInt8(ascii: "=")

  /// The value of each byte as a digit, or 64 if it is none.
  private static let digits = (0...UInt8.max).map { alphabet.firstIndex(of: $0) ?? 64 }

  package static func encode(_ bytes: some Sequence<UInt8>) -> String {
    bytes.withContiguousStorageIfAvailable(encode(buffer:))
      ?? Array(bytes).withUnsafeBufferPointer(encode(buffer:))
  }

  private static func encode(buffer bytes: UnsafeBufferPointer<UInt8>) -> String {
    let groups = (bytes.count + 2) / 3
    return String(unsafeUninitializedCapacity: groups * 4) { [alphabet] text in
      func byte(_ index: Int) -> Int { index < bytes.count ? Int(bytes[index]) : 0 }
      for group in 0..<groups {
        let bits = byte(group * 3) << 16 | byte(group * 3 + 1) << 8 | byte(group * 3 + 2)
        for place in 0..<4 { text[group * 4 + place] = alphabet[bits >> (18 - 6 * place) & 63] }
      }
      for place in 0..<groups * 3 - bytes.count { text[groups * 4 - 1 - place] = padding }
      return groups * 4
    }
  }

  /// Returns `nil` if the text isn't base64.
  package static func decode(_ text: String) -> [UInt8]? {
    var text = text
    return text.withUTF8 { [digits] text in
      guard text.count.isMultiple(of: 4) else { return nil }
      var bytes: [UInt8] = []
      bytes.reserveCapacity(text.count / 4 * 3)
      var (bits, bitCount) = (0, 0)
      for index in 0..<text.count - text.suffix(2).reversed().prefix(while: { $0 == padding }).count
      {
        let digit = digits[Int(text[index])]
        guard digit < 64 else { return nil }
        (bits, bitCount) = (bits << 6 | digit, bitCount + 6)
        guard bitCount >= 8 else { continue }
        bitCount -= 8
        bytes.append(UInt8(truncatingIfNeeded: bits >> bitCount))
      }
      return bytes
    }
  }
}
