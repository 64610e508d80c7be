import Foundation
import Testing

/// A module named App in a temporary directory, with the symbol graph that the compiler gives it.
final class Project {
  /// The generator knows Runnel only by its names, and these few compile in a moment.
  private static let runnel = """
    public protocol Feature { associatedtype Action; associatedtype Output = Never }
    public protocol SharedFeature: Feature {}
    public struct Identity { public init() {} }
    public struct Answer<Value> { public init() {} }
    public struct Services {}
    public struct FieldEdit<Form> {}
    @propertyWrapper public struct Secret<Value> {
      public var wrappedValue: Value
      public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
    }
    """

  let directory = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path

  /// The other module is named Models, and may import Runnel too.
  init(_ source: String, importing models: String? = nil) throws {
    try FileManager.default.createDirectory(atPath: directory, withIntermediateDirectories: true)
    try compile("Runnel", Self.runnel)
    if let models { try compile("Models", models) }
    try compile("App", "import Runnel; " + source)
  }

  deinit { try? FileManager.default.removeItem(atPath: directory) }

  subscript(file: String) -> String? {
    get { try? String(contentsOfFile: "\(directory)/\(file)", encoding: .utf8) }
    set {
      #expect(
        FileManager.default.createFile(
          atPath: "\(directory)/\(file)", contents: newValue.map { Data($0.utf8) }))
    }
  }

  /// Runs the generator. Messages lose the directory's name.
  @discardableResult
  func generate(_ options: String..., kotlin: String = "App.kt") -> (
    status: Int32, errors: [String]
  ) {
    let result = runTool(
      [
        "kotlin", "--module", "App", "--kotlin-package", "com.example", "--symbol-graphs",
        directory,
      ]
        + ["--swift", "\(directory)/Glue.swift", "--kotlin", "\(directory)/\(kotlin)"] + options)
    return (
      result.status, result.errors.map { $0.replacingOccurrences(of: directory + "/", with: "") }
    )
  }

  private func compile(_ module: String, _ source: String) throws {
    self["\(module).swift"] = source
    try runCompiler(
      [
        "-emit-module", "-module-name", module, "\(directory)/\(module).swift",
        "-o", "\(directory)/\(module).swiftmodule", "-I", directory, "-emit-symbol-graph",
        "-emit-symbol-graph-dir", directory, "-symbol-graph-minimum-access-level", "private",
      ])
  }
}

func runTool(_ arguments: [String]) -> (status: Int32, output: [String], errors: [String]) {
  runTool(arguments, searchPath: nil)
}
