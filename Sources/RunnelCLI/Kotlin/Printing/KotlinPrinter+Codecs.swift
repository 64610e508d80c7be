// How Kotlin reads, writes and patches each value. `SwiftPrinter+Values` is the other half.
extension KotlinPrinter {
  func codecDeclaration(_ type: TypeModel) -> Lines {
    let name = names[type.name, .codec]
    let generics = angled(type.genericParameters)
    let spelled = spell(type.name) + generics
    if type.isPlainEnum {
      return ["private val \(name): Codec<\(spelled)> = Codecs.enum(\(spelled).entries)"]
    }
    let codecs = type.genericParameters.map { "private val codecOf\($0): Codec<\($0)>" }
      .commaSeparated
    let head =
      codecs.isEmpty ? "private object \(name)" : "private class \(name)\(generics)(\(codecs))"

    var read: Lines
    var write: Lines
    var patch: Lines
    if let cases = type.cases {
      (read, write, patch) = ([], [], [])
      for (tag, (caseName, item)) in zip(names.cases(of: type.name), cases).enumerated() {
        let constructor = "\(spell(type.name)).\(caseName)"
        let slots = slots(of: type, case: item)
        // What `carrying` adds to a call keeps Kotlin from inferring its generic arguments.
        let call = constructor + (slots.allSatisfy(\.isSent) ? "" : generics)
        read +=
          slots.isEmpty
          ? ["\(tag) -> \(constructor)"] : reads(slots, into: "\(tag) -> \(call)")
        write += block("is \(constructor) ->", ["writer.tag(\(tag))"] + writes(slots))
        patch += block("is \(constructor) ->", patches(slots, into: call))
      }
      read = block("return when (reader.tag())", read + ["else -> reader.refuse()"])
      write = cases.isEmpty ? [] : block("when (value)", write)
      patch =
        cases.isEmpty
        ? []
        : ["if (!reader.isSameCase()) return reader.read(this)"] + block("return when (old)", patch)
      // An edit only ever changes as a whole.
      if type.name == type.name.parent?.fieldType { patch = [] }
    } else {
      let slots = slots(of: type)
      read =
        slots.isEmpty && generics.isEmpty
        ? ["return \(spelled)"] : reads(slots, into: "return \(spelled)")
      write = slots.contains(where: \.isSent) ? writes(slots) : ["// It has no stored properties."]
      patch = patches(slots, into: spelled)
      patch[patch.count - 1] = "return " + patch[patch.count - 1]
    }
    let methods = [
      block("override fun read(reader: Reader): \(spelled)", read),
      type.isRebuilt && !write.isEmpty
        ? block("override fun write(writer: Writer, value: \(spelled))", write) : [],
      patch.isEmpty
        ? [] : block("override fun patch(reader: Reader, old: \(spelled)): \(spelled)", patch),
    ]
    return block("\(head) : Codec<\(spelled)>", Lines(paragraphs: methods))
  }

  private func reads(_ slots: [Slot], into constructor: String) -> Lines {
    slots.map { "\(escape($0.name)) = reader.read(\(codec($0.type)))," }.wrapped(
      constructor + "(", ")" + carrying(slots), indent: 4)
  }

  func writes(_ slots: [Slot]) -> Lines {
    slots.filter(\.isSent).map { "writer.write(\(codec($0.type)), value.\(escape($0.name)))" }
  }

  /// Statements whose last is the patched value.
  private func patches(_ slots: [Slot], into constructor: String) -> Lines {
    guard !slots.isEmpty else { return ["reader.fields { reader.refuse() }", "old"] }
    var scope = Namespace(["reader", "old", "it"])
    let locals = slots.map { escape(scope.claim($0.name)) }
    let branches = zip(locals, slots).enumerated().map {
      "\($0 + 1) -> \($1.0) = reader.patch(\(codec($1.1.type)), \($1.0))"
    }
    return zip(locals, slots).map { "var \($0) = old.\(escape($1.name))" }
      + block("reader.fields", block("when (it)", branches + ["else -> reader.refuse()"]))
      + ["\(constructor)(\(locals.commaSeparated))" + carrying(slots)]
  }
}

extension KotlinPrinter {
  /// The private declarations that codecs use.
  func valueHelpers() -> [Lines] {
    let nullable = """
      @Suppress("UNCHECKED_CAST")
      private fun <T> nullableCodec(codec: Codec<T>) = NullableCodec(codec as Codec<Any>) as Codec<T?>
      """
    let hasNullable = model.usedTypes.contains {
      if case .optional(.parameter) = $0 { true } else { false }
    }
    return (hasNullable ? [nullable.components(separatedBy: "\n")] : []) + [errorCodec()]
      + [exceptionOfError()] + questions()
  }

  /// It is a function, so that it doesn't depend on the order in which the file's values are made.
  private func errorCodec() -> Lines {
    guard model.usedTypes.contains(.scalar(.error)) else { return [] }
    let runtime = library("ErrorCodec", in: nil)
    let declared = model.errors.map {
      "\(runtime).Declared(\(spell($0.name))::class.java, \(names[$0.name, .codec])),"
    }
    return block(
      "private fun errorsOfSwift(): Codec<\(spell(.scalar(.error)))> = \(runtime)",
      declared.wrapped("listOf(", ")", indent: 4))
  }
}
