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
  }

  case scalar(Scalar)
  case optional(ValueType)
  case array(ValueType)
  case set(ValueType)
  case dictionary(ValueType, ValueType)
  case identifiedList(ValueType)
  case routeStack(ValueType)
  case alert(ValueType)
  case fieldEdit(form: TypeName)
  /// A struct or enum. The arguments include those of the types around it.
  case named(TypeName, [ValueType])
  case parameter(String)

  /// The types that this one is made of.
  var arguments: [ValueType] {
    switch self {
    case .scalar, .parameter, .fieldEdit: []
    case .optional(let type), .array(let type), .set(let type), .identifiedList(let type),
      .routeStack(let type), .alert(let type):
      [type]
    case .dictionary(let key, let value): [key, value]
    case .named(_, let arguments): arguments
    }
  }

  /// This type and all that it is made of.
  var parts: [ValueType] { [self] + arguments.flatMap(\.parts) }

  var isOptional: Bool { if case .optional = self { true } else { false } }

  /// The name of a struct or enum.
  var name: TypeName? { if case .named(let name, _) = self { name } else { nil } }
}

/// The full name of a struct, an enum or a protocol.
struct TypeName: Hashable, Comparable, CustomStringConvertible {
  var module: String
  var path: [String]

  var description: String { path.joined(separator: ".") }

  static func < (left: Self, right: Self) -> Bool {
    (left.description, left.module) < (right.description, right.module)
  }
}

extension TypeName {
  init(_ symbol: Symbol) {
    // A type that is declared in an extension belongs to the module of the outermost type.
    self.init(module: SymbolTable.module(of: symbol.id) ?? symbol.module, path: symbol.path)
  }
}
