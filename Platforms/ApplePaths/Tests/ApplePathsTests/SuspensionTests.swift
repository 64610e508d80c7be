import DarwinModel
import Foundation
import Runnel
import RunnelPersistence
import Testing

/// Saving in an app that the system suspends.
@MainActor @Suite(.serialized) final class SuspensionTests {
  private let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)

  deinit { try? FileManager.default.removeItem(at: folder) }

  private func enterBackground() {
    let name = Notification.Name("UIApplicationDidEnterBackgroundNotification")
    NotificationCenter.default.post(name: name, object: nil)
  }

  @Test func stateIsOnTheDiskWhenTheNotificationReturns() throws {
    let file = folder.appending(path: "tally.json")
    let store = Store(Tally(), savedIn: .file(file), debounce: .seconds(3600))
    for count in 1...2 {
      store.send(.add)
      enterBackground()
      #expect(try String(contentsOf: file, encoding: .utf8).contains(#""count":\#(count)"#))
    }
  }

  @Test func userDefaultsKeepListAndEraseCopies() async throws {
    let (key, defaults) = (UUID().uuidString, UserDefaults.standard)
    defaults.set("no snapshot", forKey: key)
    let storage = UserDefaultsStorage.userDefaults(key)
    let store = Store(Tally(), savedIn: storage, onProblem: { _ in })
    store.send(.add)
    #expect(await store.saveNow())
    #expect(try storage.keptCopies().map(\.place) == [key + ".kept-1"])
    try await store.eraseSavedState()
    #expect(!defaults.dictionaryRepresentation().keys.contains { $0.hasPrefix(key) })
  }

  @Test func writeAsksToStayAwake() throws {
    let before = expiringActivities.withLock { $0.count }
    try FileStorage.file(folder.appending(path: "a")).write([1])
    #expect(expiringActivities.withLock { $0.count } > before)
  }

  @Test func writeThatGetsNoTimeTakesNoLock() throws {
    let storage = FileStorage.file(folder.appending(path: "a"))
    try storage.write([1])
    // If the write waited for this lock, it would never return.
    let descriptor = open(folder.path, O_RDONLY)
    defer { close(descriptor) }
    try #require(flock(descriptor, LOCK_EX) == 0)
    expiringActivities.withLock { $0.isRefused = true }
    defer { expiringActivities.withLock { $0.isRefused = false } }
    try storage.write([2])
    #expect(try storage.read() == [2])
    #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["a"])
  }
}
