/// The saved values that a restored state lacks, with their paths.
///
/// Each is written as `{"path": "rows[3].title", "value": …}`. That takes ten times the memory of a
/// number, so many losses at one sort of place are written together, with the index or key of each:
/// `{"path": "rows[].title", "at": [3, 4], "value": […, …]}`.
struct LostValues {
  /// The most losses at one sort of place that are written one by one.
  private static let separateLimit = 100

  private struct Group {
    /// The paths of the first few.
    var paths: [[PathStep]] = []
    var positions: [JSONValue] = []
    var values: [JSONValue] = []
  }

  private var groups: [[PathStep]: Group] = [:]

  mutating func add(_ value: JSONValue, at path: [PathStep]) {
    let steps = path.compactMap { step -> JSONValue? in
      switch step {
      case .index(let index): .integer(Int64(index))
      case .entry(let key): .string(key)
      case .member, .any: nil
      }
    }
    let place = path.generalized
    var group = groups.removeValue(forKey: place) ?? Group()
    if group.paths.count < Self.separateLimit { group.paths.append(path) }
    group.positions.append(steps.count == 1 ? steps[0] : .array(steps))
    group.values.append(value)
    groups[place] = group
  }

  var elements: [JSONValue] {
    groups.sorted { $0.key.lexicographicallyPrecedes($1.key) }.flatMap { place, group in
      guard group.values.count > Self.separateLimit else {
        return zip(group.paths, group.values).map { path, value -> JSONValue in
          ["path": .string(path.spelling), "value": value]
        }
      }
      let together: JSONValue = [
        "path": .string(place.spelling), "at": .array(group.positions),
        "value": .array(group.values),
      ]
      return [together]
    }
  }
}
