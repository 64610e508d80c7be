#if canImport(Darwin)
  import Foundation
  import Runnel

  extension Store {
    /// Saves this store's root each time that the app goes to the background or is about to quit.
    ///
    /// Call it once, after making the store. The main thread waits for each of these writes, so
    /// they are done before the system can suspend the app. It ends when the store stops.
    ///
    /// - Parameters:
    ///   - file: The file of the call, for faults.
    ///   - line: The line of the call.
    public func saveOnEnteringBackground(file: StaticString = #fileID, line: UInt = #line) {
      let reader = StateReader(self)
      guard saver != nil else {
        let report = reader.faultReporter(
          fix: "Make the store with `savedIn:`.", at: CallSite(file, line))
        return report(SnapshotProblem.notSaved("the store has no storage"))
      }
      let observers = backgroundNotifications.map { name in
        NotificationCenter.default.addObserver(
          forName: Notification.Name(name), object: nil, queue: nil
        ) { [weak self] _ in
          runOnMainActor { self?.saveAndWait() }
        }
      }
      // The closure keeps its own token until the store stops.
      var token: SubscriptionToken?
      token = watch {
      } onEnd: {
        for observer in observers { NotificationCenter.default.removeObserver(observer) }
        token.take()?.cancel()
      }
    }

    private func saveAndWait() {
      saver?.flush()
      saver?.writer?.queue.waitUntilEmpty()
    }
  }

  /// These are spelled out so that saving links neither UIKit, AppKit nor WatchKit.
  private let backgroundNotifications = [
    "UIApplicationDidEnterBackgroundNotification", "UIApplicationWillTerminateNotification",
    "NSExtensionHostDidEnterBackgroundNotification", "WKApplicationDidEnterBackgroundNotification",
    "NSApplicationDidResignActiveNotification", "NSApplicationWillTerminateNotification",
  ]
#endif
