import Runnel

extension Mirror {
  /// The children to show or to write. A struct's `Identity` says nothing, and has a default.
  package var shownChildren: Children {
    displayStyle == .struct
      ? Children(children.filter { type(of: $0.value) != Identity.self }) : children
  }
}
