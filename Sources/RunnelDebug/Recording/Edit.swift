import RunnelCoding

/// One change to a recorded state.
struct Edit {
  private enum Kind {
    case set(JSONValue)
    case delete
    case splice(at: Int, removing: Int, inserting: [JSONValue])
  }

  private let path: [JSONValue]
  private let kind: Kind

  init(_ json: JSONValue) throws(RecordingError) {
    let fields = try Fields(json)
    _ = try fields.value("path")
    path = try fields.array("path")
    // Without this, edit upon edit could nest a state too deep to release.
    guard path.count <= RecordingFormat.depthLimit else {
      throw RecordingError("an edit's path is too long")
    }
    if fields.has("set") {
      kind = .set(try fields.value("set"))
    } else if fields.has("delete") {
      kind = .delete
    } else {
      kind = try .splice(
        at: fields.number("at"), removing: fields.number("remove"),
        inserting: fields.array("insert"))
    }
  }

  func apply(to state: inout JSONValue) throws(RecordingError) {
    guard apply(to: &state, at: path[...]) else {
      throw RecordingError("the edit at \(JSONValue.array(path)) doesn't fit the state")
    }
  }

  /// Each container is taken out of `value` before it is changed, so that it isn't copied.
  private func apply(to value: inout JSONValue, at path: ArraySlice<JSONValue>) -> Bool {
    if path.isEmpty, case .set(let new) = kind {
      value = new
      return true
    }
    if var members = value.object {
      value = .null
      defer { value = .object(members) }
      guard let key = path.first?.string else { return false }
      if path.count == 1, case .delete = kind { return members.removeValue(forKey: key) != nil }
      return apply(to: &members[key, default: .null], at: path.dropFirst())
    }
    guard var elements = value.array else { return false }
    value = .null
    defer { value = .array(elements) }
    if let index = path.first?.int, elements.indices.contains(index) {
      return apply(to: &elements[index], at: path.dropFirst())
    }
    guard path.isEmpty, case .splice(let start, let count, let new) = kind,
      count <= elements.count - start
    else { return false }
    elements.replaceSubrange(start..<start + count, with: new)
    return true
  }
}
