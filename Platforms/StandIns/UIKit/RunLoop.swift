// UIKit re-exports these from Core Foundation.

public typealias CFIndex = Int
public typealias CFOptionFlags = UInt

public class CFAllocator {}
public class CFRunLoop {}
public class CFRunLoopObserver {}

public struct CFRunLoopMode: Hashable, Sendable {
  public static var commonModes: CFRunLoopMode! { fatalError() }
}

public struct CFRunLoopActivity: OptionSet, Sendable {
  public let rawValue: CFOptionFlags
  public init(rawValue: CFOptionFlags) { fatalError() }
  public static var beforeWaiting: CFRunLoopActivity { fatalError() }
  public static var exit: CFRunLoopActivity { fatalError() }
}

public func CFRunLoopGetMain() -> CFRunLoop! { fatalError() }
public func CFRunLoopAddObserver(
  _ rl: CFRunLoop!, _ observer: CFRunLoopObserver!, _ mode: CFRunLoopMode!
) { fatalError() }
public func CFRunLoopObserverCreateWithHandler(
  _ allocator: CFAllocator!, _ activities: CFOptionFlags, _ repeats: Bool, _ order: CFIndex,
  _ block: ((CFRunLoopObserver?, CFRunLoopActivity) -> Void)!
) -> CFRunLoopObserver! { fatalError() }
