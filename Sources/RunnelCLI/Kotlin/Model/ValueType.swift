/// A type that can cross between Swift and Kotlin.
indirect enum ValueType: Hashable {
  /// A type with no parts. The raw value is its name in Swift.
  enum Scalar: String {
    case bool = "Bool"
    case string = "String"
    case float = "Float"
    case double = "Double"
    case int = "Int"
    case int8 = "Int8"
    case int16 = "Int16"
    case int32 = "Int32"
    case int64 = "Int64"
    case uint = "UInt"
    case uint8 = "UInt8"
    case uint16 = "UInt16"
    case uint32 = "UInt32"
    case uint64 = "UInt64"
    case bytes = "[UInt8]"
    case data = "Data"
    case duration = "Duration"
    case date = "Date"
    case url = "URL"
    case uuid = "UUID"
    case routeID = "RouteID"
    case localizedText = "LocalizedText"
    case namedColor = "NamedColor"
    case namedImage = "NamedImage"
    case namedFont = "NamedFont"
    case never = "Never"
    case character = "Character"
    case decimal = "Decimal"
    case cgFloat = "CGFloat"
    case indexSet = "IndexSet"
    case locale = "Locale"
    case timeZone = "TimeZone"
    case attributedString = "AttributedString"
    case error = "Error"
    /// It crosses only as a result's success or as an answer, so no name resolves to it.
    case void = "()"
  }

  /// A kind of range. The raw value is its name in Swift.
  enum RangeKind: String {
    case halfOpen = "Range"
    case closed = "ClosedRange"
    case from = "PartialRangeFrom"
    case upTo = "PartialRangeUpTo"
    case through = "PartialRangeThrough"
  }

  case scalar(Scalar)
  case optional(ValueType)
  case array(ValueType)
  case set(ValueType)
  case dictionary(ValueType, ValueType)
  case identifiedList(ValueType)
  case routeStack(ValueType)
  case alert(ValueType)
  case secret(ValueType)
  case savedSecret(ValueType)
  case range(RangeKind, ValueType)
  case result(ValueType, ValueType)
  case fieldEdit(form: QualifiedName)
  /// A struct or enum. The arguments include those of the types around it.
  case named(QualifiedName, [ValueType])
  case parameter(String)
  /// A type that crosses as another, through the user's `KotlinMapping`.
  case mapped(Mapping)

  /// The types that this one is made of.
  var arguments: [ValueType] {
    switch self {
    case .scalar, .parameter, .fieldEdit: []
    case .optional(let type), .array(let type), .set(let type), .identifiedList(let type),
      .routeStack(let type), .alert(let type), .secret(let type), .savedSecret(let type),
      .range(_, let type):
      [type]
    case .dictionary(let key, let value): [key, value]
    case .result(let success, let failure): [success, failure]
    case .named(_, let arguments): arguments
    case .mapped(let mapping): [mapping.crossing]
    }
  }

  /// This type and all that it is made of.
  var parts: [ValueType] { [self] + arguments.flatMap(\.parts) }

  /// Whether it is `any Error` or a container of that, which can't conform to the bridge's protocols.
  var lacksConformance: Bool {
    switch self {
    case .scalar(.error): true
    case .optional, .array, .dictionary: arguments.contains(where: \.lacksConformance)
    default: false
    }
  }

  var isOptional: Bool { if case .optional = self { true } else { false } }

  /// The name of a struct or enum.
  var name: QualifiedName? { if case .named(let name, _) = self { name } else { nil } }
}

extension ValueType: CustomStringConvertible {
  /// The type in words, for messages and for the Kotlin names of specialized types.
  var description: String {
    let name =
      switch self {
      case .scalar(.void): "Void"
      case .scalar(let scalar): scalar.rawValue
      case .optional: "Optional"
      case .array: "Array"
      case .set: "Set"
      case .dictionary: "Dictionary"
      case .identifiedList: "IdentifiedList"
      case .routeStack: "RouteStack"
      case .alert: "AlertState"
      case .secret: "Secret"
      case .savedSecret: "SavedSecret"
      case .range(let kind, _): kind.rawValue
      case .result: "Result"
      case .fieldEdit(let form): "FieldEdit<\(form)>"
      case .named(let name, _): name.description
      case .parameter(let name): name
      case .mapped: ""
      }
    if case .mapped(let mapping) = self { return mapping.source.description }
    return name + arguments.map(\.description).angled
  }
}
