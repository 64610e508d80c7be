import Runnel

extension AlertState: Question {
  package var storage: UnsafeRawPointer? { buttons.withUnsafeBytes(\.baseAddress) }

  package mutating func unshareStorage() {
    buttons.reserveCapacity(buttons.capacity + 1)
  }
}
