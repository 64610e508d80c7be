import Foundation
@_exported import Glibc
import Synchronization

/// Linux refuses this command, as some of Apple's file systems do.
public var F_FULLFSYNC: Int32 { -1 }

/// Linux has no such option, and refuses this one.
public var SO_NOSIGPIPE: Int32 { -1 }

private let mainQueueKey: DispatchSpecificKey<Bool> = {
  let key = DispatchSpecificKey<Bool>()
  DispatchQueue.main.setSpecific(key: key, value: true)
  return key
}()

/// On Apple's platforms the main queue is the main thread. On Linux any thread may drain it.
public func pthread_main_np() -> Int32 {
  DispatchQueue.getSpecific(key: mainQueueKey) == true ? 1 : 0
}

/// How the system answers a request for time, and how many requests have been made.
public let expiringActivities = Mutex((isRefused: false, count: 0))

extension ProcessInfo {
  /// Follows Apple's page on `performExpiringActivity(withReason:using:)`: the block runs on another
  /// queue, and is given `true` if the system gives no time.
  public func performExpiringActivity(
    withReason reason: String, using block: @escaping @Sendable (Bool) -> Void
  ) {
    let isRefused = expiringActivities.withLock {
      $0.count += 1
      return $0.isRefused
    }
    Thread.detachNewThread { block(isRefused) }
  }
}

extension stat {
  public var st_mtimespec: timespec { st_mtim }
}
