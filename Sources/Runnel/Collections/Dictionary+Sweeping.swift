extension Dictionary {
  /// Drops the values that are spent, if one more key would make the dictionary grow.
  ///
  /// It is for tables whose keys may never come up again, and whose values give no word when they
  /// are spent. Leaving as much room as is used keeps the average cost constant.
  mutating func sweepIfFull(isSpent: (Value) -> Bool) {
    guard count == capacity else { return }
    self = filter { !isSpent($0.value) }
    reserveCapacity(count * 2)
  }
}
