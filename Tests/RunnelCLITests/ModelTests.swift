import Foundation
import Testing

@Suite(.serialized, .needsCompiler) struct ModelTests {
  /// Checks that each line with a comment gets an error with that text, and that no other line does.
  private func expectErrors(in source: String) throws {
    let project = try Project(source)
    let result = project.generate()
    let expected = source.components(separatedBy: "\n").enumerated().filter { $1.contains("// ") }
    #expect(result.status == 1)
    #expect(result.errors.count == expected.count, "\(result.errors)")
    for (error, (index, line)) in zip(result.errors, expected) {
      #expect(error.hasPrefix("App.swift:\(index + 1):"))
      #expect(error.contains(line.components(separatedBy: "// ")[1]))
    }
    #expect(project["App.kt"] == nil && project["Glue.swift"] == nil)
  }

  @Test func everyTypeThatCannotCrossIsReported() throws {
    try expectErrors(
      in: """
        public final class Cache {}
        public struct Home: Feature {
          public var a: (Int, Int)  // 'Home.a' can't cross to Kotlin: it holds a tuple. Use a struct, or pass --exclude Home.a.
          public var b: [() -> Void]  // it holds a closure
          public var c: Cache  // 'Cache' is a class or an actor
          public var d: Int??  // an optional of an optional
          public var e: any Hashable  // it holds an 'any' type
          public var f: Substring  // 'Substring' has no counterpart in Kotlin
          public var g: Int { get async { 0 } }  // its getter is async
          public var h: Box<Int?>  // an optional of an optional
          public enum Action { case go(ArraySlice<Int>) }  // 'Home.Action.go' can't cross
        }
        public struct Box<T> { public var value: T? }
        public struct Pager: Feature { public typealias Action = any Error }  // Action is a bare error
        """)
  }

  @Test func storedPropertyThatWouldBeLostIsReported() throws {
    try expectErrors(
      in: """
        public struct Home: Feature { public enum Action { case set(Draft, Sealed) } }
        public struct Draft {
          public private(set) var a = 0  // it has no public setter and no initializer parameter
          public let b = 0  // 'Draft.b' can't be rebuilt from Kotlin, which sends it in an action of 'Home'
          public private(set) var c = 0 { didSet {} }  // it has no public setter
          var d = 0  // it is stored but not public
          var _f = 0  // it is stored but not public
          public var e: Int { 0 }
          public init() {}
        }
        public struct Sealed { public var a: Int }  // Add a public init(a:)
        """)
  }

  @Test func requirementThatKotlinCannotMeetIsReported() throws {
    try expectErrors(
      in: """
        public protocol Disk {
          static func size() -> Int  // 'Disk.size' can't be implemented in Kotlin: it is not an instance
          var names: AsyncStream<String> { get set }  // a stream that can be set
          func put<T>(_ value: T)  // it is generic
          func wipe() async throws(Never)  // typed throw
          func flush()
        }
        extension Services { public var disk: any Disk { get { fatalError() } set {} } }
        """)
  }

  @Test func initializerThatGetsNoFactoryIsNoted() throws {
    let result = try Project(
      "public struct Home: Feature { public init?(id: Int) {}; public enum Action {} }"
    ).generate()
    #expect(result.status == 0 && result.errors.count == 1)
    #expect(
      result.errors.first?.contains("note: Kotlin gets no factory for 'Home.init(id:)'") == true)
  }

  @Test func featureThatLacksAPublicIsNoted() throws {
    let project = try Project(
      """
      public struct Home: Feature { public var row: Row; public enum Action {} }
      public struct Row: Feature { public enum Action {} }
      struct Hidden: Feature { enum Action {} }
      """)
    let result = project.generate()
    #expect(result.status == 0)
    #expect(
      result.errors.map { $0.components(separatedBy: "note: ").last } == [
        "Kotlin gets no 'Hidden'. Make it public, or pass --exclude Hidden.",
        "Kotlin can't open 'Home'. Give it a public initializer.",
      ])
    #expect(project.generate("--exclude", "Hidden").errors.count == 1)
  }

  @Test func secretIsNotPrintedInKotlin() throws {
    let project = try Project(
      """
      public struct Login: Feature {
        public var user = ""
        @Secret public var password = ""
        public enum Action { case edit(FieldEdit<Login>) }
      }
      """)
    #expect(project.generate().status == 0)
    let overrides = try #require(project["App.kt"]).components(separatedBy: "\n")
      .compactMap { $0.components(separatedBy: "fun toString(): String = ").dropFirst().first }
    #expect(
      overrides == [#""Login(user=${user}, password=<secret>)""#, #""Password(value=<secret>)""#])
  }

  @Test func identityStaysInSwiftAndIsMadeAnew() throws {
    let project = try Project(
      """
      public struct Home: Feature {
        public let identity: Identity
        public init(_ identity: Identity) { self.identity = identity }
        public enum Action { case set(Draft) }
      }
      public struct Draft {
        private var secret = Identity()
        public let own: Identity
        public let a: Int, b: Int
        public init(a: Int, spare: Identity = Identity(), own: Identity, b: Int) {
          (self.a, self.own, self.b) = (a, own, b)
        }
      }
      """)
    #expect(project.generate().errors == [])
    let (kotlin, glue) = try (#require(project["App.kt"]), #require(project["Glue.swift"]))
    #expect(kotlin.contains("data class Draft(val a: Long, val b: Long)"))
    #expect(!kotlin.lowercased().contains("identity"))
    #expect(glue.contains("Home(.init())") && glue.contains("Self(a: a, own: .init(), b: b)"))
  }

  @Test func identityInsideAnotherTypeIsReported() throws {
    try expectErrors(
      in: """
        public struct Home: Feature {
          public var all: [Identity]  // it holds an Identity, which stays in Swift. Use an id of your own
          public enum Action {}
        }
        """)
  }

  @Test func appsOwnTypeNamedIdentityCrosses() throws {
    let project = try Project(
      """
      public struct Identity { public var name: String }
      public struct Home: Feature { public var identity: Identity; public enum Action {} }
      """)
    #expect(project.generate().status == 0)
    #expect(project["App.kt"]?.contains("data class Home(val identity: Identity)") == true)
  }

  @Test func askingForTheProcesssSharedStoreIsAnErrorThatNamesTheFix() throws {
    let project = try Project(
      "public struct Theme: SharedFeature { public init() {}; public enum Action {} }")
    #expect(project.generate().status == 0)
    let parts = try #require(project["App.kt"]).components(separatedBy: "fun shared(")
    let annotation = try #require(parts[0].components(separatedBy: "@kotlin.Deprecated(").last)
    #expect(parts.count == 2 && annotation.contains("DeprecationLevel.ERROR"))
    #expect(annotation.contains("Open one ThemeStore") && annotation.contains("inheriting = "))
  }

  @Test func excludedMemberIsLeftOut() throws {
    let project = try Project(
      "public struct Home: Feature { public var pair: (Int, Int), count: Int; public enum Action {} }"
    )
    #expect(project.generate("--exclude", "Home.pair").status == 0)
    let (kotlin, glue) = try (#require(project["App.kt"]), #require(project["Glue.swift"]))
    #expect(kotlin.contains("data class Home(val count: Long)"))
    #expect(!kotlin.contains("pair"))
    #expect(!glue.contains("pair"))
    #expect(
      project.generate("--exclude", "Home.pear").errors.first
        == "error: --exclude Home.pear matches no type or member.")
  }

  @Test func importedTypesAndAliasesAreFollowed() throws {
    let project = try Project(
      """
      import Models
      public struct Home: Feature {
        public var users: Table<User> = [:]
        public init() {}
        public typealias Action = User.ID
      }
      """,
      importing: """
        public typealias Table<Row> = [String: Row]
        public struct User: Identifiable { public var id: Int32 }
        """)
    #expect(project.generate().errors == [])
    #expect(project["App.kt"]?.contains("data class Home(val users: Map<String, User>)") == true)
    #expect(project["App.kt"]?.contains("Store<Home, Int, Nothing>") == true)
    #expect(project["Glue.swift"]?.contains("import Models") == true)
  }
}
