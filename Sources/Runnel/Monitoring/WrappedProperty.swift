/// A stored value that is in one of Runnel's property wrappers, or in a struct that is.
package struct WrappedProperty {
  /// The path to it as it would be written, without its root. It is `nil` if types have no metadata.
  package let name: String?
  let offset: Int
  let isSecret: Bool

  /// The values of a type that `write` may have set, having gone through a wrapper.
  static func candidates<Root>(
    of type: Any.Type, in root: Root, read: (Root) -> Void, write: (inout Root) -> Void
  ) -> [WrappedProperty] {
    guard !(Root.self is AnyClass),
      let wrapper = WrapperProbe.wrapper(in: root, read: read, write: write)
    else { return [] }
    let name = places(in: Root.self).first {
      $0.offset == wrapper.offset && $0.type == wrapper.type
    }
    return places(in: wrapper.type).dropFirst().filter { $0.type == type }.map { place in
      WrappedProperty(
        name: name.map { ($0.path + place.path).joined(separator: ".") },
        offset: wrapper.offset + place.offset, isSecret: place.isSecret)
    }
  }

  private struct Place {
    let type: Any.Type
    var offset = 0
    var path: [String] = []
    var isSecret = false
  }

  /// A type, and all that it stores in line.
  private static func places(in type: Any.Type) -> [Place] {
    var places = [Place(type: type)]
    var index = 0
    while index < places.count {
      let place = places[index]
      index += 1
      if let wrapper = place.type as? any PropertyWrapping.Type {
        let isSecret = place.isSecret || wrapper is any SecretWrapper.Type
        places.append(
          Place(
            type: wrapper.wrappedType, offset: place.offset, path: place.path, isSecret: isSecret))
      } else if !(place.type is any Collection.Type) {
        places += TypeParts(of: place.type).all.compactMap { part in
          part.offset.map {
            Place(
              type: part.type, offset: place.offset + $0, path: place.path + [part.sourceName],
              isSecret: place.isSecret)
          }
        }
      }
    }
    return places
  }
}

@MainActor
extension WrappedProperty {
  private static var typesWithWrappers: [ObjectIdentifier: Bool] = [:]
  private static var found: [AnyKeyPath: [WrappedProperty]] = [:]

  /// Whether a type may store a wrapper in line.
  static func mayBe(in type: Any.Type) -> Bool {
    if let known = typesWithWrappers[ObjectIdentifier(type)] { return known }
    let result =
      !TypeParts.canBeRead || places(in: type).contains { $0.type is any PropertyWrapping.Type }
    typesWithWrappers[ObjectIdentifier(type)] = result
    return result
  }

  /// The values that a key path may name. There are none if it doesn't go through a wrapper.
  ///
  /// Only a setter tells a wrapped property from a computed one that reads it. So a key path that
  /// can't be written has none either.
  package static func named<Root, Value>(
    by keyPath: KeyPath<Root, Value>, in root: @autoclosure () -> Root
  ) -> [WrappedProperty] {
    guard mayBe(in: Root.self), let keyPath = keyPath as? WritableKeyPath<Root, Value> else {
      return []
    }
    if let known = found[keyPath] { return known }
    var didWrite = false
    let candidates = candidates(of: Value.self, in: root()) {
      _ = $0[keyPath: keyPath]
    } write: {
      didWrite = true
      $0[keyPath: keyPath] = $0[keyPath: keyPath]
    }
    // Subscripts make ever new key paths, so only those that reach a wrapper are remembered.
    if didWrite, found.count < 10_000 { found[keyPath] = candidates }
    return candidates
  }

  /// The one value that a key path has been found to name.
  static func known(_ keyPath: AnyKeyPath) -> WrappedProperty? {
    found.isEmpty ? nil : found[keyPath].flatMap { $0.count == 1 ? $0[0] : nil }
  }
}

extension AnyKeyPath {
  /// The name of a property that holds children, even if it is wrapped.
  @MainActor package var placeName: String { WrappedProperty.known(self)?.name ?? propertyName }
}
