import Runnel

/// A type whose `encode(to:)` or `init(from:)` is called by another's, so that no coder is told of it.
///
/// A wrapper does that, and so does an enum that writes a "type" key beside its payload's members. The
/// payload gives itself away by asking for a container with its own nested `CodingKeys`. Their name
/// says which type declares them, and the owner's value is searched for a part of that type.
package struct Payload {
  /// The type of the part.
  package let type: Any.Type
  /// The type that declares the keys, which may be a superclass of the part's.
  package let declarer: Any.Type

  package init(type: Any.Type, declarer: Any.Type) {
    (self.type, self.declarer) = (type, declarer)
  }
}

extension TraitsTable {
  /// How many parts of a value are searched for a payload, nearest first.
  private static let searchLimit = 1000

  /// Whether keys are declared in one of the app's types other than `owner`.
  package func areForeign(_ keys: any CodingKey.Type, to owner: Any.Type) -> Bool {
    let traits = self[owner]
    if traits.latestOwnKeys == ObjectIdentifier(keys) { return false }
    let keysTraits = self[keys]
    if let declarer = keysTraits.name.declarer, !keysTraits.isLibrary, declarer != traits.name.full
    {
      return true
    }
    traits.latestOwnKeys = ObjectIdentifier(keys)
    return false
  }

  /// The type that uses some keys at a place, if it is known and isn't the place's owner.
  package func payload(keyedBy keys: any CodingKey.Type, at place: Place) -> Any.Type? {
    guard case let payload?? = self[place.owner].payloads[ObjectIdentifier(keys)] else {
      return nil
    }
    if payload.type != place.owner { return payload.type }
    // A class and its superclass have one version, unless the superclass has a place of its own.
    return place.role == .lent ? payload.declarer : nil
  }

  /// Searches a value for the payload that has some keys, unless an earlier value was searched.
  func findPayload(keyedBy keys: any CodingKey.Type, in value: Any, of owner: Any.Type) {
    guard areForeign(keys, to: owner), self[owner].payloads[ObjectIdentifier(keys)] == nil
    else { return }
    self[owner].payloads[ObjectIdentifier(keys)] = .some(search(value, forDeclarerOf: keys))
  }

  package func search(_ value: Any, forDeclarerOf keys: any CodingKey.Type) -> Payload? {
    let name = self[keys].name.declarer
    var (queue, next) = ([value], 0)
    while next < min(queue.count, Self.searchLimit) {
      let part = queue[next]
      next += 1
      let type = Swift.type(of: part)
      if self[type].name.full == name { return Payload(type: type, declarer: type) }
      if type is any PropertyWrapping.Type, let wrapper = part as? any PropertyWrapping {
        queue.append(wrapper.storedValue)
      }
      for mirror in sequence(first: Mirror(reflecting: part), next: \.superclassMirror) {
        if self[mirror.subjectType].name.full == name {
          return Payload(type: type, declarer: mirror.subjectType)
        }
        // The elements of a collection are alike.
        let isCollection = [.collection, .set, .dictionary].contains(mirror.displayStyle)
        queue += mirror.children.prefix(isCollection ? 1 : Self.searchLimit).map(\.value)
      }
    }
    return nil
  }
}
