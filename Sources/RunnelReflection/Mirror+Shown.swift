import Runnel

extension Mirror {
  /// The children to show or to write. A struct's `Identity` says nothing, and has a default.
  package var shownChildren: Children {
    guard displayStyle == .struct else { return children }
    return Children(children.filter { type(of: $0.value) != Identity.self }.map(Self.asDeclared))
  }

  /// A property under its own name, where a wrapper's storage has an underscore before that. An
  /// `Unsaved` gives way to its value, and a secret stays wrapped.
  package static func asDeclared(_ property: Child) -> Child {
    guard let label = property.label, label.hasPrefix("_"),
      type(of: property.value) is any PropertyWrapping.Type,
      let wrapper = property.value as? any PropertyWrapping
    else { return property }
    let name = String(label.dropFirst())
    if wrapper is any SecretWrapper { return (name, wrapper) }
    // Wrappers can be stacked.
    return (name, asDeclared((label, wrapper.storedValue)).value)
  }
}
