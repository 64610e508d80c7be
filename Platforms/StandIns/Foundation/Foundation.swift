@_exported import ObjectiveC

open class NSCoder: NSObject {}
open class OperationQueue: NSObject, @unchecked Sendable {}

public typealias TimeInterval = Double

public struct Date: Hashable, Sendable {
  public init() {}
  public init(timeIntervalSinceNow: TimeInterval) {}
  public init(timeIntervalSinceReferenceDate ti: TimeInterval) {}
}

public typealias uuid_t = (
  UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8,
  UInt8, UInt8
)

public struct UUID: Hashable, Codable, Sendable {
  public init() {}
  public init(uuid: uuid_t) {}
  public var uuidString: String { fatalError() }
}

public struct IndexPath: Hashable, Sendable {}

public struct IndexSet: Hashable, Sendable {
  public init<S: Sequence>(_ sequence: S) where S.Element == Int { fatalError() }
}

open class NSNotification: NSObject {
  public struct Name: Hashable, Sendable {}
}

public struct Notification {
  public typealias Name = NSNotification.Name
}

open class NotificationCenter: NSObject, @unchecked Sendable {
  open class var `default`: NotificationCenter { fatalError() }
  open func addObserver(
    forName name: NSNotification.Name?, object obj: Any?, queue: OperationQueue?,
    using block: @escaping @Sendable (Notification) -> Void
  ) -> any NSObjectProtocol { fatalError() }
  open func removeObserver(_ observer: Any) { fatalError() }
}
