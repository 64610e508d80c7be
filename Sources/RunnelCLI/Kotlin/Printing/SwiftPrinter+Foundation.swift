// Which Foundation the glue imports, and the conformances of its types.
extension SwiftPrinter {
  /// All of Foundation is 44 MB larger than its essentials, so it is imported only if the app has it.
  var usesAllOfFoundation: Bool { model.importsFoundation }

  private var foundationTypes: [ValueType.Scalar] {
    model.usedTypes.compactMap { if case .scalar(let scalar) = $0 { scalar } else { nil } }
      .filter { $0.foundationCoding != nil }.sorted { $0.rawValue < $1.rawValue }
  }

  /// The lines that import Foundation, if a type that crosses needs it, or if `isNeeded`.
  func foundationImport(isNeeded: Bool) -> Lines {
    let types = foundationTypes
    guard isNeeded || !types.isEmpty else { return [] }
    if types.contains(where: \.needsAllOfFoundation) { return ["import Foundation"] }
    return inFoundation { ["import \($0)"] }
  }

  /// These are in the glue so that a module with no use for Foundation needn't link it.
  func foundationConformances() -> [Lines] {
    foundationTypes.flatMap { scalar -> [Lines] in
      guard let coding = scalar.foundationCoding else { return [] }
      let name = scalar.rawValue
      // Naming both modules keeps the compiler from warning about another package's type.
      func declarations(in module: String) -> Lines {
        [
          "\(spi) extension \(module).\(name): RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}"
        ]
          + (hides(name) && !usesAllOfFoundation
            ? ["public typealias Foundation\(name) = \(module).\(name)"] : [])
      }
      let methods = [
        (writeHead, coding.write), (changeHead, coding.change), (readHead, coding.read),
      ]
      .map { block($0, $1.split(separator: "\n").map(String.init)) }
      return [
        scalar.needsAllOfFoundation ? declarations(in: "Foundation") : inFoundation(declarations),
        block("\(spi) @MainActor extension \(spell(.scalar(scalar)))", Lines(paragraphs: methods)),
      ]
    }
  }

  /// Lines that name the module of Foundation's essential types, which varies with the platform.
  private func inFoundation(_ lines: (String) -> Lines) -> Lines {
    guard !usesAllOfFoundation else { return lines("Foundation") }
    return ["#if canImport(FoundationEssentials)"] + lines("FoundationEssentials") + ["#else"]
      + lines("Foundation") + ["#endif"]
  }
}
