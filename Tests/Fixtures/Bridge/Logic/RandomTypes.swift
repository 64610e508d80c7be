// swift-format-ignore-file
// Written by scripts/generate_bridge_types.py with seed 1. Don't edit it.

import Foundation
import Runnel
import RunnelResources

public struct Random0<T> {
  public var p0: T
  public var p1: PartialRangeUpTo<String>
  public var p2: Result<Result<IndexSet, LibraryError>, LibraryError>
  public var p3: Int8
  public var echo: T { p0 }
  public init(p0: T, p1: PartialRangeUpTo<String>, p2: Result<Result<IndexSet, LibraryError>, LibraryError>, p3: Int8) {
    self.p0 = p0
    self.p1 = p1
    self.p2 = p2
    self.p3 = p3
  }
}

public enum Random1<T> {
  case c0
  case c1(T, NamedFont)
  case c2(Duration?, Random0<LocalizedText>)
  public var isEmpty: Bool { if case .c0 = self { true } else { false } }
}

public struct Random2 {
  public var p0: Locale
  public var p1: Decimal
  public var p2: PartialRangeFrom<Int8>
  public var p3: Set<UInt8>
  public var echo: Locale { p0 }
  public init(p0: Locale, p1: Decimal, p2: PartialRangeFrom<Int8>, p3: Set<UInt8>) {
    self.p0 = p0
    self.p1 = p1
    self.p2 = p2
    self.p3 = p3
  }
}

public enum Random3 {
  case c0
  case c1(UInt64, Random2)
  public var isEmpty: Bool { if case .c0 = self { true } else { false } }
}

public struct Random4 {
  public var p0: String
  public var p1: [Data]
  public var p2: Int64
  public var p3: [UInt16: Random3]
  public var echo: String { p0 }
  public init(p0: String, p1: [Data], p2: Int64, p3: [UInt16: Random3]) {
    self.p0 = p0
    self.p1 = p1
    self.p2 = p2
    self.p3 = p3
  }
}

public enum Random5<T> {
  case c0
  case c1([T], Set<UInt8>)
  case c2(Set<Int32>, Int)
  case c3(UInt32)
}

public struct Random6 {
  public var p0: ClosedRange<Int>
  public var p1: Set<Character>
  public var echo: ClosedRange<Int> { p0 }
  public init(p0: ClosedRange<Int>, p1: Set<Character>) {
    self.p0 = p0
    self.p1 = p1
  }
}

public enum Random7 {
  case c0
  case c1(PartialRangeThrough<Date>, NamedImage)
  public var isEmpty: Bool { if case .c0 = self { true } else { false } }
}

public struct Random8 {
  public var p0: URL
  public var p1: UUID
  public var p2: RouteID
  public var echo: URL { p0 }
  public init(p0: URL, p1: UUID, p2: RouteID) {
    self.p0 = p0
    self.p1 = p1
    self.p2 = p2
  }
}

public enum Random9 {
  case c0
  case c1(Bool, Random8)
  case c2(NamedColor, [UInt16: Int16])
  public var isEmpty: Bool { if case .c0 = self { true } else { false } }
}

public struct RandomRoot {
  public var p0: Random2
  public var p1: Random3
  public var p2: Random4
  public var p3: Random6
  public var p4: Random7
  public var p5: Random8
  public var p6: Random9
  public var p7: UInt16
  public var p8: Int32
  public var p9: CGFloat
  public var p10: UInt8
  public var p11: Range<Int>
  public var p12: TimeZone
  public var p13: Float
  public var p14: Double
  public var p15: Date
  public var p16: Character
  public var p17: AttributedString
  public var p18: UInt
  public var p19: Random0<Random2>
  public var p20: Random1<Random6>
  public var p21: Random5<Random9>
  public var echo: Random2 { p0 }
  public init(p0: Random2, p1: Random3, p2: Random4, p3: Random6, p4: Random7, p5: Random8, p6: Random9, p7: UInt16, p8: Int32, p9: CGFloat, p10: UInt8, p11: Range<Int>, p12: TimeZone, p13: Float, p14: Double, p15: Date, p16: Character, p17: AttributedString, p18: UInt, p19: Random0<Random2>, p20: Random1<Random6>, p21: Random5<Random9>) {
    self.p0 = p0
    self.p1 = p1
    self.p2 = p2
    self.p3 = p3
    self.p4 = p4
    self.p5 = p5
    self.p6 = p6
    self.p7 = p7
    self.p8 = p8
    self.p9 = p9
    self.p10 = p10
    self.p11 = p11
    self.p12 = p12
    self.p13 = p13
    self.p14 = p14
    self.p15 = p15
    self.p16 = p16
    self.p17 = p17
    self.p18 = p18
    self.p19 = p19
    self.p20 = p20
    self.p21 = p21
  }
}

public struct RandomEcho: Feature {
  public var value: RandomRoot?
  private var count = 0
  public init() {}
  // A feature must be `Equatable`, and partial ranges aren't.
  public static func == (left: Self, right: Self) -> Bool { left.count == right.count }
  public typealias Action = RandomRoot
  public typealias Output = RandomRoot
  public mutating func update(_ action: RandomRoot, _ context: Context) {
    value = action
    count += 1
    context.emit(action)
  }
}
