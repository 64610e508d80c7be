import Runnel
import RunnelPersistence

/// Makes a value from its JSON in a recording, for the tests that `runnel-cli test` writes.
///
/// Secrets, and properties that the type has gained since, have empty values. JSON that doesn't fit the
/// type fails the test. It ends the process too if the type has no empty value to go on with.
///
/// - Parameters:
///   - type: The type of the value.
///   - json: The value's `Codable` form.
///   - edit: Sets what that form leaves out.
///   - file: The file of the test.
///   - line: The line that fails if the JSON doesn't fit.
/// - Returns: The value.
@MainActor
public func recorded<Value: Decodable>(
  _ type: Value.Type = Value.self, from json: String, edit: (inout Value) -> Void = { _ in },
  file: StaticString = #filePath, line: UInt = #line
) -> Value {
  func decode(_ json: JSONValue) throws -> Value {
    try DeclaredDefaults.using {
      try JSONValueDecoder(fillsWithEmptyValues: true).decode(type, from: json)
    }
  }
  do {
    var value = try decode(JSONParser.parse(Array(json.utf8)[...]))
    edit(&value)
    return value
  } catch {
    let message = "The recorded JSON doesn't fit \(type): \(error)"
    TestLine(file, line).fail(message)
    guard let empty = try? decode(.null) else { fatalError(message) }
    return empty
  }
}
