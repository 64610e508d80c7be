import Foundation
import Runnel
import RunnelPersistence
import Testing

/// Upgrading costs about what restoring does.
struct RestoringCostTests {
  struct Post: Codable {
    static var decodings = 0
    init() {}
    init(from decoder: any Decoder) { Self.decodings += 1 }
  }

  struct OldFeed: Codable { var posts = Array(repeating: Post(), count: 100) }

  struct Feed: Codable {
    var posts: [Post] = []
    var a = 1, b = 1, c = 1, d = 1, e = 1, f = 1, g = 1, h = 1, i = 1, j = 1
  }

  @Test func tenNewPropertiesDecodeTheRestOnce() throws {
    Post.decodings = 0
    let root = try SnapshotCoder().restore(SnapshotCoder().snapshot(of: OldFeed()), initial: Feed())
    #expect(root.value.posts.count == 100 && root.value.j == 1 && Post.decodings == 100)

    Post.decodings = 0
    #expect(try Upgrade(from: OldFeed(), over: Feed()).value.j == 1 && Post.decodings == 100)

    // A row keeps no memo until it is known to need a repair.
    Post.decodings = 0
    #expect(try Upgrade(from: [OldFeed()], over: [Feed]()).value.count == 1)
    #expect(Post.decodings == 200)
  }

  @Test func aPropertyThatIsDecodedOnceIsStillReported() throws {
    struct List: Codable {
      var numbers: [Int] = []
      var a = 1, b = 2
    }
    let upgrade = try Upgrade(from: ["numbers": [1, 1.5]], over: List())
    #expect(upgrade.kinds == [.incompatible] && upgrade.lost == ["value.numbers[1]": 1.5])
  }

  @Test func theSearchForLossesIsSkippedOnlyForAValueThatNeededNoRepair() throws {
    var calls = 0
    func problems(_ old: some Codable, savesTheSame: Bool) throws -> [SnapshotProblem.Kind] {
      try SnapshotCoder().restore(SnapshotCoder().snapshot(of: old), initial: Named(name: "")) {
        _ in
        calls += 1
        return savesTheSame
      }.problems.map(\.kind)
    }
    #expect(try problems(Gained(added: 1), savesTheSame: true) == [])
    #expect(try problems(Gained(added: 1), savesTheSame: false) == [.droppedProperties])
    #expect(try problems(["added": 1], savesTheSame: true) == [.droppedProperties])
    #expect(calls == 2)
  }

  @Test(arguments: [false, true]) func editingARowDoesNotCopyTheOthers(hasVersion: Bool) {
    let rows = { JSONValue.array((0..<100).map { ["id": .integer($0)] }) }
    var state: JSONValue = [
      "list": ["rows": hasVersion ? ["%version": 2, "%value": rows()] : rows()]
    ]
    func address() -> UnsafeRawPointer? {
      state["list"]["rows"].array?.withUnsafeBytes(\.baseAddress)
    }
    let before = address()
    for index in 0..<100 {
      state["list"]["rows"][index]["order"] = .integer(Int64(index))
      #expect(address() == before)
    }
    #expect(state["list"]["rows"][99] == ["id": 99, "order": 99])
  }
}
