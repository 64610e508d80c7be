public enum Edge: Int8, Sendable {
  case top, leading, bottom, trailing

  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { fatalError() }
    public static var all: Set { fatalError() }
  }
}

@available(iOS 15, macOS 12, *)
public enum HorizontalEdge: Int8, Sendable {
  case leading, trailing
}

public struct Alignment: Equatable, Sendable {
  public static let center = Alignment()
  public static let bottom = Alignment()
}

public enum Axis: Int8, Sendable {
  case horizontal, vertical

  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { fatalError() }
    public static var vertical: Set { fatalError() }
  }
}

@MainActor @preconcurrency
public struct ScrollView<Content: View>: View {
  nonisolated public init(_ axes: Axis.Set = .vertical, @ViewBuilder content: () -> Content) {}
  public var body: some View { EmptyView() }
}

public protocol ShapeStyle: Sendable {}

@available(iOS 15, macOS 12, *)
public struct Material: ShapeStyle {}

@available(iOS 15, macOS 12, *)
extension ShapeStyle where Self == Material {
  public static var regularMaterial: Material { fatalError() }
}

extension View {
  nonisolated public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    self
  }

  @available(iOS 15, macOS 12, *)
  nonisolated public func background<S: ShapeStyle>(
    _ style: S, ignoresSafeAreaEdges edges: Edge.Set = .all
  ) -> some View { self }

  @available(iOS 15, macOS 12, *)
  nonisolated public func overlay<V: View>(
    alignment: Alignment = .center, @ViewBuilder content: () -> V
  ) -> some View { self }
}
