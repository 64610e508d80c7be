import Runnel
import Testing

@MainActor
struct SwappingTests {
  private struct Tag: Identifiable, Equatable {
    var id: String
    var colour = 0
  }

  private let tags: IdentifiedList = [
    Tag(id: "work", colour: 1), Tag(id: "job", colour: 2), Tag(id: "home", colour: 3),
  ]

  @Test func renamingAMergedRowBackAddsNoRow() {
    var tags = tags
    tags[id: "work"]?.id = "job"
    #expect(tags.ids == ["job", "home"])
    tags[id: "job"]?.id = "work"
    #expect(tags.ids == ["work", "home"])
  }

  @Test func changingAnIDInPlaceMergesRowsThatAreOtherwiseEqual() {
    var lists: [IdentifiedList<Tag>] = Array(repeating: [Tag(id: "a"), Tag(id: "b")], count: 2)
    lists[0][id: "a"]?.id = "b"
    lists[1][0].id = "b"
    #expect(lists.map(\.ids) == [["b"], ["b"]])
  }

  @Test func equalListsBehaveAlikeAfterAnyTwoAssignments() {
    let values = Array(tags) + tags.map { Tag(id: $0.id, colour: 9) }
    let edits = values.flatMap { value -> [(inout IdentifiedList<Tag>) -> Void] in
      [{ $0[0] = value }, { $0[1] = value }, { $0[0].id = value.id }]
        + tags.ids.map { id in { $0[id: id] = value } }
    }
    for first in edits {
      for second in edits {
        var used = tags
        first(&used)
        var fresh = IdentifiedList(Array(used))
        second(&used)
        second(&fresh)
        #expect(used == fresh)
      }
    }
  }

  @Test func aTupleMakesEveryOrderOfThreeRows() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
      let rows = order.map { tags[$0] }
      var (byPosition, byID) = (tags, tags)
      (byPosition[0], byPosition[1], byPosition[2]) = (rows[0], rows[1], rows[2])
      (byID[id: "work"], byID[id: "job"], byID[id: "home"]) = (rows[0], rows[1], rows[2])
      #expect(Array(byPosition) == rows)
      #expect(byID.count == 3 && tags.allSatisfy(byID.contains))
    }
  }

  @Test func rowsThatHaveNoEqualityOrHoldANaNAreSwapped() {
    struct Padded: Identifiable {
      var flag = false
      var id: Int
      var weight = Double.nan
      var notes: [String]
      var action: () -> Void = {}
    }
    var list: IdentifiedList = [Padded(id: 1, notes: ["a"]), Padded(id: 2, notes: ["b"])]
    (list[0], list[1]) = (list[1], list[0])
    #expect(list.ids == [2, 1])

    // An array that is made anew has another address, so these can be compared only by their parts.
    var copy = list[1]
    copy.notes = copy.notes.map { $0 }
    list[0] = copy
    #expect(list.ids == [1, 2])
    copy.notes = ["edited"]
    list[1] = copy
    #expect(list.map(\.notes) == [["edited"]])
  }

  @Test func aSwapKeepsEditsThatEqualityIgnores() {
    struct Row: Identifiable, Equatable {
      let id: Int
      var note = Ignored("")
    }
    var list: IdentifiedList = [Row(id: 1), Row(id: 2)]
    (list[0], list[1]) = (Row(id: 2, note: Ignored("b")), Row(id: 1, note: Ignored("a")))
    #expect(list.map(\.note.value) == ["b", "a"])
  }
}
