import Runnel
import RunnelBridge

/// A class, which can't cross by itself.
public class Colour: Equatable {
  let name: String

  init(_ name: String) {
    self.name = name
  }

  public static func == (left: Colour, right: Colour) -> Bool { left.name == right.name }
}

// snippet: kotlin-mapping
public enum ColourName: KotlinMapping {
  struct Unknown: Error {}

  public static func toKotlin(_ colour: Colour) -> String { colour.name }

  public static func fromKotlin(_ name: String) throws -> Colour {
    guard ["red", "blue"].contains(name) else { throw Unknown() }
    return Colour(name)
  }
}
// end snippet

/// This and the next map two forms of a generic type that isn't the module's own.
public enum NumberSlice: KotlinMapping {
  public static func toKotlin(_ slice: ArraySlice<Int>) -> [Int] { Array(slice) }
  public static func fromKotlin(_ numbers: [Int]) -> ArraySlice<Int> { numbers[...] }
}

/// Its result needs another mapping.
public enum ColourSlice: KotlinMapping {
  public static func toKotlin(_ slice: ArraySlice<Colour>) -> [Colour] { Array(slice) }
  public static func fromKotlin(_ colours: [Colour]) -> ArraySlice<Colour> { colours[...] }
}

public struct Easel: Feature {
  public var colour: Colour?
  public var numbers: ArraySlice<Int> = []
  public var colours: ArraySlice<Colour> = []

  public init() {}

  public enum Action {
    case paint(Colour)
    case dropFirst(ArraySlice<Int>, ArraySlice<Colour>)
  }

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .paint(let new): colour = new
    case .dropFirst(let newNumbers, let newColours):
      (numbers, colours) = (newNumbers.dropFirst(), newColours.dropFirst())
    }
  }
}
