public struct Color: Hashable, ShapeStyle {
  public init(_ name: String, bundle: Bundle? = nil) {}
}

public struct Image: Equatable, Sendable {
  public init(_ name: String, bundle: Bundle? = nil) {}
}

extension Image: View {
  public var body: Never { fatalError() }
}

public struct Font: Hashable, Sendable {
  public enum TextStyle: Hashable, Sendable {
    case body
  }

  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle) -> Font
  {
    fatalError()
  }
}

extension View {
  nonisolated public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View { self }
}
