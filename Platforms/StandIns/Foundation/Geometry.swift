// Foundation re-exports these from Core Foundation.

public struct CGFloat: Hashable, Sendable, ExpressibleByIntegerLiteral {
  public init(integerLiteral value: Int) { fatalError() }
}

public struct CGRect: Equatable, Sendable {
  public init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat) { fatalError() }
  public static var zero: CGRect { fatalError() }
  public var midX: CGFloat { fatalError() }
  public var midY: CGFloat { fatalError() }
}
