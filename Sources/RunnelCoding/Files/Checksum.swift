/// The CRC-32 of zlib and PNG.
package func crc32(of bytes: ArraySlice<UInt8>) -> UInt32 {
  bytes.withUnsafeBytes { bytes in
    crcTables.withUnsafeBufferPointer { tables in
      var crc = UInt32.max
      let whole = bytes.count - bytes.count % 8
      for offset in stride(from: 0, to: whole, by: 8) {
        let word = bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian
        let mixed = word ^ UInt64(crc)
        crc = 0
        for place in 0..<8 {
          crc ^= tables[(7 &- place) &<< 8 | Int(mixed &>> (8 &* place) & 0xFF)]
        }
      }
      for byte in bytes[whole...] {
        crc = tables[Int(UInt8(truncatingIfNeeded: crc) ^ byte)] ^ crc >> 8
      }
      return ~crc
    }
  }
}

/// Eight tables, so that eight bytes are taken at once. Table *n* has the remainder of each byte
/// when *n* zero bytes follow it.
private let crcTables: [UInt32] = (1...8).flatMap { length in
  (0..<256 as Range<UInt32>).map { byte in
    (0..<8 * length).reduce(byte) { crc, _ in crc & 1 == 0 ? crc >> 1 : crc >> 1 ^ 0xEDB8_8320 }
  }
}
