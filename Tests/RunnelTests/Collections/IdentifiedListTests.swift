import Foundation
import Runnel
import Testing

struct IdentifiedListTests {
  private struct Row: Identifiable, Hashable, Codable, Comparable {
    var id: Int
    var value = 0

    static func < (left: Self, right: Self) -> Bool { left.value < right.value }
  }

  private struct Clashing: Identifiable, Equatable {
    struct ID: Hashable {
      let number: Int
      func hash(into hasher: inout Hasher) { hasher.combine(number % 2) }
    }
    let id: ID
    var value = 0
  }

  /// Whether every way of reading the list agrees with the array.
  private func agrees<Element: Equatable>(_ list: IdentifiedList<Element>, _ array: [Element])
    -> Bool
  {
    list.count == array.count && Array(list) == array && list.ids == array.map(\.id)
      && array.indices.allSatisfy {
        list[$0] == array[$0] && list[id: array[$0].id] == array[$0]
          && list.index(id: array[$0].id) == $0
      }
  }

  @Test(arguments: 0...5)
  func everyEditOfASmallListAgreesWithAnArray(count: Int) throws {
    let start = (0..<count).map { Row(id: $0, value: $0 * 2 % 3) }
    let original = IdentifiedList(start)
    let elements = (0..<count + 2).map { Row(id: $0, value: 9) }
    for edit in ListEdit.all(count: count, using: elements) + [.sort(<), .sort(>)] {
      var (list, array) = (original, start)
      edit.apply(to: &list)
      edit.apply(to: &array)
      try #require(agrees(list, array), "\(edit)")
      try #require(
        elements.allSatisfy { row in list[id: row.id] == array.first { $0.id == row.id } })
      try #require((list == original) == (array == start), "\(edit)")
    }
    #expect(agrees(original, start))
  }

  @Test(arguments: [1, 2] as [UInt64])
  func randomEditsOfADeepListAgreeWithAnArrayAndLeaveCopiesAlone(seed: UInt64) throws {
    var random = RepeatableRandom(state: seed)
    var array = (0..<1500).map { Row(id: $0) }
    var list = IdentifiedList(array)
    var copies = [(list, array)]
    for round in 1...300 {
      let edit = ListEdit.random(count: array.count, using: &random) {
        Row(id: $0.number(below: 4000), value: round)
      }
      edit.apply(to: &list)
      edit.apply(to: &array)
      try #require(list.count == array.count, "\(edit)")
      if round.isMultiple(of: 60) { copies.append((list, array)) }
    }
    #expect(array.count > 32 * 32)
    while !array.isEmpty {
      let position = random.number(below: array.count)
      try #require(list.remove(at: position) == array.remove(at: position))
      if array.count.isMultiple(of: 300) { copies.append((list, array)) }
    }
    for (list, array) in copies { #expect(agrees(list, array)) }
  }

  @Test(arguments: ["front", "before the last insertion", "after the last insertion", "middle"])
  func thousandsOfInsertionsAtOneSpotKeepTheirOrder(spot: String) {
    var array = (0..<40).map { Row(id: -1 - $0) }
    var list = IdentifiedList(array)
    let copy = (list: list, array: array)
    for id in 0..<2000 {
      let position =
        switch spot {
        case "front": 0
        case "before the last insertion": 20
        case "after the last insertion": 20 + id
        default: array.count / 2
        }
      list.insert(Row(id: id), at: position)
      array.insert(Row(id: id), at: position)
    }
    #expect(agrees(list, array))
    #expect(agrees(copy.list, copy.array))
  }

  @Test func idsWhoseHashesCollideAreToldApart() {
    var random = RepeatableRandom(state: 3)
    var array = (0..<150).map { Clashing(id: .init(number: $0)) }
    var list = IdentifiedList(array)
    for round in 1...60 {
      let edit = ListEdit.random(count: array.count, using: &random) {
        Clashing(id: .init(number: $0.number(below: 300)), value: round)
      }
      edit.apply(to: &list)
      edit.apply(to: &array)
    }
    #expect(array.count > 2 * 32 && agrees(list, array))
    #expect(list[id: .init(number: 300)] == nil)
  }

  @Test func aRepeatedIdReplacesTheEarlierElementInPlace() {
    var list: IdentifiedList = [Row(id: 1), Row(id: 2), Row(id: 1, value: 1)]
    list.append(contentsOf: [Row(id: 3), Row(id: 2, value: 2)])
    #expect(Array(list) == [Row(id: 1, value: 1), Row(id: 2, value: 2), Row(id: 3)])
    #expect(list.remove(id: 2) == Row(id: 2, value: 2))
    #expect(list.remove(id: 2) == nil)
  }

  @Test func equalityAndHashingDependOnlyOnTheElementsAndTheirOrder() {
    let rows = (0..<1100).map { Row(id: $0, value: $0) }
    let appended = IdentifiedList(rows)
    var prepended = IdentifiedList<Row>()
    for row in rows.reversed() { prepended.insert(row, at: 0) }
    #expect(appended == prepended && appended.hashValue == prepended.hashValue)
    for position in [0, 31, 32, 1023, 1024, 1099] {
      var copy = appended
      copy[position].value = -1
      #expect(copy != appended && copy != prepended)
      copy[position].value = position
      #expect(copy == appended)
      copy.move(fromOffsets: [position], toOffset: 500 > position ? 500 + 1 : 500)
      #expect(copy != appended && copy.hashValue != appended.hashValue)
      copy.sort()
      #expect(copy == appended)
    }
  }

  @Test func comparingWithAnOldCopyLooksOnlyAtWhatChanged() {
    final class Tally { var comparisons = 0 }
    struct Counted: Identifiable, Equatable {
      let id: Int
      let tally: Tally

      static func == (left: Self, right: Self) -> Bool {
        left.tally.comparisons += 1
        return left.id == right.id
      }
    }
    let tally = Tally()
    let old = IdentifiedList((0..<2000).map { Counted(id: $0, tally: tally) })
    var new = old
    new[1500] = Counted(id: 1500, tally: tally)
    #expect(new == old)
    #expect(tally.comparisons <= 32)
  }

  @Test func itIsCodedAndPrintedAsAPlainArray() throws {
    let rows = [Row(id: 2), Row(id: 1, value: 5)]
    let encoded = try JSONEncoder().encode(IdentifiedList(rows))
    #expect(try JSONDecoder().decode([Row].self, from: encoded) == rows)
    let repeated = try JSONEncoder().encode([Row(id: 2, value: 7)] + rows)
    #expect(Array(try JSONDecoder().decode(IdentifiedList<Row>.self, from: repeated)) == rows)
    #expect("\(IdentifiedList(rows))" == "\(rows)")
  }

  @Test func copiesCanBeEditedOnSeveralThreadsAtOnce() async {
    let shared = IdentifiedList((0..<200).map { Row(id: $0) })
    await withTaskGroup { group in
      for value in 1...4 {
        group.addTask {
          var list = shared
          for id in 0..<200 { list[id: id]?.value += value }
          #expect(list.allSatisfy { $0.value == value })
        }
      }
    }
    #expect(shared.allSatisfy { $0.value == 0 })
  }
}
