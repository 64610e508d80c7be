import Foundation
import Runnel

/// The library types that have no counterpart of the same shape in Kotlin.
public struct Ordinary {
  public var decimal: Decimal = 0
  public var width: CGFloat = 0
  public var indices: IndexSet = IndexSet()
  public var halfOpen: Range<Int> = 0..<0
  public var closed: ClosedRange<Double> = 0...1
  public var from: PartialRangeFrom<Double> = 0...
  public var upTo: PartialRangeUpTo<String> = ..<"a"
  public var through: PartialRangeThrough<Character> = ..."a"
  public var locale: Locale = Locale(identifier: "en_US")
  public var zone: TimeZone = .gmt
  public var character: Character = "a"
  public var attributed = AttributedString()
  public var typed: Result<Int?, LibraryError> = .success(nil)
  public var untyped: Result<[UInt8], any Error> = .success([])
  public var done: Result<Void, Error> = .success(())
  public var error: Error?
  public var errors: [String: [any Error]] = [:]

  public init() {}
}

private enum Emphasis: AttributedStringKey {
  typealias Value = Int
  nonisolated static let name = "emphasis"
}

private struct Unlisted: Error, Equatable {
  var code: Int
}

/// Keeps what it is sent, and says how that compares with values that Swift made.
public struct Keeper: Feature {
  public var value = Ordinary()
  private var steps = 0

  public init() {}

  /// Errors and partial ranges can't be compared.
  public static func == (left: Self, right: Self) -> Bool { left.steps == right.steps }

  public enum Action {
    case set(Ordinary)
    /// Takes the sample that has this number.
    case sample(Int)
    /// Emits the names of the properties that differ from that sample's.
    case compare(Int)
    case fail(any Error)
  }

  public typealias Output = [String]

  public mutating func update(_ action: Action, _ context: Context) {
    steps += 1
    switch action {
    case .set(let new): value = new
    case .sample(let number): value = Self.sample(number)
    case .fail(let error): value.error = error
    case .compare(let number):
      let sample = Self.sample(number)
      let matches = [
        "decimal": value.decimal == sample.decimal, "indices": value.indices == sample.indices,
        "locale": value.locale == sample.locale,
        "zone": value.zone == sample.zone
          && value.zone.secondsFromGMT() == sample.zone.secondsFromGMT(),
        "attributed": value.attributed == sample.attributed,
        "error": value.error as? Unlisted == sample.error as? Unlisted,
      ]
      context.emit(matches.filter { !$0.value }.keys.sorted())
    }
  }

  private static func sample(_ number: Int) -> Ordinary {
    var value = Ordinary()
    value.decimal = [.nan, .greatestFiniteMagnitude, .leastNonzeroMagnitude, -1 / 3][number]
    value.indices = [[], [0, 2, 3], IndexSet(integersIn: 5..<1 << 50), [7]][number]
    let euros = Locale(identifier: "de_CH@currency=EUR")
    value.locale = [.current, .autoupdatingCurrent, euros, Locale(identifier: "")][number]
    let zones = [TimeZone(secondsFromGMT: -19815), TimeZone(identifier: "Europe/Paris")]
    value.zone = ([.current, .autoupdatingCurrent] + zones.compactMap { $0 })[number]
    var word = AttributedString("e\u{301}👍🏽")
    word[Emphasis.self] = number
    word.link = URL(string: "https://example.com")
    value.attributed = AttributedString("See ") + word
    value.error = Unlisted(code: number)
    return value
  }
}

public enum Loadable: Equatable {
  case idle
  case loaded(Int)
  case locked(Vault)

  public var value: Int? { if case .loaded(let value) = self { value } else { nil } }
}

public struct Shelf<Item: Equatable>: Equatable {
  public var items: [Item]
  public var first: Item? { items.first }
  public var hasRepeats: Bool { items.dropFirst().contains { $0 == first } }
  public var caption: String { items.map { "\($0)" }.joined(separator: "+") }

  public init(items: [Item]) {
    self.items = items
  }
}

/// Kotlin sees its state only through a computed property, so Swift can't rebuild it.
public struct Vault: Feature {
  public var name = ""
  private var coins = 0
  public var balance: Int { coins }
  public var loadable: Loadable { coins == 0 ? .idle : .loaded(coins) }
  public var shelf: Shelf<Int> { Shelf(items: [coins]) }

  public init() {}

  public enum Action { case deposit }

  public mutating func update(_ action: Action, _ context: Context) {
    coins += 1
  }

  // Some of the compiler's modes can't list the symbols of a body with both `/` and `for … where`.
  private func canShare(among people: [Int]) -> Bool {
    for count in people where count > coins / 2 { return false }
    return true
  }
}
