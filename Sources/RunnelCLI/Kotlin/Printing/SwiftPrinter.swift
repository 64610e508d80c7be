import Foundation

/// Prints the Swift glue.
struct SwiftPrinter {
  let model: Model

  static let keywords = Set(
    """
    Any Protocol Self Type as associatedtype await break case catch class continue default defer \
    deinit do else enum extension fallthrough false fileprivate for func guard if import in init \
    inout internal is let nil operator precedencegroup private protocol public repeat rethrows \
    return self static struct subscript super switch throw throws true try typealias var where while
    """.components(separatedBy: " "))

  func file() -> String {
    let foundation = foundationConformances()
    let modules =
      model.types.map(\.name.module) + model.services.map(\.name.module)
      + [model.module, "Runnel", "RunnelBridge", "RunnelResources"]
      + (foundation.isEmpty ? [] : ["Foundation"])
    let header = [
      "// swift-format-ignore-file",
      "// Generated from \(model.module) by `runnel-cli kotlin`. Don't edit it.",
    ]
    var parts = [header, Set(modules).sorted().map { "import \($0)" }, entryPoint()]
    parts += model.features.map(members) + model.services.map(proxy)
    parts += model.types.flatMap(conformances) + formSupport() + foundation
    return Lines(paragraphs: parts).joined(separator: "\n") + "\n"
  }

  func block(_ head: String, _ body: Lines) -> Lines { body.wrapped(head + " {", indent: 2) }

  func escape(_ name: String) -> String {
    Self.keywords.contains(name) || !name.isPlainIdentifier ? "`\(name)`" : name
  }

  /// An argument's label and colon, if it has a label.
  func label(_ label: String?) -> String {
    label.map { ($0 == "inout" || !$0.isPlainIdentifier ? escape($0) : $0) + ": " } ?? ""
  }

  func spell(_ name: TypeName) -> String { spell(.named(name, [])) }

  func spell(_ type: ValueType) -> String {
    switch type {
    case .scalar(let scalar): return library(scalar.rawValue, scalar)
    case .optional(let wrapped): return spell(wrapped) + "?"
    case .array(let element): return "[\(spell(element))]"
    case .set(let element): return "Swift.Set<\(spell(element))>"
    case .dictionary(let key, let value): return "[\(spell(key)): \(spell(value))]"
    case .identifiedList(let element): return "IdentifiedList<\(spell(element))>"
    case .routeStack(let route): return "RouteStack<\(spell(route))>"
    case .alert(let action): return "AlertState<\(spell(action))>"
    case .fieldEdit(let form): return "FieldEdit<\(spell(form))>"
    case .parameter(let name): return name
    case .named(let name, let arguments):
      var rest = arguments[...]
      let counts = model.type(named: name)?.genericCounts ?? name.path.map { _ in 0 }
      let path = zip(name.path, counts).map { component, count in
        defer { rest = rest.dropFirst(count) }
        let own = rest.prefix(count).map(spell)
        return escape(component) + (own.isEmpty ? "" : "<\(own.commaSeparated)>")
      }
      // A type that has its module's name hides the module.
      let isHidden = model.types.contains { $0.name.path[0] == name.module }
      return ((isHidden ? [] : [name.module]) + path).joined(separator: ".")
    }
  }

  /// The name of a library's type, with its module if one of the user's types hides it.
  private func library(_ name: String, _ scalar: ValueType.Scalar) -> String {
    guard model.types.contains(where: { $0.name.path.contains(name) }) else { return name }
    if scalar == .routeID { return "Runnel.\(name)" }
    if [.localizedText, .namedColor, .namedImage, .namedFont].contains(scalar) {
      return "RunnelResources.\(name)"
    }
    return ([.data, .date, .url, .uuid].contains(scalar) ? "Foundation." : "Swift.") + name
  }

  func read(_ parameters: [Parameter]) -> String {
    parameters.map { "\(label($0.label))reader.read(\(spell($0.type)).self)" }.commaSeparated
  }

  private func entryPoint() -> Lines {
    let initializers = model.initializers.map { feature, initializer in
      initializer.parameters.isEmpty
        ? "{ _ in \(spell(feature))() },"
        : "{ reader in try \(spell(feature))(\(read(initializer.parameters))) },"
    }
    let services = model.serviceKeys.map {
      "{ $0.\(escape($1.name)) = Kotlin\($0.path.joined())(kotlinService: $1) },"
    }
    var arguments = ["fingerprint: \"\(model.fingerprint)\","]
    arguments += initializers.wrapped("initializers: [", "],", indent: 2)
    arguments += services.wrapped("services: [", "],", indent: 2)
    arguments.append("errors: [\(model.errors.map { spell($0.name) + ".self" }.commaSeparated)]")
    return ["@_cdecl(\"JNI_OnLoad\")"]
      + block(
        "public func jniOnLoad(_: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?) -> Int32",
        block("BridgedModule.install", arguments.wrapped("BridgedModule(", ")", indent: 2)))
  }

  /// Naming the protocol's module keeps the compiler from warning about another package's type.
  func conformance(_ name: TypeName, to protocolName: String, attribute: String = "") -> String {
    let module = name.module == model.module ? "" : "RunnelBridge."
    return "extension \(spell(name)): \(attribute)\(module)\(protocolName)"
  }

  private func members(of feature: FeatureModel) -> Lines {
    let members = feature.members.map { place, child in
      let path = "\\." + (place.property.map(escape) ?? "self")
      let embed = child?.route.map { "case: \(spell($0.type)).\(escape($0.caseName))" }
      return switch (place.shape, child) {
      case (.stack, nil): ".pop(\(path)),"
      case (_, nil): ".dismiss(\(path)),"
      case (.stack, _): ".screen(\(path), \(embed ?? "case: { $0 }")),"
      case (.rows, _): ".row(\(path)),"
      default: ".child(\(path)\(embed.map { ", " + $0 } ?? "")),"
      }
    }
    return block(
      // In a module that defaults to the main actor, `Feature`'s conformance is isolated too.
      conformance(feature.name, to: "BridgedFeature", attribute: "@MainActor "),
      block(
        "public static var bridgedMembers: [BridgedMember<Self>]",
        members.isEmpty ? ["[]"] : members.wrapped("[", "]", indent: 2)))
  }

  private func proxy(for service: ServiceModel) -> Lines {
    let methods = service.methods.enumerated().map { index, method in
      var scope = Namespace(["writer"])
      let names = method.parameters.map { escape(scope.claim($0.name)) }
      let parameters = zip(method.parameters, names).map { parameter, name in
        let label = parameter.label.map(escape) ?? "_"
        return "\(label == name ? "" : label + " ")\(name): \(spell(parameter.type))"
      }
      var result = method.result.map(spell)
      let call: String
      switch method.kind {
      case .call: call = "try await self.kotlinService." + (result == nil ? "perform" : "call")
      case .notification: call = "self.kotlinService.notify"
      case .stream(let isThrowing):
        call = "self.kotlinService." + (isThrowing ? "throwingStream" : "stream")
        result = result.map {
          isThrowing ? "AsyncThrowingStream<\($0), any Swift.Error>" : "AsyncStream<\($0)>"
        }
      }
      let effects = (method.isAsync ? " async" : "") + (method.isThrowing ? " throws" : "")
      let head =
        method.isProperty
        ? "var \(escape(method.name)): \(result ?? "")"
        : "func \(escape(method.name))(\(parameters.commaSeparated))\(effects)\(result.map { " -> " + $0 } ?? "")"
      return block(
        head,
        names.isEmpty
          ? ["\(call)(\(index)) { _ in }"]
          : names.map { "writer.write(\($0))" }.wrapped("\(call)(\(index)) { writer in", indent: 2))
    }
    return block(
      "private struct Kotlin\(service.name.path.joined()): \(spell(service.name))",
      Lines(paragraphs: [["let kotlinService: KotlinService"]] + methods))
  }
}
