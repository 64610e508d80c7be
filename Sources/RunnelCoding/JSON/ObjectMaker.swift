/// Makes the objects of rows, which have the same keys in the same order, without hashing those keys.
///
/// Copying a dictionary needs no hashing, which is much of the cost of building one.
struct ObjectMaker {
  typealias Member = (key: String, value: JSONValue)

  /// The latest keys, and once they have come twice, an object that has them and where each is in it.
  private var keys: [String] = []
  private var model: (object: [String: JSONValue], indices: [Dictionary<String, JSONValue>.Index])?

  /// How many members the next object is likely to have.
  var keyCount: Int { keys.count }

  /// An object of these members. Of two that have one key, the later wins.
  mutating func object(of members: ArraySlice<Member>) -> [String: JSONValue] {
    let isAlike = members.count == keys.count && zip(members, keys).allSatisfy { $0.key == $1 }
    if isAlike, model == nil {
      let object = Dictionary(keys.map { ($0, JSONValue.null) }) { $1 }
      model = (object, keys.compactMap(object.index(forKey:)))
    }
    guard isAlike, var object = model?.object, let indices = model?.indices else {
      // A large object is a dictionary, whose keys won't come again.
      (keys, model) = (members.count <= 64 ? members.map(\.key) : [], nil)
      var object = [String: JSONValue](minimumCapacity: members.count)
      for member in members { object[member.key] = member.value }
      return object
    }
    for (member, index) in zip(members, indices) { object.values[index] = member.value }
    return object
  }
}
