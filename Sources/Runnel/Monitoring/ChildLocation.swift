/// Where a child is in its parent.
package struct ChildLocation {
  package struct EnumCase {
    package let type: Any.Type
    /// More than one if enums are nested.
    package let names: [String]
  }

  package let keyPath: AnyKeyPath
  /// The id of a row, or the ``RouteID`` of a screen in a stack.
  package let id: AnyHashable?
  /// The position of a screen in a stack.
  package let position: Int?
  package let enumCase: EnumCase?
  /// The property, if it is in one of Runnel's wrappers.
  var wrapped: WrappedProperty?

  package var propertyName: String { wrapped?.name ?? keyPath.propertyName }

  /// The place as a part of a ``FeatureInstance/path``.
  package var pathPart: String {
    let property = propertyName
    let element = position.map { "[\($0)]" } ?? id.map { "[\($0)]" } ?? ""
    let cases = enumCase?.names.map { "." + $0 }.joined() ?? ""
    return (property == "self" ? "" : "." + property) + element + cases
  }
}

extension AnyKeyPath {
  /// The key path as it would be written, without its root: `rows`.
  package var propertyName: String {
    let name = debugDescription.dropFirst("\\\(Self.rootType).".count)
    // A computed property's name is known only where its symbol can be looked up.
    return name.contains("<") ? "<a \(Self.valueType) property>" : String(name)
  }
}
