import Foundation

/// Prints the Kotlin API and its implementation.
struct KotlinPrinter {
  let model: Model
  let package: String
  /// The model's types, and an enum of edits for each form.
  let types: [TypeModel]
  let names: KotlinNames

  init(model: Model, package: String) {
    self.model = model
    self.package = package.components(separatedBy: ".").map(KotlinNames.escape).joined(
      separator: ".")
    types = model.types + model.types.compactMap(Self.edits)
    names = KotlinNames(types: types, model: model)
  }

  private static func edits(of form: TypeModel) -> TypeModel? {
    guard let fields = form.fields else { return nil }
    let unknown = TypeModel.Case(
      name: "unknownField", values: [],
      documentation: ["An edit that only Swift can make. It can't be sent."])
    let cases = fields.map {
      TypeModel.Case(
        name: $0.name, values: [Parameter(name: "value", type: $0.type, isSecret: $0.isSecret)],
        documentation: $0.documentation)
    }
    return TypeModel(
      name: form.name.fieldType, documentation: ["A new value for one field."],
      genericParameters: [],
      genericCounts: [], cases: [unknown] + cases, hasExcludedCases: true, isError: false,
      isRebuilt: true)
  }

  func file() -> String {
    var parts = names.all.filter { $0.parent == nil }.map(declaration)
    parts += [servicesClass()] + model.errors.enumerated().map(exception)
    parts += model.features.flatMap { [storeInterface($0), fakeStore($0)] }
    parts.append(["private const val FINGERPRINT = \"\(model.fingerprint)\""])
    parts += model.features.flatMap { [nativeStore($0), featureType($0)] }
    parts += model.services.map(adapter) + types.map(codecDeclaration) + helpers()
    let body = Lines(paragraphs: parts)
    let words = Set(body.flatMap { $0.split { !$0.isIdentifierPart } })
    let imports = KotlinNames.packages
      .filter {
        words.contains($0.key[...]) && !["kotlin", "kotlin.collections"].contains($0.value)
      }
      .map { "import \($0.value).\($0.key)" }
    let header = [
      "// Generated from \(model.module) by `runnel-cli kotlin`. Don't edit it.",
      "@file:Suppress(\"ktlint\")",
    ]
    return Lines(paragraphs: [header, ["package \(package)"], imports.sorted(), body]).joined(
      separator: "\n") + "\n"
  }

  func block(_ head: String, _ body: Lines) -> Lines {
    body.isEmpty ? [head] : body.wrapped(head + " {", indent: 4)
  }

  func escape(_ name: String) -> String { KotlinNames.escape(name) }

  func comment(_ documentation: [String]) -> Lines {
    // Kotlin's comments nest, so an opening mark does as much harm as a closing one.
    let lines = documentation.map {
      $0.replacingOccurrences(of: "/*", with: "/&#42;").replacingOccurrences(
        of: "*/", with: "&#42;/")
    }
    guard lines.count > 1 else { return lines.map { "/** \($0) */" } }
    return ["/**"] + lines.map { $0.isEmpty ? " *" : " * " + $0 } + [" */"]
  }

  func spell(_ name: TypeName, in scope: TypeName? = nil) -> String {
    let path = names.path(of: name)
    return (names.isHidden(path[0], in: scope) ? package + "." : "")
      + path.map(escape).joined(separator: ".")
  }

  func library(_ name: String, in scope: TypeName?) -> String {
    names.isHidden(name, in: scope) ? "\(KotlinNames.packages[name, default: ""]).\(name)" : name
  }

  func spell(_ type: ValueType, in scope: TypeName? = nil) -> String {
    let arguments = type.arguments.map { spell($0, in: scope) }
    func generic(_ name: String) -> String { library(name, in: scope) + angled(arguments) }
    switch type {
    case .scalar(let scalar): return generic(scalar.kotlin.type)
    case .optional: return arguments[0] + "?"
    case .array, .identifiedList: return generic("List")
    case .set: return generic("Set")
    case .dictionary(.parameter, _):
      return library("Map", in: scope) + "<@UnsafeVariance \(arguments.commaSeparated)>"
    case .dictionary: return generic("Map")
    case .routeStack: return library("List", in: scope) + "<\(generic("RouteEntry"))>"
    case .alert: return generic("AlertState")
    case .fieldEdit(let form): return spell(form.fieldType, in: scope)
    case .named(let name, _): return spell(name, in: scope) + angled(arguments)
    case .parameter(let name): return name
    }
  }

  func angled(_ arguments: [String]) -> String {
    arguments.isEmpty ? "" : "<\(arguments.commaSeparated)>"
  }

  /// An expression for a type's codec.
  func codec(_ type: ValueType) -> String {
    let arguments = type.arguments.map(codec).commaSeparated
    return switch type {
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
    }
  }

  /// A parameter as it is declared, with its default if that is a literal.
  func declare(_ parameter: Parameter, as name: String, in scope: TypeName?) -> String {
    var literal: String?
    switch (parameter.defaultValue, parameter.type) {
    case ("nil", .optional): literal = "null"
    case ("true", .scalar(.bool)), ("false", .scalar(.bool)): literal = parameter.defaultValue
    case ("[]", _), ("[:]", _), ("\"\"", .scalar(.string)):
      if parameter.type.name == nil, !parameter.type.isOptional {
        literal = zero(parameter.type, in: scope)
      }
    case (let text?, .scalar(.int)): literal = Int32(text).map(String.init)
    default: break
    }
    return "\(name): \(spell(parameter.type, in: scope))" + (literal.map { " = " + $0 } ?? "")
  }

  private func helpers() -> [Lines] {
    let nullable = """
      @Suppress("UNCHECKED_CAST")
      private fun <T> nullableCodec(codec: Codec<T>) = NullableCodec(codec as Codec<Any>) as Codec<T?>
      """
    let fakeChildren = """
      /** A fake's children. Each is the same object while it is there, and follows its parent's state when it is asked for. */
      private class FakeChildren {
          private val stores = mutableMapOf<Any, FakeStore<*, *, *>>()
          private val given = mutableMapOf<Any, Any?>()

          @Suppress("UNCHECKED_CAST")
          fun <S : Any, T : FakeStore<S, *, *>> find(key: Any, state: S?, make: (S) -> T): T? {
              if (state == null) {
                  given.remove(key)
                  stores.remove(key)?.close()
                  return null
              }
              val store = stores.getOrPut(key) { make(state) } as T
              if (given.put(key, state) != state) store.state.value = state
              return store
          }
      }
      """
    let hasNullable = model.usedTypes.contains {
      if case .optional(.parameter) = $0 { true } else { false }
    }
    let hasChildren = model.features.flatMap(\.members).contains { $0.child != nil }
    return ((hasNullable ? [nullable] : []) + (hasChildren ? [fakeChildren] : [])).map {
      $0.components(separatedBy: "\n")
    }
  }
}

extension ValueType.Scalar {
  /// The Kotlin type, its member of `Codecs`, and its zero. A zero that starts with `(` or `.`
  /// follows the type's name.
  var kotlin: (type: String, codec: String, zero: String?) {
    switch self {
    case .bool: ("Boolean", "boolean", "false")
    case .string: ("String", "string", "\"\"")
    case .float: ("Float", "float", "0f")
    case .double: ("Double", "double", "0.0")
    case .int, .int64: ("Long", "long", "0L")
    case .int8: ("Byte", "byte", "0")
    case .int16: ("Short", "short", "0")
    case .int32: ("Int", "int", "0")
    case .uint, .uint64: ("ULong", "uLong", "0uL")
    case .uint8: ("UByte", "uByte", "0u")
    case .uint16: ("UShort", "uShort", "0u")
    case .uint32: ("UInt", "uInt", "0u")
    case .bytes, .data: ("Bytes", "bytes", "()")
    case .duration: ("Duration", "duration", ".ZERO")
    case .date: ("Instant", "instant", ".EPOCH")
    case .url: ("Url", "url", "(\"\")")
    case .uuid: ("UUID", "uuid", "(0, 0)")
    case .routeID: ("RouteId", "routeId", "(0)")
    case .localizedText: ("LocalizedText", "text", ".Verbatim(\"\")")
    case .namedColor: ("NamedColor", "color", "(\"\")")
    case .namedImage: ("NamedImage", "image", "(\"\")")
    case .namedFont: ("NamedFont", "font", "(\"\")")
    case .never: ("Nothing", "nothing", nil)
    }
  }
}
