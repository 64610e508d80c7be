public class DispatchGroup: @unchecked Sendable {
  public init() { fatalError() }
  public func enter() { fatalError() }
  public func leave() { fatalError() }
  @available(*, noasync) public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
    fatalError()
  }
}

public final class DispatchSpecificKey<T>: Sendable {
  public init() { fatalError() }
}

public class DispatchQueue: @unchecked Sendable {
  public init(label: String) { fatalError() }
  public class var main: DispatchQueue { fatalError() }
  public class func getSpecific<T: Sendable>(key: DispatchSpecificKey<T>) -> T? { fatalError() }
  public func setSpecific<T: Sendable>(key: DispatchSpecificKey<T>, value: T?) { fatalError() }
  public func async(group: DispatchGroup? = nil, execute work: @escaping @Sendable () -> Void) {
    fatalError()
  }
  public func sync<T>(execute work: () throws -> T) rethrows -> T { fatalError() }
}

public struct DispatchTime: Sendable {
  public static func now() -> DispatchTime { fatalError() }
  public static var distantFuture: DispatchTime { fatalError() }
}

public func + (time: DispatchTime, seconds: Double) -> DispatchTime { fatalError() }

@frozen public enum DispatchTimeoutResult: Sendable { case success, timedOut }

public class DispatchSemaphore: @unchecked Sendable {
  public init(value: Int) { fatalError() }
  @discardableResult public func signal() -> Int { fatalError() }
  @available(*, noasync) public func wait() { fatalError() }
  @available(*, noasync) public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
    fatalError()
  }
}
