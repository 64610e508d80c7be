// How Kotlin spells a type, its codec and a parameter.
extension KotlinPrinter {
  func spell(_ name: QualifiedName, in scope: QualifiedName? = nil) -> String {
    let path = names.path(of: name)
    return (names.isHidden(path[0], in: scope) ? package + "." : "")
      + path.map(escape).joined(separator: ".")
  }

  func library(_ name: String, in scope: QualifiedName?) -> String {
    names.isHidden(name, in: scope) || names.isTaken(name)
      ? "\(KotlinNames.packages[name, default: ""]).\(name)" : name
  }

  /// `isInput` is for a method's parameter, where a class's `out` parameters need an annotation.
  func spell(_ type: ValueType, in scope: QualifiedName? = nil, isInput: Bool = false) -> String {
    let arguments = type.arguments.map { spell($0, in: scope, isInput: isInput) }
    func generic(_ name: String) -> String { library(name, in: scope) + angled(arguments) }
    switch type {
    case .scalar(.indexSet): return spell(.set(.scalar(.int)), in: scope)
    case .scalar(let scalar): return generic(scalar.kotlin.type)
    case .optional: return arguments[0] + "?"
    case .array, .identifiedList: return generic("List")
    case .set: return generic("Set")
    case .dictionary(.parameter, _) where !isInput:
      return library("Map", in: scope) + "<@UnsafeVariance \(arguments.commaSeparated)>"
    case .dictionary: return generic("Map")
    case .routeStack: return library("List", in: scope) + "<\(generic("RouteEntry"))>"
    case .alert: return generic("AlertState")
    case .secret, .savedSecret: return generic("Secret")
    case .fieldEdit(let form): return spell(form.fieldType, in: scope)
    case .named(let name, _): return spell(name, in: scope) + angled(arguments)
    case .range(let kind, _):
      return library("Bounds", in: scope) + ".\("\(kind)".uppercasingFirst)" + angled(arguments)
    case .result: return generic("SwiftResult")
    case .parameter(let name): return (isInput ? "@UnsafeVariance " : "") + name
    case .mapped: return arguments[0]
    }
  }

  func angled(_ arguments: [String]) -> String {
    arguments.angled
  }

  /// An expression for a type's codec.
  func codec(_ type: ValueType) -> String {
    let arguments = type.arguments.map(codec).commaSeparated
    return switch type {
    case .scalar(.error): "errorsOfSwift()"
    case .range(let kind, _): library("RangeCodecs", in: nil) + ".\(kind)(\(arguments))"
    case .secret, .savedSecret: library("SecretCodec", in: nil) + "(\(arguments))"
    case .result: library("ResultCodec", in: nil) + "(\(arguments))"
    case .scalar(let scalar): "Codecs." + scalar.kotlin.codec
    case .optional(.parameter): "nullableCodec(\(arguments))"
    case .optional: "NullableCodec(\(arguments))"
    case .array, .identifiedList: "ListCodec(\(arguments))"
    case .set: "SetCodec(\(arguments))"
    case .dictionary: "MapCodec(\(arguments))"
    case .routeStack: "ListCodec(RouteEntryCodec(\(arguments)))"
    case .alert: "AlertCodec(\(arguments))"
    case .fieldEdit(let form): names[form.fieldType, .codec]
    case .named(let name, _): names[name, .codec] + (arguments.isEmpty ? "" : "(\(arguments))")
    case .parameter(let name): "codecOf" + name
    case .mapped: arguments
    }
  }

  /// A parameter as it is declared, with its default if that is a literal.
  func declare(_ parameter: Parameter, as name: String, in scope: QualifiedName?) -> String {
    var literal: String?
    switch (parameter.defaultValue, parameter.type) {
    case ("nil", .optional): literal = "null"
    case ("true", .scalar(.bool)), ("false", .scalar(.bool)): literal = parameter.defaultValue
    case ("[]", .array), ("[]", .identifiedList), ("[]", .routeStack): literal = "emptyList()"
    case ("[]", .set), ("[]", .scalar(.indexSet)): literal = "emptySet()"
    case ("[]", .scalar(.bytes)): literal = library("Bytes", in: scope) + "()"
    case ("[:]", .dictionary): literal = "emptyMap()"
    case ("\"\"", .scalar(.string)): literal = parameter.defaultValue
    case (let text?, .scalar(.int)): literal = Int32(text).map(String.init)
    default: break
    }
    return "\(name): \(spell(parameter.type, in: scope))" + (literal.map { " = " + $0 } ?? "")
  }
}

extension ValueType.Scalar {
  /// The Kotlin type, and its member of `Codecs`.
  var kotlin: (type: String, codec: String) {
    switch self {
    case .bool: ("Boolean", "boolean")
    case .string, .character: ("String", "string")
    case .float: ("Float", "float")
    case .double, .cgFloat: ("Double", "double")
    case .int, .int64: ("Long", "long")
    case .int8: ("Byte", "byte")
    case .int16: ("Short", "short")
    case .int32: ("Int", "int")
    case .uint, .uint64: ("ULong", "uLong")
    case .uint8: ("UByte", "uByte")
    case .uint16: ("UShort", "uShort")
    case .uint32: ("UInt", "uInt")
    case .bytes, .data: ("Bytes", "bytes")
    case .duration: ("Duration", "duration")
    case .date: ("Instant", "instant")
    case .url: ("Url", "url")
    case .uuid: ("UUID", "uuid")
    case .routeID: ("RouteId", "routeId")
    case .localizedText: ("LocalizedText", "text")
    case .namedColor: ("NamedColor", "color")
    case .namedImage: ("NamedImage", "image")
    case .namedFont: ("NamedFont", "font")
    case .decimal: ("BigDecimal", "decimal")
    case .indexSet: ("Set", "indexSet")
    case .locale: ("LocaleId", "locale")
    case .timeZone: ("TimeZoneId", "timeZone")
    case .attributedString: ("AttributedText", "attributedText")
    // Its codec is generated, since it lists the app's errors.
    case .error: ("SwiftError", "")
    case .void: ("Unit", "unit")
    case .never: ("Nothing", "nothing")
    }
  }
}
