import Foundation
import Runnel
import RunnelTesting
import Testing

@MainActor
@Suite(.catchesFailures)
struct DiffTests {
  private struct Holder<Value: Equatable>: Feature {
    var value: Value

    static var children: Children<Self> { Child(plainData: \.value) }

    mutating func update(_ newValue: Value, _ context: Context) { value = newValue }
  }

  private enum Shape: Equatable {
    case dot
    case circle(radius: Int)
    case line(Int, Int)
  }

  private struct Version: Equatable, CustomReflectable {
    let number: Int
    var customMirror: Mirror { Mirror(self, children: [:], displayStyle: .struct) }
  }

  /// The lines that a test store prints when it expects `old` and gets `new`.
  private func diff<Value: Equatable>(_ old: Value, _ new: Value) async -> [String] {
    let found = await failures { await TestStore(Holder(value: old)).send(new) }
    return found.flatMap {
      $0.text.split(separator: "\n").dropFirst().map { String($0.dropFirst(2)) }
    }
  }

  @Test func enumsAreComparedInsideACaseAndShownWholeAcrossCases() async {
    #expect(
      await diff(Shape.circle(radius: 1), .circle(radius: 2)) == [
        "value.circle.radius: expected 1, got 2"
      ])
    #expect(await diff(Shape.line(1, 2), .line(1, 3)) == ["value.line.1: expected 2, got 3"])
    #expect(
      await diff(Shape.dot, .circle(radius: 2)) == ["value: expected .dot, got .circle(radius: 2)"])
  }

  @Test func optionalsAreSeenThrough() async {
    #expect(await diff(Int?.none, 1) == ["value: expected nil, got 1"])
    #expect(await diff(Int?.some(1), nil) == ["value: expected 1, got nil"])
    #expect(
      await diff(Shape?.some(.line(1, 2)), .line(0, 2)) == ["value.line.0: expected 1, got 0"])
  }

  @Test func anInsertionIntoAnArrayIsOneLine() async {
    #expect(
      await diff(Array(0..<100), [0, -1] + Array(1..<100)) == ["value[1]: expected nothing, got -1"]
    )
  }

  @Test func dictionariesAndSetsAreComparedByKey() async {
    #expect(
      await diff(["a": 1, "b": 2, "c": 3], ["b": 5, "c": 3, "d": 4]) == [
        "value[\"a\"]: expected 1, got nothing", "value[\"b\"]: expected 2, got 5",
        "value[\"d\"]: expected nothing, got 4",
      ])
    #expect(await diff(Set([1, 2]), [2]) == ["value[1]: expected 1, got nothing"])
  }

  @Test func listsAreComparedByIdAndByOrder() async {
    let rows = IdentifiedList((1...3).map { Puppet(id: $0) })
    #expect(
      await diff(rows, [rows[2], rows[1]]) == [
        "value[id: 1]: expected Puppet(id: 1, count: 0, startsAt: nil, countOnStop: nil), got nothing",
        "value.ids[0...]: expected [2, 3], got [3, 2]",
      ])
  }

  @Test func aNaNInAVectorIsNoChange() async {
    #expect(await diff(SIMD2<Float>(.nan, 1), SIMD2(.nan, 1)) == [])
    #expect(await diff([SIMD3<Double>?.some([1, .nan, 2])], [[1, .nan, 2]]) == [])
    #expect(await diff(SIMD2<Float>(.nan, 1), SIMD2(.nan, 2)).count == 1)
    #expect(await diff(SIMD2<Float>(.nan, 1), SIMD2(1, .nan)).count == 1)
  }

  @Test func aNaNInASetOrAKeyIsNoChange() async {
    #expect(await diff(Set([Double.nan, .nan, 1]), [.nan, 1, .nan]) == [])
    #expect(await diff(Set([[Double.nan, 1]]), [[.nan, 1]]) == [])
    #expect(await diff(Set([SIMD2<Float>(.nan, 1)]), [[.nan, 1]]) == [])
    #expect(await diff([Double.nan: "a", 1: "b"], [.nan: "a", 1: "b"]) == [])
  }

  @Test func aNaNHidesNoChangeInASetOrADictionary() async {
    #expect(await diff(Set([Double.nan, 1]), [.nan]) == ["value[1.0]: expected 1.0, got nothing"])
    #expect(
      await diff(Set([Double.nan]), [.nan, .nan]) == ["value[nan]: expected nothing, got nan"])
    #expect(
      await diff([Double.nan: 1], [.nan: 2]) == [
        "value[nan]: expected 1, got nothing", "value[nan]: expected nothing, got 2",
      ])
  }

  @Test func aLongDiffIsCutShort() async {
    let lines = await diff(Array(0..<100), Array(100..<200))
    #expect(lines.count == 13 && lines.last == "… and 88 more")
  }

  @Test func longStringsAreShownWhereTheyDiffer() async {
    let (start, shown) = (String(repeating: "x", count: 500), String(repeating: "x", count: 30))
    #expect(
      await diff(start + "a", start + "b") == ["value: expected …\(shown)a\", got …\(shown)b\""])
  }

  @Test func valuesWithADescriptionAreShownWhole() async {
    #expect(
      await diff(Duration.seconds(1), .milliseconds(5)) == [
        "value: expected .seconds(1), got .milliseconds(5)"
      ])
    #expect(
      await diff(Date(timeIntervalSince1970: 0), Date(timeIntervalSince1970: 60))
        == ["value: expected 1970-01-01 00:00:00 +0000, got 1970-01-01 00:01:00 +0000"])
  }

  @Test func aDifferenceThatOnlyEqualityKnowsOfIsStillReported() async {
    #expect(
      await diff(Version(number: 1), Version(number: 2)).first?.hasSuffix("its == calls different")
        == true)
  }
}
