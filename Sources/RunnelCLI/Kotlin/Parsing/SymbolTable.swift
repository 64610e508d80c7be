import Foundation

/// The declarations of a module and of the modules that it imports.
struct SymbolTable {
  private var symbols: [String: Symbol] = [:]
  private var memberIDs: [String: Set<String>] = [:]
  private var parentIDs: [String: String] = [:]
  private var protocolIDs: [String: Set<String>] = [:]
  private var requirementIDs: Set<String> = []

  /// Whether one of the modules links all of Foundation on every platform.
  private(set) var importsFoundation = false
  /// The modules that declare a public type of each name.
  private(set) var topLevelNames: [String: Set<String>] = [:]

  /// Takes in the graphs of some modules, and of those that they mention.
  init(_ folder: GraphFolder, modules: [String]) throws {
    var graphs: [String: [SymbolGraph]] = [:]
    var pending = modules
    // A module that nothing mentions may extend these types, but the glue couldn't see that.
    while let name = pending.popLast() {
      guard graphs[name] == nil, modules.contains(name) || !Self.isBuiltIn(name) else { continue }
      let loaded = try folder.graphs(of: name)
      graphs[name] = loaded
      let mentioned =
        loaded.flatMap(\.symbols).flatMap { $0.declarationFragments ?? [] }
        .compactMap(\.preciseIdentifier) + loaded.flatMap(\.relationships).map(\.target)
      pending += Set(Set(mentioned).compactMap(Self.module(of:))).sorted()
    }
    for graph in graphs.sorted(by: { $0.key < $1.key }).flatMap(\.value) { add(graph) }
    importsFoundation = imports(of: Set(graphs.keys)).contains("Foundation")
    for symbol in symbols.values
    where symbol.isPublic && symbol.path.count == 1
      && (symbol.isType || symbol.kind == .alias || symbol.kind == .protocol)
    {
      topLevelNames[symbol.name, default: []].insert(symbol.module)
    }
  }

  /// The modules that the readable source files of some modules import.
  func imports(of modules: Set<String>) -> Set<String> {
    let files = symbols.values.filter { modules.contains($0.module) }.compactMap(\.location?.path)
    return Set(Set(files).flatMap(SourceFile.imports))
  }

  /// The module that a symbol's id names.
  static func module(of id: String) -> String? {
    if id.hasPrefix("s:S") || id.hasPrefix("s:s") { return "Swift" }
    let digits = id.dropFirst(2).prefix(while: \.isNumber)
    guard id.hasPrefix("s:"), let length = Int(digits) else { return nil }
    return String(id.dropFirst(2 + digits.count).prefix(length))
  }

  /// Whether the generator knows a module's types by name, and not from a graph.
  static func isBuiltIn(_ module: String) -> Bool {
    [
      "Swift", "_Concurrency", "CoreFoundation", "CoreGraphics", "Foundation",
      "FoundationEssentials", "Runnel", "RunnelPersistence",
      "RunnelBridge", "RunnelDebug", "RunnelReflection", "RunnelResources", "RunnelServices",
      "RunnelStyles", "RunnelUndo",
    ]
    .contains(module)
  }

  private mutating func add(_ graph: SymbolGraph) {
    for entry in graph.symbols where !entry.pathComponents.isEmpty {
      symbols[entry.identifier.precise] = Symbol(entry, module: graph.module.name)
    }
    let extended = Dictionary(
      graph.relationships.filter { $0.kind == "extensionTo" }.map { ($0.source, $0.target) },
      uniquingKeysWith: { first, _ in first })
    for link in graph.relationships {
      switch link.kind {
      case "requirementOf", "optionalRequirementOf":
        requirementIDs.insert(link.source)
        fallthrough
      case "memberOf":
        let parent = extended[link.target] ?? link.target
        memberIDs[parent, default: []].insert(link.source)
        parentIDs[link.source] = parent
      case "conformsTo":
        protocolIDs[extended[link.source] ?? link.source, default: []].insert(link.target)
      default: break
      }
    }
  }

  subscript(id: String) -> Symbol? { symbols[id] }

  /// Some modules' public or other structs, enums and classes, by name.
  func types(in modules: [String], public isPublic: Bool) -> [Symbol] {
    symbols.values
      .filter { modules.contains($0.module) && $0.isType }
      .filter { ancestry(of: $0).allSatisfy(\.isPublic) == isPublic }
      .sorted { ($0.qualifiedName, $0.id) < ($1.qualifiedName, $1.id) }
  }

  /// Some modules' public declarations that are inside no type, by name.
  func topLevel(in modules: [String]) -> [Symbol] {
    symbols.values.filter { modules.contains($0.module) && $0.isPublic && $0.path.count == 1 }
      .sorted { ($0.name, $0.id) < ($1.name, $1.id) }
  }

  /// A type's members in source order, with those of its own file first.
  func members(of id: String) -> [Symbol] {
    let home = symbols[id]?.location?.path
    func rank(_ member: Symbol) -> (Int, String, Int, Int, String) {
      guard let place = member.location else { return (2, "", 0, 0, member.id) }
      let file = place.path.components(separatedBy: "/").last ?? ""
      return (place.path == home ? 0 : 1, file, place.line, place.column, member.id)
    }
    return memberIDs[id, default: []].compactMap { symbols[$0] }.sorted { rank($0) < rank($1) }
  }

  func parent(of symbol: Symbol) -> Symbol? {
    // A parent's path is shorter, which also ends a cycle in a damaged graph.
    parentIDs[symbol.id].flatMap { symbols[$0] }.flatMap {
      $0.path.count < symbol.path.count ? $0 : nil
    }
  }

  /// The types around a symbol, outermost first, and then the symbol.
  func ancestry(of symbol: Symbol) -> [Symbol] { sequence(first: symbol, next: parent).reversed() }

  /// A type's generic parameters, after those of the types around it.
  func genericParameters(of symbol: Symbol) -> [String] {
    ancestry(of: symbol).flatMap(\.genericParameters).uniqued()
  }

  /// Every protocol that a type conforms to or a protocol refines.
  func protocols(of id: String) -> Set<String> {
    var found: Set<String> = []
    var pending = [id]
    while let next = pending.popLast() {
      pending += protocolIDs[next, default: []].filter { found.insert($0).inserted }
    }
    return found
  }

  func isFeature(_ symbol: Symbol) -> Bool {
    protocols(of: symbol.id).contains("s:6Runnel7FeatureP")
  }

  func isError(_ symbol: Symbol) -> Bool { protocols(of: symbol.id).contains("s:s5ErrorP") }

  func isMapping(_ symbol: Symbol) -> Bool {
    protocols(of: symbol.id).contains("s:12RunnelBridge13KotlinMappingP")
  }

  func isRequirement(_ symbol: Symbol) -> Bool { requirementIDs.contains(symbol.id) }

  /// Whether `--exclude` could mean something by this name.
  func contains(qualifiedName: String) -> Bool {
    symbols.values.contains { $0.qualifiedName == qualifiedName }
  }
}
