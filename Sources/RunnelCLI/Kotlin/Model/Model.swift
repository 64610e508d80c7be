/// Everything that crosses between an app's modules and Kotlin, in the order in which it is printed.
struct Model {
  /// The modules whose features and services cross. The first names the services class.
  var modules: [String]
  var types: [TypeModel]
  var features: [FeatureModel]
  var services: [ServiceModel]
  /// Whether one of the app's modules links all of Foundation.
  var importsFoundation: Bool
  /// The modules that declare a public type of each name.
  var topLevelNames: [String: Set<String>]

  var module: String { modules[0] }

  func type(named name: QualifiedName) -> TypeModel? { types.first { $0.name == name } }
}
