@available(iOS 14, macOS 11, *)
@MainActor @preconcurrency
public protocol ToolbarContent {}

@available(iOS 14, macOS 11, *)
public struct ToolbarItemPlacement {
  public static var automatic: ToolbarItemPlacement { fatalError() }
  public static var cancellationAction: ToolbarItemPlacement { fatalError() }
  public static var confirmationAction: ToolbarItemPlacement { fatalError() }
}

@available(iOS 14, macOS 11, *)
public struct ToolbarItem<ID, Content: View>: ToolbarContent {}

@available(iOS 14, macOS 11, *)
extension ToolbarItem where ID == () {
  nonisolated public init(
    placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content
  ) {}
}

@available(iOS 14, macOS 11, *)
@resultBuilder
public struct ToolbarContentBuilder {
  public static func buildBlock<Content: ToolbarContent>(_ content: Content) -> some ToolbarContent
  { content }
  public static func buildBlock<C0: ToolbarContent, C1: ToolbarContent>(_ c0: C0, _ c1: C1)
    -> some ToolbarContent
  { c0 }
}

extension View {
  @available(iOS 14, macOS 11, *)
  nonisolated public func toolbar<Content: ToolbarContent>(
    @ToolbarContentBuilder content: () -> Content
  ) -> some View { self }
}
