/// The full name of a struct, an enum or a protocol.
struct QualifiedName: Hashable, Comparable, CustomStringConvertible {
  var module: String
  var path: [String]
  /// The concrete generic arguments of each component of the path, if the type is specialized.
  ///
  /// A specialized type, such as `Paged<Post>`, crosses as a type of its own with no parameters.
  var specialization: [[ValueType]] = []

  var isSpecialized: Bool { !specialization.allSatisfy(\.isEmpty) }

  /// The name of the declaration, which all of its specializations share.
  var unspecialized: QualifiedName { QualifiedName(module: module, path: path) }

  var parent: QualifiedName? {
    guard path.count > 1 else { return nil }
    let parent = QualifiedName(
      module: module, path: path.dropLast(), specialization: specialization.dropLast())
    return parent.isSpecialized ? parent : parent.unspecialized
  }

  /// The type of this form's edits. The mark keeps it apart from a `Field` of the user's own.
  var fieldType: QualifiedName {
    QualifiedName(
      module: module, path: path + ["Field~"],
      specialization: isSpecialized ? specialization + [[]] : [])
  }

  /// The components of the path, each with its concrete arguments.
  var components: [(name: String, arguments: [ValueType])] {
    path.indices.map { (path[$0], isSpecialized ? specialization[$0] : []) }
  }

  var description: String {
    components.map { $0.name + $0.arguments.map(\.description).angled }.joined(separator: ".")
  }

  /// The modules that this name's spelling needs.
  var modules: [String] { [module] + specialization.joined().flatMap(\.modules) }

  static func < (left: Self, right: Self) -> Bool {
    let (first, second) = (left.description, right.description)
    return first == second ? left.modules.lexicographicallyPrecedes(right.modules) : first < second
  }
}

extension QualifiedName {
  init(_ symbol: Symbol) {
    // A type that is declared in an extension belongs to the module of the outermost type.
    self.init(
      module: SymbolTable.module(of: symbol.id) ?? symbol.module, path: symbol.path,
      specialization: symbol.specialization)
  }
}

extension ValueType {
  /// The modules of the declared types in this one.
  var modules: [String] { parts.compactMap(\.name).flatMap(\.modules) }
}
