// Data classes, enum classes and sealed interfaces.
extension KotlinPrinter {
  /// A parameter of a data class.
  struct Slot {
    var name: String
    var type: ValueType
    var documentation: [String] = []
    var isSent = true
    var defaultValue: String?
    var isSecret = false
  }

  /// A struct's properties, or a case's values and then its enum's properties.
  func slots(of type: TypeModel, case item: TypeModel.Case? = nil) -> [Slot] {
    var scope = Namespace(type.properties.map(\.name))
    let values = (item?.values ?? []).map {
      Slot(
        name: scope.claim($0.name), type: $0.type, defaultValue: $0.defaultValue,
        isSecret: $0.isSecret)
    }
    return values
      + type.properties.map {
        Slot(
          name: $0.name, type: $0.type, documentation: item == nil ? $0.documentation : [],
          isSent: $0.isStored, isSecret: $0.isSecret)
      }
  }

  func declaration(of name: QualifiedName) -> Lines {
    let simple = escape(names.path(of: name).last ?? "")
    let nested = names.all.filter { $0.parent == name }.map(declaration)
    if let service = model.services.first(where: { $0.name == name }) {
      return comment(service.documentation)
        + block("interface \(simple)", requirements(of: service))
    }
    guard let type = types.first(where: { $0.name == name }) else {
      return block("object \(simple)", Lines(paragraphs: nested))
    }
    let factories = factories(of: name, opensStore: false)
    let companion = factories.isEmpty ? [] : block("companion object", factories)
    guard let cases = type.cases else {
      let isObject = type.properties.isEmpty && type.genericParameters.isEmpty
      return comment(type.documentation)
        + dataClass(
          simple, of: type, case: nil,
          body: Lines(paragraphs: nested + [isObject ? factories : companion]))
    }
    let named = zip(names.cases(of: name), cases)
    if type.isPlainEnum {
      let rest = Lines(paragraphs: nested + [companion])
      let entries = named.flatMap { comment($1.documentation) + [$0 + ","] }
      return comment(type.documentation)
        + block("enum class \(simple)", entries + (rest.isEmpty ? [] : [";", ""] + rest))
    }
    let properties = type.properties.map {
      comment($0.documentation) + ["val \(escape($0.name)): \(spell($0.type, in: name))"]
    }
    let classes = named.map {
      comment($1.documentation) + dataClass($0, of: type, case: $1, body: [])
    }
    return comment(type.documentation)
      + block(
        "sealed interface \(simple)\(angled(type.genericParameters.map { "out " + $0 }))",
        Lines(paragraphs: properties + classes + nested + [companion]))
  }

  private func dataClass(
    _ name: String, of type: TypeModel, case item: TypeModel.Case?, body: Lines
  ) -> Lines {
    let slots = slots(of: type, case: item)
    let generics = angled(type.genericParameters.map { "out " + $0 })
    let arguments = type.genericParameters.map {
      slots.isEmpty ? library("Nothing", in: type.name) : $0
    }
    let parent = item == nil ? "" : " : " + spell(type.name, in: type.name) + angled(arguments)
    guard !slots.isEmpty else {
      return block(
        item == nil && !generics.isEmpty
          ? "class \(name)\(generics)" : "data object \(name)\(parent)", body)
    }
    guard slots.allSatisfy(\.isSent) else {
      return computingClass(name, of: type, case: item, parent: parent, body: body)
    }
    let parameters = slots.map { storedParameter($0, in: type.name) }
    let body = Lines(paragraphs: [maskedDescription(of: name, slots, in: type.name), body])
    let line = "data class \(name)\(generics)(\(parameters.commaSeparated))\(parent)"
    if line.count <= 100, slots.allSatisfy(\.documentation.isEmpty) { return block(line, body) }
    let list = zip(slots, parameters).flatMap { comment($0.documentation) + ["\($1),"] }
    return ["data class \(name)\(generics)("] + list.map { "    " + $0 } + block(")" + parent, body)
  }

  func storedParameter(_ slot: Slot, in scope: QualifiedName) -> String {
    let parameter = Parameter(name: slot.name, type: slot.type, defaultValue: slot.defaultValue)
    return "val " + declare(parameter, as: escape(slot.name), in: scope)
  }

  /// A name as it can stand in a string literal.
  func label(_ name: String) -> String { name.filter { !"`\"\\$".contains($0) } }

  /// A `toString` to replace a data class's own, if that would show a secret.
  private func maskedDescription(of name: String, _ slots: [Slot], in scope: QualifiedName) -> Lines
  {
    guard slots.contains(where: \.isSecret) else { return [] }
    let parts = slots.map {
      label($0.name) + ($0.isSecret ? "=<secret>" : "=${\(escape($0.name))}")
    }
    let result = spell(.scalar(.string), in: scope)
    return ["override fun toString(): \(result) = \"\(label(name))(\(parts.commaSeparated))\""]
  }
}
