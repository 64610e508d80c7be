/// A user's `KotlinMapping`, through which one type crosses as another.
struct Mapping: Hashable {
  /// The type that holds the two conversions.
  var name: QualifiedName
  /// The type that Swift has. It is known only by name, and its arguments need not cross.
  var source: QualifiedName
  /// The type that Kotlin has.
  var crossing: ValueType
}
