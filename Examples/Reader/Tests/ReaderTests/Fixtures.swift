import Foundation
import ReaderData
import ReaderLogic
import ReaderStory
import Runnel
import RunnelServices
import RunnelTesting

/// The app and two windows in one tree, so that one test store or explorer sees them all.
struct Desktop: Feature {
  var library = Reader(accounts: ["home", "work"]).library
  var left = ReaderWindow()
  var right = ReaderWindow()

  enum Action { case undo, redo }

  static var children: Children<Self> {
    Child(shared: \.library)
    Child(\.left)
    Child(\.right).services { $0.undoHistory = UndoHistory() }
  }

  /// Undoes or redoes in the left window.
  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .undo: context.services.undoHistory.undo()
    case .redo: context.services.undoHistory.redo()
    }
  }
}

/// A device with real files, which are removed with it.
@MainActor
final class Fixture {
  static let birds = Source(account: "home", feed: 1)
  static let archive = Source(account: "work", feed: 3)

  let device: Device
  let databases: @MainActor (Account.ID) -> any Database

  /// Home has the three articles of Birds, and work has the archive.
  init(archiveSize: Int = 120) async throws {
    device = try Device(archiveSize: archiveSize)
    databases = SQLiteDatabase.pool(in: device.folder)
    try await databases("home").add(device.server.download("birds.example"))
    try await databases("work").add(device.server.download("archive.example"))
  }

  deinit { device.erase() }

  func testStore<F: Feature>(_ feature: F, account: Account.ID? = nil) -> TestStore<F> {
    TestStore(feature) {
      $0.databases = { [self] in databases($0) }
      $0.server = device.server
      if let account { $0.database = databases(account) }
    }
  }

  func articles(_ address: String) async throws -> [Article] {
    try await device.server.download(address).articles.reversed()
  }
}

extension AsyncThrowingStream {
  /// A query's present result.
  var current: Element {
    get async throws {
      for try await element in self { return element }
      throw CancellationError()
    }
  }
}
