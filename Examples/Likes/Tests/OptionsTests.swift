import RunnelResources
import Testing

@testable import LikesTerminal

struct OptionsTests {
  @Test(arguments: [["--latency", "0.25"], ["--latency=250ms"], ["--latency", "0.25s"]])
  func latencyIsInSecondsUnlessItHasAUnit(arguments: [String]) throws {
    #expect(try Options(parsing: arguments) == Options(latency: 0.25))
  }

  @Test func eachFlagSetsItsOption() throws {
    #expect(try Options(parsing: ["--fail-rate", "1"]) == Options(failRate: 1))
    #expect(try Options(parsing: ["--api=http://127.0.0.1:8080/v1"]).api?.path == "/v1")
    #expect(try Options(parsing: ["--help"]).showsHelp)
  }

  @Test(arguments: [
    (["--fast"], "unknown flag '--fast'."),
    (["more"], "unknown argument 'more'."),
    (["--api"], "--api needs an http or https URL."),
    (["--api", "127.0.0.1"], "--api needs an http or https URL, not '127.0.0.1'."),
    (["--fail-rate", "1.1"], "--fail-rate needs a number from 0 to 1, not '1.1'."),
    (["--state", "."], "--state needs the path of a file, not '.'."),
    (["--state="], "--state needs the path of a file, not ''."),
    (["--fail-rate=nan"], "--fail-rate needs a number from 0 to 1, not 'nan'."),
    (
      ["--latency", "inf"],
      "--latency needs a time from 0 to 3600 seconds, such as 1.5 or 300ms, not 'inf'."
    ),
    (
      ["--api", "http://127.0.0.1", "--latency", "1"],
      "--latency and --fail-rate apply to the sample data, not to --api."
    ),
  ])
  func aBadArgumentIsExplained(arguments: [String], message: String) {
    #expect(throws: InputError(message.localizedText)) { try Options(parsing: arguments) }
  }
}
