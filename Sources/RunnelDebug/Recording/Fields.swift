import RunnelCoding

/// The members of an object in a recording, read with their types checked.
struct Fields {
  private let members: [String: JSONValue]

  init(_ json: JSONValue) throws(RecordingError) {
    guard let members = json.object else { throw RecordingError("expected an object") }
    self.members = members
  }

  func has(_ key: String) -> Bool { members[key] != nil }

  func value(_ key: String) throws(RecordingError) -> JSONValue {
    guard let value = members[key] else { throw RecordingError("'\(key)' is missing") }
    return value
  }

  func string(_ key: String) throws(RecordingError) -> String {
    guard let string = try value(key).string else {
      throw RecordingError("'\(key)' must be a string")
    }
    return string
  }

  /// The bound is where JavaScript's numbers stop being exact.
  func number(_ key: String) throws(RecordingError) -> Int {
    guard let number = try value(key).int, number >= 0, Int64(number) < 1 << 53 else {
      throw RecordingError("'\(key)' must be a whole number, from 0 to 2^53")
    }
    return number
  }

  /// An empty array is left out of a line.
  func array(_ key: String) throws(RecordingError) -> [JSONValue] {
    guard let array = (members[key] ?? []).array else {
      throw RecordingError("'\(key)' must be an array")
    }
    return array
  }
}
