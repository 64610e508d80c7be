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
    /// The values that hold answers. They aren't among ``values``.
    var answers: [AnswerArgument] = []

    var hasPayload: Bool { !values.isEmpty || !answers.isEmpty }
    /// What Kotlin gets by asking with this case, if it can.
    var result: ValueType? { answers.compactMap(\.result).first }
  }

  /// How Swift makes a struct from its stored properties.
  struct Recipe {
    /// The initializer's parameters, each named for its property.
    var arguments: [Parameter] = []
    var identities: [IdentityArgument] = []
    /// The properties that are set afterwards.
    var assignments: [String] = []
  }

  var name: QualifiedName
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
  /// The cases whose computed properties Kotlin can ask Swift for. A struct counts as case 0.
  var askable: [Int] = []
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

extension TypeModel {
  /// Whether a tag says all there is to say about a value.
  var isPlainEnum: Bool {
    cases?.contains(where: \.hasPayload) == false && properties.isEmpty && genericParameters.isEmpty
      && !hasExcludedCases && fields == nil
  }
}
