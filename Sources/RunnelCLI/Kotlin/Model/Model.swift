/// Everything that crosses between a Swift module and Kotlin, in the order in which it is printed.
struct Model {
  var module: String
  var types: [TypeModel]
  var features: [FeatureModel]
  var services: [ServiceModel]

  func type(named name: TypeName) -> TypeModel? { types.first { $0.name == name } }
}

/// A struct or an enum.
struct TypeModel {
  struct Property {
    var name: String
    var type: ValueType
    var documentation: [String]
    var isStored: Bool
    var isSettable: Bool
    var isSecret = false
  }

  struct Case {
    var name: String
    var values: [Parameter]
    var documentation: [String]
  }

  /// How Swift makes a struct from its stored properties.
  struct Recipe {
    /// The initializer's parameters, each named for its property.
    var arguments: [Parameter]
    /// The properties that are set afterwards.
    var assignments: [String]
  }

  var name: TypeName
  var documentation: [String]
  var genericParameters: [String]
  /// How many of the generic parameters each component of the name introduces.
  var genericCounts: [Int]
  var properties: [Property] = []
  /// The cases, if it is an enum.
  var cases: [Case]?
  var hasExcludedCases = false
  var isError: Bool
  /// Whether Kotlin sends values of this type to Swift.
  var isRebuilt = false
  var recipe: Recipe?
  /// The properties that a `FieldEdit` can set, if the type is a form.
  var fields: [Property]?
}

/// A parameter of a method or an initializer, or a value in an enum case.
struct Parameter {
  var label: String?
  var name: String
  var type: ValueType
  /// The default, as Swift spells it.
  var defaultValue: String?
  /// Whether it is the new value of a secret field.
  var isSecret = false
}

/// A feature, whose state is the type of the same name.
struct FeatureModel {
  struct Initializer {
    var parameters: [Parameter]
    var documentation: [String]
  }

  /// A property that holds children, screens or an alert.
  struct Place {
    enum Shape {
      case fixed, optional, stack, alert
      case rows(id: ValueType)
    }

    /// The property, or `nil` for a feature that is itself an enum.
    var property: String?
    var shape: Shape
    var isSettable: Bool
    var children: [Child]
  }

  struct Child {
    var feature: TypeName
    /// The enum and its case, if the child is in one.
    var route: (type: ValueType, caseName: String)?
  }

  var name: TypeName
  var action: ValueType
  var output: ValueType
  var initializers: [Initializer]
  var places: [Place]
  /// Whether it has snapshots.
  var isCodable: Bool
}

/// A protocol that Kotlin can implement.
struct ServiceModel {
  struct Method {
    enum Kind {
      /// The caller waits for the result.
      case call
      /// The caller gets no result and no error.
      case notification
      case stream(isThrowing: Bool)
    }

    var name: String
    var kind: Kind
    var parameters: [Parameter]
    /// The result or the stream's element. It is `nil` for `Void`.
    var result: ValueType?
    var isProperty: Bool
    var isAsync: Bool
    var isThrowing: Bool
    var documentation: [String]
  }

  /// A property of `Services`.
  struct Key {
    var name: String
    var documentation: [String]
  }

  var name: TypeName
  var documentation: [String]
  var keys: [Key]
  var methods: [Method]
}
