import Runnel

/// A dictionary of any types. A cast can't name a generic type without its arguments.
package protocol Keyed {
  var anyKeys: [Any] { get }

  func has(key: Any) -> Bool

  /// The value for a key, as an optional of its own type.
  func entry(for key: Any) -> Any

  /// Both dictionaries without the entries that they share, or `nil` if `new` is of another type.
  func unshared(with new: Any) -> (old: any Keyed, new: any Keyed)?
}

extension Dictionary: Keyed {
  package var anyKeys: [Any] { keys.map { $0 } }

  package func has(key: Any) -> Bool { (key as? Key).map(keys.contains) == true }

  package func entry(for key: Any) -> Any { (key as? Key).flatMap { self[$0] } as Any }

  package func unshared(with new: Any) -> (old: any Keyed, new: any Keyed)? {
    guard let new = new as? Self else { return nil }
    var (before, after, kept) = (Self(), Self(), 0)
    for (key, value) in new {
      if let old = index(forKey: key).map({ self[$0] }) {
        kept += 1
        if areIdentical(old.value, value), areIdentical(old.key, key) { continue }
        before[old.key] = old.value
      }
      after[key] = value
    }
    if kept < count { for (key, value) in self where new[key] == nil { before[key] = value } }
    return (before, after)
  }
}
