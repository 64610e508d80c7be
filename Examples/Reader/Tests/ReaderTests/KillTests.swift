import Foundation
import ReaderData
import ReaderLogic
import ReaderStory
import Runnel
import Testing

/// Each exit test launches the app in a child process, which ends itself with SIGKILL.
@Suite(.timeLimit(.minutes(2)))
struct KillTests {
  static let edits = [
    Edit(.starred, true, articles: [1_000_001]),
    Edit(.read, true, articles: [1_000_001, 1_000_002, 1_000_003]),
    Edit(.starred, false, articles: [1_000_001]),
    Edit(.starred, true, articles: [1_000_001]),
  ]

  @Test func editsReachTheServerOnceEachAndInOrder() async throws {
    let device = try await Device(name: "kill-\(getpid())")
    defer { device.erase() }

    await #expect(processExitsWith: .signal(SIGKILL)) { try await KillTests.editOffline() }
    #expect(try await device.server.edits(of: "home") == [])

    await #expect(processExitsWith: .signal(SIGKILL)) { try await KillTests.syncUntilKilled() }
    // The server has taken the second edit, and the outbox doesn't know.
    #expect(try await device.server.edits(of: "home") == Array(Self.edits[..<2]))
    let database = await SQLiteDatabase.pool(in: device.folder)("home")
    #expect(try await database.outbox().current == Outbox(count: 3, oldest: 2))

    await Self.sync(device)
    #expect(try await device.server.edits(of: "home") == Self.edits)
    #expect(try await database.outbox().current == Outbox())
  }

  @MainActor static func editOffline() async throws {
    let device = try Device(name: "kill-\(getppid())")
    let app = device.launch()
    let window = device.openWindow("window", of: app)
    await window.add("birds.example", to: "home")
    await device.server.setOffline(true)
    for edit in edits { await window.send(.apply(edit, in: "home")).finish() }
    kill(getpid(), SIGKILL)
  }

  @MainActor static func syncUntilKilled() async throws {
    let device = try Device(name: "kill-\(getppid())")
    await sync(device, with: KillingServer(server: device.server))
  }

  @MainActor static func sync(_ device: Device, with server: (any Server)? = nil) async {
    let app = device.launch(server: server)
    await app.wait { $0.library.accounts[0].outbox.count > 0 }
    await app.wait { $0.library.accounts[0].outbox.count == 0 }
    app.stop()
  }
}

/// Kills the process once the server has the second edit.
private struct KillingServer: Server {
  let server: FakeServer

  func download(_ address: String) async throws -> Download { try await server.download(address) }

  func push(_ pending: PendingEdit, account: Account.ID) async throws {
    try await server.push(pending, account: account)
    if pending.edit == KillTests.edits[1] { kill(getpid(), SIGKILL) }
  }
}
