@available(iOS 14, macOS 11, *)
@MainActor @preconcurrency
public protocol App {
  associatedtype Body: Scene
  @SceneBuilder @MainActor @preconcurrency var body: Body { get }
  @MainActor @preconcurrency init()
}

@available(iOS 14, macOS 11, *)
@MainActor @preconcurrency
public protocol Scene {}

@available(iOS 14, macOS 11, *)
@resultBuilder
public struct SceneBuilder {
  public static func buildBlock<Content: Scene>(_ content: Content) -> Content { fatalError() }
}

@available(iOS 14, macOS 11, *)
public struct WindowGroup<Content: View>: Scene {
  nonisolated public init(@ViewBuilder makeContent: @escaping () -> Content) {}
}

@available(iOS 14, macOS 11, *)
extension App {
  @MainActor @preconcurrency public static func main() {}
}
