import Testing

@Suite(.serialized, .needsCompiler) struct AnswerTests {
  @Test func answersStayInSwiftAndActionsGetFunctions() throws {
    let project = try Project(
      """
      public final class Cache {}
      public struct Home: Feature {
        public var waiting: [Int: Answer<Cache>] = [:]
        public var phase = Phase.idle
        public init() {}
        public enum Phase { case idle, asking(Answer<Cache>) }
        public enum Action {
          case add(Answer<Int>, address: String)
          case cache(Answer<Cache>)
          case both(Answer<Int>, Answer<Int>)
        }
      }
      """)
    let result = project.generate()
    #expect(result.status == 0)
    let notes = result.errors.joined(separator: "\n")
    #expect(notes.contains("Kotlin gets no function that asks with 'Home.Action.cache'"))
    #expect(notes.contains("it has several answers"))

    let (kotlin, glue) = (try #require(project["App.kt"]), try #require(project["Glue.swift"]))
    #expect(kotlin.contains("suspend fun add(address: String): Long"))
    #expect(kotlin.contains("data object Cache") && !kotlin.contains("fun cache("))
    #expect(!kotlin.contains("val waiting"))
    #expect(glue.contains(".add(reader.answer(), address: reader.read(String.self))"))
    #expect(glue.contains(".both(.init(), .init())") && glue.contains("case .asking(_):"))
  }
}
