// The parts of the Objective-C runtime and of Core Foundation that UIKit re-exports.

@MainActor open class UIResponder: NSObject {
  fileprivate var associated: [UnsafeRawPointer: Any] = [:]
}

public enum objc_AssociationPolicy { case OBJC_ASSOCIATION_RETAIN_NONATOMIC }

@MainActor public func objc_getAssociatedObject(_ object: UIResponder, _ key: UnsafeRawPointer)
  -> Any?
{
  object.associated[key]
}

/// Rule (`objc_setAssociatedObject`): a retained value is released with its object.
@MainActor public func objc_setAssociatedObject(
  _ object: UIResponder, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  object.associated[key] = value
}

public struct CFRunLoop {}
public enum CFRunLoopMode { case commonModes }

public struct CFRunLoopActivity: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }
  public static let beforeWaiting = Self(rawValue: 1 << 5)
  public static let exit = Self(rawValue: 1 << 7)
}

public struct CFRunLoopObserver {
  let activities: CFRunLoopActivity
  let block: (CFRunLoopObserver?, CFRunLoopActivity) -> Void
}

public func CFRunLoopGetMain() -> CFRunLoop { CFRunLoop() }

public func CFRunLoopObserverCreateWithHandler(
  _ allocator: AnyObject?, _ activities: UInt, _ repeats: Bool, _ order: Int,
  _ block: @escaping (CFRunLoopObserver?, CFRunLoopActivity) -> Void
) -> CFRunLoopObserver {
  CFRunLoopObserver(activities: CFRunLoopActivity(rawValue: activities), block: block)
}

@MainActor public func CFRunLoopAddObserver(
  _ loop: CFRunLoop, _ observer: CFRunLoopObserver, _ mode: CFRunLoopMode
) {
  if observer.activities.contains(.beforeWaiting) { Device.observers.append(observer) }
}
