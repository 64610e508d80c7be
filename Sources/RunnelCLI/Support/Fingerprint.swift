extension Sequence<UInt8> {
  /// The 64-bit FNV-1a hash, as 16 hexadecimal digits. Unlike `Hasher`, it is the same in every run.
  var fingerprint: String {
    let hash = reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    let digits = String(hash, radix: 16)
    return String(repeating: "0", count: 16 - digits.count) + digits
  }
}
