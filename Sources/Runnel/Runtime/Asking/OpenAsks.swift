/// The asks that are waiting, and what keeps monitors from holding them open.
///
/// An answer is dropped when its last copy goes, but a monitor may keep its copy for good. So the
/// actions, outputs and mutations that monitors see have another hold in place of the real one.
@MainActor
final class OpenAsks {
  /// An enum may keep its case in the other bits of a reference.
  private static let addressBits = UInt(truncatingIfNeeded: 0x0000_FFFF_FFFF_FFFC as UInt64)

  /// By the address of the real hold.
  private var asks: [UInt: (ask: Ask, address: UInt)] = [:]

  let shown = ShownAnswers()

  var isEmpty: Bool { asks.isEmpty }

  /// Returns the key to remove it by.
  func add(_ hold: Ask.Hold) -> UInt {
    let address = UInt(bitPattern: ObjectIdentifier(hold))
    asks[address & Self.addressBits] = (hold.ask, address)
    return address & Self.addressBits
  }

  func remove(_ ask: Ask, at key: UInt) {
    if asks[key]?.ask === ask { asks[key] = nil }
    shown.forget(ask)
  }

  /// A copy of a value for monitors. The answers in its own bytes don't keep their askers waiting.
  func forMonitors<Value>(_ value: Value) -> Value {
    guard !asks.isEmpty, MemoryLayout<Value>.alignment >= MemoryLayout<UInt>.alignment else {
      return value
    }
    // The references are swapped only while the value is copied. The copy then retains what it should,
    // and a word that only looks like a reference is never retained or released.
    var lent = value
    return withUnsafeMutablePointer(to: &lent) { pointer in
      let (bytes, size) = (UnsafeMutableRawPointer(pointer), MemoryLayout<UInt>.size)
      var swaps: [(offset: Int, word: UInt, hold: Ask.Hold)] = []
      for offset in stride(from: 0, through: MemoryLayout<Value>.size - size, by: size) {
        let word = bytes.load(fromByteOffset: offset, as: UInt.self)
        guard let (ask, address) = asks[word & Self.addressBits] else { continue }
        let hold = Ask.Hold(on: ask, isForMonitors: true)
        let swapped = word ^ address ^ UInt(bitPattern: ObjectIdentifier(hold))
        bytes.storeBytes(of: swapped, toByteOffset: offset, as: UInt.self)
        swaps.append((offset, word, hold))
      }
      defer {
        for swap in swaps {
          bytes.storeBytes(of: swap.word, toByteOffset: swap.offset, as: UInt.self)
        }
        withExtendedLifetime(swaps) {}
      }
      return Self.copy(at: pointer)
    }
  }

  @inline(never)
  @_semantics("optimize.sil.specialize.generic.never")
  private static func copy<Value>(at pointer: UnsafeMutablePointer<Value>) -> Value {
    pointer.pointee
  }
}
