import Foundation
import Testing

struct ResourceModuleTests {
  private let folder = Workspace()

  private func module(_ path: String, title: String) throws {
    try folder.write("in/\(path)/en.lproj/Localizable.strings", #""title" = "\#(title)";"#.utf8)
    try folder.write(
      "in/\(path)/A.xcassets/ink.colorset/Contents.json",
      #"{"colors":[{"color":{"components":{"white":1}}}]}"#.utf8)
  }

  private func names(in file: String) -> [String] {
    (folder["res/values/\(file).xml"] ?? "").matches(of: /name="(\w+)"/).map { String($0.1) }
      .sorted()
  }

  @Test func oneModuleHasPlainNames() throws {
    try module("Inbox", title: "Mail")
    #expect(folder.run() == (0, ""))
    #expect(names(in: "strings") + names(in: "colors") == ["title", "ink"])
    #expect(folder["R.swift"]?.contains(#".init(key: "title")"#) == true)
  }

  @Test(arguments: [["Inbox", "Settings/Resources"], ["App", "App/Widget"]])
  func inputsWithTheSameNamesNeedModules(paths: [String]) throws {
    for path in paths { try module(path, title: path) }
    let (status, messages) = folder.run()
    #expect(status == 1)
    #expect(messages.contains("the table 'Localizable' is also in"))
    #expect(messages.contains("ink.colorset has the same name"))
    #expect(messages.ranges(of: "give each its own --module").count == 2)
    #expect(folder["R.swift"] == nil)
  }

  @Test func aCatalogIsNotJoinedWithAnotherFoldersStringsFiles() throws {
    try folder.write(
      "in/App/Localizable.xcstrings", #"{"sourceLanguage":"en","strings":{"title":{}}}"#.utf8)
    try module("Kit", title: "Kit")
    #expect(folder.run().1.contains("give each its own --module"))
    #expect(folder.run("--module=Kit=\(folder.root.path)/in/Kit") == (0, ""))
    #expect(names(in: "strings") == ["kit___title", "title"])
  }

  @Test func eachNamedModuleCanHaveItsOwnFile() throws {
    try module("a", title: "Mail")
    try module("b", title: "Options")
    let root = folder.root.path
    let modules = ["--module", "Inbox=\(root)/in/a", "--module", "Settings=\(root)/in/b"]
    #expect(runTool(["resources", "--swift", "\(root)/{module}.swift"] + modules).status == 0)
    let swift = try #require(folder["Inbox.swift"])
    #expect(swift.contains(#"table: "Inbox:Localizable""#) && swift.contains(#""Inbox:ink""#))
    #expect(
      !swift.contains("Settings") && folder["Settings.swift"]?.contains("SettingsModule") == true)
    #expect(
      runTool(["resources", root, "--swift", "\(root)/{module}.swift"] + modules).status == 2)
  }

  @Test func aModuleKeepsItsFilesInsideAWiderInput() throws {
    try module("a", title: "Mail")
    try folder.catalog(["InboxModule": [:]])
    let (status, messages) = folder.run("--module=Inbox=\(folder.root.path)/in/a")
    #expect(status == 1 && messages.contains("its Swift name is that of a module's references"))
  }

  @Test(arguments: ["Inbox", "In box=x", "9=x", "=x", "Inbox="])
  func aWrongModuleIsAUsageError(value: String) {
    #expect(folder.run("--module", value).status == 2)
  }
}
