import Foundation
import RunnelPersistence
import Testing

/// Whatever comes back equal from `JSONEncoder` and `JSONDecoder` comes back equal from a snapshot.
struct FoundationAgreementTests {
  /// Checks the value as a root, as a row, and as a property.
  private func expectAgreement<Value: Codable & Equatable>(
    _ value: Value, over initial: Value? = nil, _ note: String = "",
    sourceLocation: SourceLocation = #_sourceLocation
  ) {
    func check<Whole: Codable & Equatable>(_ whole: Whole, over initial: Whole) {
      #expect(throws: Never.self, "\(Whole.self) \(note)", sourceLocation: sourceLocation) {
        let decoded = try JSONDecoder().decode(Whole.self, from: JSONEncoder().encode(whole))
        #expect(decoded == whole, "Foundation changes it. \(note)", sourceLocation: sourceLocation)
        let coder = SnapshotCoder<Whole>()
        let restored = try coder.restore(coder.snapshot(of: whole), initial: initial)
        #expect(restored.value == whole, "\(note)", sourceLocation: sourceLocation)
        #expect(restored.problems.isEmpty, "\(Whole.self) \(note)", sourceLocation: sourceLocation)
      }
    }
    check(value, over: initial ?? value)
    check([value, value], over: [])
    check(Box(content: value), over: Box(content: initial ?? value))
  }

  @Test func generatedTypes() {
    func check<Value: Generated>(_: Value.Type, _ dice: inout Dice, _ note: String) {
      expectAgreement(Value.random(&dice), over: Value.random(&dice), note)
    }
    for seed: UInt64 in 1000..<1200 {
      var dice = Dice(seed: seed)
      let type = Schema.random(depth: 3, &dice).type
      check(type, &dice, "seed \(seed)")
    }
  }

  @Test func containersThatAreAskedForTwice() {
    expectAgreement(Handwritten.KeyedTwice(a: 1, b: 2))
    expectAgreement(Handwritten.UnkeyedTwice(a: 1, b: 2))
    expectAgreement(Handwritten.NestedTwice(a: 1, b: 2))
  }

  @Test func nestedContainersThatAreFilledOutOfOrder() {
    expectAgreement(Handwritten.Interleaved(a: 1, b: 2))
  }

  @Test func superEncoders() {
    expectAgreement(Handwritten.Supers(a: 1, b: 2))
  }

  @Test func classHierarchies() {
    expectAgreement(Handwritten.NestingChild(a: 1, b: 2))
    expectAgreement(Handwritten.SharingChild(a: 1, b: 2))
  }

  @Test func aSingleValueThatIsFollowedByKeys() {
    expectAgreement(Handwritten.Extended(a: 1, b: 2))
  }

  @Test func aDictionaryThatSharesItsObjectWithAProperty() {
    expectAgreement(Handwritten.Flattened(a: 1, rest: ["x": 2, "%nil": 3]))
  }

  @Test func aConformanceThatLooksAtWhichKeysThereAre() {
    for keys in [[], ["a"], ["b"], ["a", "b"]] {
      expectAgreement(Handwritten.Nulls(keys: keys), over: Handwritten.Nulls(keys: ["a", "b"]))
    }
    expectAgreement(Handwritten.KeyCounter(count: 1))
  }

  @Test func typesThatEncodeNothing() {
    expectAgreement(Handwritten.Empty())
    // Foundation refuses this one as a root.
    expectAgreement(Box(content: Handwritten.Silent()))
  }

  @Test func aNilStaysNilWhateverItsDefault() {
    expectAgreement(Handwritten.Hinted(hint: nil), over: Handwritten.Hinted(hint: "Tap here"))
    expectAgreement([1, nil, 3])
    expectAgreement(["a": nil, "b": 2], over: ["a": 1])
  }

  @Test(arguments: ["", "%", "%%", "%nil", "%%nil", "%data", "%number", "%version", "super", "0"])
  func keysThatLookSpecial(key: String) {
    expectAgreement([key: "AAEC"])
    expectAgreement([key: ["a"], "a": []])
    expectAgreement([key: 2])
    expectAgreement([key: Data([1])])
  }

  @Test func propertiesThatAreNamedLikeTags() {
    expectAgreement(Handwritten.Tagged(data: "AAEC", names: ["data"], blank: nil))
    expectAgreement(Handwritten.Tagged(data: nil, names: nil, blank: 1))
  }

  @Test func dictionariesWithEveryKindOfKey() {
    expectAgreement([Handwritten.Key.north: 1, .south: 2], over: [.south: 3])
    expectAgreement([Handwritten.Key.south: 2], over: [.north: 3])
    expectAgreement([-1: "a", Int.max: "b"])
    expectAgreement([UUID(): 1, UUID(): 2])
    expectAgreement([[1, 2]: true, []: false])
  }

  @Test(arguments: ["NaN", "Infinity", "-Infinity", "1", "null", "AAEC", "\0\u{1F}\u{2028}/\\😀"])
  func textStaysText(text: String) {
    expectAgreement(text)
    expectAgreement(Handwritten.Untagged<Double, String>.second(text))
    expectAgreement(Handwritten.Untagged<[Int], String>.second(text))
  }

  @Test func anUntaggedEnumKeepsItsCase() {
    typealias Untagged = Handwritten.Untagged
    expectAgreement(Untagged<Int, Double>.second(1.5))
    expectAgreement(Untagged<Bool, Int>.second(1))
    expectAgreement(Untagged<[UInt8], Data>.second(Data([1, 2])))
    expectAgreement(Untagged<Data, [UInt8]>.second([1, 2]))
    expectAgreement(Untagged<[String: String], Data>.second(Data([1, 2])))
    expectAgreement(Untagged<Handwritten.Hinted, Data>.second(Data([1, 2])))
    expectAgreement(
      Untagged<Box<Int>, Handwritten.Empty>.second(.init()), over: .first(Box(content: 1)))
  }

  @Test func numbersAtTheirLimits() {
    expectAgreement([Int64.min, .max])
    expectAgreement(UInt64.max)
    expectAgreement([Double.greatestFiniteMagnitude, .leastNonzeroMagnitude, -0.0, 0.1, 1e19])
    expectAgreement([Float.greatestFiniteMagnitude, .leastNonzeroMagnitude, 0.1, 16_777_216])
  }

  @available(macOS 15, iOS 18, *)
  @Test func integersOf128Bits() {
    expectAgreement([Int128.min, -1, .max])
    expectAgreement(UInt128.max)
  }

  @Test func theStandardLibrarysTypes() {
    expectAgreement(1..<5)
    expectAgreement(SIMD2(1.5, 2))
    expectAgreement(Duration.milliseconds(-1500))
    expectAgreement([1, 2, 3].difference(from: [3, 4]))
    expectAgreement(Set(0..<50))
  }

  @Test func foundationsTypes() throws {
    let zone = try #require(TimeZone(identifier: "Asia/Tokyo"))
    var calendar = Calendar(identifier: .japanese)
    calendar.timeZone = zone
    expectAgreement(zone)
    expectAgreement(calendar, over: Calendar(identifier: .gregorian))
    expectAgreement(Locale(identifier: "cy_GB"))
    expectAgreement(try #require(Decimal(string: "-12345678901234567890.123456789")))
    expectAgreement([Decimal.zero, 100, 0.5])
    expectAgreement(try #require(URL(string: "https://example.com/a%20b?c=d#e")))
    expectAgreement(URL(fileURLWithPath: "/a b/c"))
    expectAgreement([Data(), Data([0]), Data([0, 255]), Data(0...255)])
    expectAgreement([Date.distantPast, Date(timeIntervalSinceReferenceDate: 0.1)])
    expectAgreement(DateInterval(start: .distantPast, duration: 60))
    expectAgreement(DateComponents(month: 2), over: DateComponents(year: 2000))
    expectAgreement(Measurement(value: 1.5, unit: UnitLength.kilometers))
    expectAgreement(IndexSet([1, 2, 9]))
    expectAgreement(IndexPath(indexes: [1, 2]))
    expectAgreement(try #require(URLComponents(string: "https://example.com/a?b=c")))
  }
}

private nonisolated struct Box<Content: Codable & Equatable>: Codable, Equatable {
  var content: Content
}
