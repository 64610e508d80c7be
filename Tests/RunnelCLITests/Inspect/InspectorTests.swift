import Runnel
import RunnelCoding
import RunnelDebug
import RunnelPersistence
import Testing

@testable import RunnelCLI

/// The real monitor against the real server.
@MainActor
@Suite(.timeLimit(.minutes(5)))
struct InspectorTests {
  let desk: Desk

  init() throws { desk = try Desk() }

  @Test func theServerGetsEveryStepAndNoSecret() async throws {
    let address = try desk.start().address.description
    // snippet: inspector
    let inspector = try Inspector(address: address)
    let store = Store(Tally(), monitors: [inspector])
    // end snippet
    store.send(.add)
    store.send(.unlock("hunter2"))
    // This line needs several requests.
    store.send(.write(String(repeating: "é", count: 150_000)))
    store.send(.add)
    await inspector.flush()

    let recording = await desk.ask("recording").body
    #expect(try Recording(bytes: Array(recording.utf8)).stepCount == 5)
    #expect(recording.contains(".unlock(<secret>)") && !recording.contains("hunter2"))
    #expect(inspector.backlogSize == 0)
  }

  @Test func thePageMovesTheAppAndResumesIt() async throws {
    let app = try InspectedApp(desk.start().address, limit: 4)
    app.add(5)
    await app.inspector.flush()
    #expect(try await desk.status()["earliest"] == 2)

    #expect(try await desk.travel(to: 3) == 204)
    try await desk.status { $0["position"] == 3 }
    app.add(1)
    #expect(app.store.count == 3)

    try await desk.travel(to: 0)
    try await desk.status { $0["position"] == 2 }
    #expect(try await desk.travel(to: 6) == 422)
    #expect(await desk.ask("travel", posting: #"{"run":0,"step":1}"#).status == 409)

    try await desk.travel(to: nil)
    try await desk.status { $0["position"] == .null }
    #expect(app.store.count == 6)
  }

  @Test func theAppResumesWhenThePageGoes() async throws {
    let app = try InspectedApp(desk.start(Inspection(pageAbsence: .milliseconds(300))).address)
    app.add(3)
    await app.inspector.flush()
    var shown: [Int] = []
    let token = app.store.subscribe(\.count) { shown.append($0) }
    defer { token.cancel() }
    // On a busy machine, the page may count as gone before the app has moved.
    while !shown.contains(1) { try await desk.travel(to: 1) }
    await app.shows(3)
    #expect(app.store.count == 3)
  }

  @Test func theAppResumesWhenTheServerGoesAndFillsTheNextOne() async throws {
    let app = try InspectedApp(desk.start().address)
    app.add(2)
    await app.inspector.flush()
    let firstRun = try await desk.status()["run"]
    try await desk.travel(to: 1)
    await app.shows(1)
    await desk.stop()
    await app.shows(2)

    // The app is idle, and the address is the same.
    try desk.start()
    let status = try await desk.status { $0["next"] != 0 }
    #expect(status["run"] != firstRun && status["note"] == .null)
    #expect(try await desk.counts() == [0, 1, 2])
  }

  @Test func theAppsOwnTravelIsShownAndOutlastsTheServer() async throws {
    let app = try InspectedApp(desk.start().address)
    app.add(2)
    app.inspector.recorder.stepBack()
    try await desk.status { $0["position"] == 1 }
    await desk.stop()
    try await desk.start().status { $0["position"] == 1 }
    #expect(app.store.count == 1)
  }

  @Test func theAppMayStartFirst() async throws {
    let app = try InspectedApp(desk.address, limit: 2)
    app.add(5)
    await app.inspector.flush()
    try await desk.start().status { $0["next"] != 0 }
    #expect(try await desk.counts() == Array(0...5))
  }

  @Test func anOverflowIsBoundedAndToldAndTravelStillLinesUp() async throws {
    let app = try InspectedApp(desk.address, limit: 3, backlogLimit: 2000)
    var largest = 0
    for _ in 0..<100 {
      app.add(1)
      largest = max(largest, app.inspector.backlogSize)
    }
    #expect((1500...2100).contains(largest))

    let status = try await desk.start().status { $0["next"] != 0 }
    #expect(status["note"].string?.contains("dropped, 98 in all") == true)
    #expect(try await desk.counts() == [98, 99, 100])
    try await desk.travel(to: 1)
    try await desk.status { $0["position"] == 1 }
    #expect(app.store.count == 99)
  }

  @Test func aSecretFromDroppedStepsStaysHidden() async throws {
    let app = try InspectedApp(desk.address, limit: 3, backlogLimit: 2000)
    app.add(100)
    for action in [Tally.Action.unlock("hunter2"), .unlock("")] { app.store.send(action) }
    app.add(10)
    app.store.send(.write("hunter2"))

    try await desk.start().status { $0["next"] != 0 }
    let recording = await desk.ask("recording").body
    #expect(recording.contains(".write(<secret>)") && !recording.contains("hunter2"))
  }

  @Test func aStateLargerThanTheBacklogStillArrives() async throws {
    let app = try InspectedApp(desk.start().address, backlogLimit: 2000)
    app.store.send(.write(String(repeating: "x", count: 5000)))
    app.add(1)
    await app.inspector.flush()
    #expect(try await desk.counts() == [0, 0, 1])
  }

  @Test func aFullServerHasTheAppBeginAgain() async throws {
    let app = try InspectedApp(desk.start(Inspection(sizeLimit: 3000)).address, limit: 2)
    await app.inspector.flush()
    app.add(50)
    await app.inspector.flush()
    #expect(try await desk.counts() == [49, 50])
    #expect(try await desk.status()["note"] != .null)
  }

  @Test func aServerThatSaysNothingAndThenHangsUpHarmsNothing() async throws {
    let listener = try desk.listenWithoutServing()
    let app = try InspectedApp(desk.address)
    app.store.send(.write(String(repeating: "x", count: 200_000)))
    var held: [Socket?] = []
    for _ in 0..<2 { held.append(await blocking { listener.nextConnection(by: .distant) }) }
    // Both of the app's requests are waiting now.
    app.add(3)
    #expect(app.store.count == 3)

    held = []
    await app.inspector.flush()
    #expect(app.inspector.backlogSize > 200_000)
  }

  @Test func theLatestAppWinsAndTheOtherIsTold() async throws {
    let first = try InspectedApp(desk.start().address)
    first.add(3)
    await first.inspector.flush()
    let second = try InspectedApp(desk.address)
    await second.inspector.flush()
    #expect(await first.problems.first { @Sendable _ in true }?.hasPrefix("another app") == true)
    #expect(try await desk.counts() == [0])
    withExtendedLifetime((first, second)) {}
  }

  @Test func aWrongTokenIsReported() async throws {
    let wrong = InspectorAddress(
      port: try desk.start().address.port, token: String(repeating: "0", count: 32))
    let app = try InspectedApp(wrong)
    #expect(await app.problems.first { @Sendable _ in true }?.contains("the address") == true)
    #expect(try await desk.status()["run"] == 0)
    withExtendedLifetime(app) {}
  }

  @Test func aBuildThatMayNotConnectSaysSoAndOnlyRecords() async throws {
    var problems: [String] = []
    let inspector = try Inspector(
      address: desk.start().address.description, limit: 9, connects: false, backlogLimit: 9999
    ) { problems.append($0.message) }
    let store = Store(Tally(), monitors: [inspector])
    store.send(.add)
    await inspector.flush()
    #expect(problems.count == 1 && inspector.recorder.steps == 0..<2)
    #expect(try await desk.status()["run"] == 0)
  }

  @Test func anInspectorGoesWithItsStore() async throws {
    var app: InspectedApp? = try InspectedApp(desk.start(Inspection(appAbsence: .zero)).address)
    await app?.inspector.flush()
    weak var inspector: Inspector?
    inspector = app?.inspector
    app = nil
    #expect(inspector == nil)
    #expect(try await desk.status { $0["isConnected"] == false }["run"] != 0)
  }
}
