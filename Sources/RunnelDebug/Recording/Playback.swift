import RunnelCoding

/// Takes a recording's lines in order, checks each against those before, and keeps the states.
struct Playback {
  static let notARecording =
    #"this isn't a Runnel recording, which begins with the line {"format":"runnel-recording",…}"#

  private struct Tree {
    let name: String
    var state: JSONValue
    var data: JSONValue
    /// The number of steps that had been played when it last changed.
    var recency: Int
  }

  private(set) var stepCount = 0
  private var hasHeader = false
  private var time = 0
  private var features: [Int: (name: String, root: Int)] = [:]
  /// Whether each effect is still running.
  private var effects: [Int: Bool] = [:]
  /// By the id of the root.
  private var trees: [Int: Tree] = [:]

  mutating func play(_ json: JSONValue) throws(RecordingError) {
    guard hasHeader else { return try readHeader(json) }
    let line = try Fields(json)
    switch try line.string("type") {
    case "feature": try declareFeature(line)
    case "store": try declareStore(line)
    case "step": try step(line)
    case "effect": try startEffect(line)
    case "end": try endEffect(line)
    case "fault":
      try advance(to: line)
      _ = try root(of: line.number("feature"))
      for key in ["site", "cause", "fix"] { _ = try line.string(key) }
    // A later release may add kinds of line that this one can do without.
    default: break
    }
  }

  func data(ofRootNamed name: String) throws(RecordingError) -> JSONValue {
    let matches = trees.filter { $0.value.name == name }
    guard
      let (_, tree) = matches.max(by: { ($0.value.recency, $0.key) < ($1.value.recency, $1.key) })
    else {
      let names = Set(trees.values.map(\.name)).sorted().joined(separator: ", ")
      throw RecordingError("no root is a \(name) by that step. The roots are: \(names)")
    }
    guard tree.data != .null else {
      throw RecordingError(
        "\(name) wasn't Encodable when it was recorded, or failed to encode at that step")
    }
    return tree.data
  }

  func forms(ofRoot root: Int) -> (state: JSONValue, data: JSONValue) {
    (trees[root]?.state ?? .null, trees[root]?.data ?? .null)
  }

  private mutating func readHeader(_ json: JSONValue) throws(RecordingError) {
    guard json["format"].string == RecordingFormat.name, let version = json["version"].int,
      version > 0
    else { throw RecordingError(Self.notARecording) }
    guard version <= RecordingFormat.version else {
      throw RecordingError("the recording is of format version \(version). It needs a newer Runnel")
    }
    hasHeader = true
  }

  private mutating func declareFeature(_ line: Fields) throws(RecordingError) {
    let id = try line.number("id")
    guard features[id] == nil else { throw RecordingError("feature \(id) is declared twice") }
    if line.has("place") { _ = try line.string("place") }
    features[id] = (
      try line.string("name"), line.has("parent") ? try root(of: line.number("parent")) : id
    )
  }

  private mutating func declareStore(_ line: Fields) throws(RecordingError) {
    let id = try line.number("feature")
    guard try root(of: id) == id, trees[id] == nil, let name = features[id]?.name else {
      throw RecordingError("feature \(id) isn't a root, or already has a store")
    }
    try checkFeatures(line.array("living"), under: id)
    trees[id] = Tree(
      name: name, state: try line.value("state"),
      data: line.has("data") ? try line.value("data") : .null, recency: 0)
  }

  private mutating func step(_ line: Fields) throws(RecordingError) {
    try advance(to: line)
    let root = try root(of: line.number("feature"))
    _ = try line.string("cause")
    if line.has("action") { _ = try line.string("action") }
    if line.has("effect"), case let id = try line.number("effect"), effects[id] == nil {
      throw RecordingError("effect \(id) hasn't been declared")
    }
    guard try line.array("mutations").allSatisfy({ $0.string != nil }) else {
      throw RecordingError("'mutations' must hold strings")
    }
    for output in try line.array("outputs") {
      let output = try Fields(output)
      _ = try output.string("value")
      try checkFeatures([output.value("feature")], under: root)
    }
    try checkFeatures(line.array("started") + line.array("stopped"), under: root)

    // Taking the tree out lets its states be edited in place.
    guard var tree = trees.removeValue(forKey: root) else {
      throw RecordingError("the step comes before its root's store")
    }
    for edit in try line.array("state") { try Edit(edit).apply(to: &tree.state) }
    for edit in try line.array("data") { try Edit(edit).apply(to: &tree.data) }
    stepCount += 1
    tree.recency = stepCount
    trees[root] = tree
  }

  private mutating func startEffect(_ line: Fields) throws(RecordingError) {
    try advance(to: line)
    _ = try (root(of: line.number("feature")), line.string("site"))
    if line.has("name") { _ = try line.string("name") }
    let id = try line.number("id")
    guard effects.updateValue(true, forKey: id) == nil else {
      throw RecordingError("effect \(id) is declared twice")
    }
  }

  private mutating func endEffect(_ line: Fields) throws(RecordingError) {
    try advance(to: line)
    _ = try line.string("outcome")
    let id = try line.number("effect")
    guard effects.updateValue(false, forKey: id) == true else {
      throw RecordingError("effect \(id) isn't running")
    }
  }

  private mutating func advance(to line: Fields) throws(RecordingError) {
    let now = try line.number("time")
    guard now >= time else { throw RecordingError("'time' goes backwards") }
    time = now
  }

  private func root(of id: Int) throws(RecordingError) -> Int {
    guard let feature = features[id] else {
      throw RecordingError("feature \(id) hasn't been declared")
    }
    return feature.root
  }

  private func checkFeatures(_ ids: [JSONValue], under root: Int) throws(RecordingError) {
    for id in ids where id.int.flatMap({ features[$0] })?.root != root {
      throw RecordingError("a feature that it names hasn't been declared in this tree")
    }
  }
}
