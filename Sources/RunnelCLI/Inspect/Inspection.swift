import Foundation
import RunnelCoding
import RunnelDebug

/// What passes between the app and the pages: the latest run, where the app is, and where it should be.
final class Inspection: @unchecked Sendable {
  /// What a page is told besides the lines.
  private struct Status: Equatable {
    var run = 0
    var isConnected = false
    var position: Int?
    var earliest = 0
    var note: String?
  }

  private static let pollTime = Duration.seconds(4.5)

  private let sizeLimit: Int
  /// How long each side may have no request open before it counts as gone.
  private let appAbsence: Duration
  private let pageAbsence: Duration

  /// Guards the properties below it.
  private let condition = NSCondition()
  private var run: Run?
  private var status = Status() {
    didSet { if status != oldValue { version += 1 } }
  }
  // A page or an app may have numbers from an earlier server, so these begin at random.
  private var version = Int.random(in: 1..<1 << 30)
  private var lastRun = Int.random(in: 0..<1 << 30)
  private var order: (number: Int, step: Int?) = (.random(in: 1..<1 << 30), nil)
  private var hasOrder = false
  private var (app, page) = (Presence(), Presence())
  private var replacedApps: [Int] = []

  init(
    sizeLimit: Int = 256 << 20, appAbsence: Duration = .seconds(2),
    pageAbsence: Duration = .seconds(3)
  ) {
    (self.sizeLimit, self.appAbsence, self.pageAbsence) = (sizeLimit, appAbsence, pageAbsence)
  }

  // MARK: The app

  func receive(_ upload: Upload) throws(Response) {
    condition.lock()
    defer { unlockAfterChange() }
    try checkTurn(of: upload.app)
    if run?.app != upload.app || run?.take != upload.take {
      guard upload.offset == 0 else { throw Self.beginAgain }
      // The app has given this take up, and is only asking whether anyone is here.
      if upload.bytes.isEmpty { return }
      begin(upload)
    }
    app.enter()
    defer { app.leave() }
    if let problem = run?.problem { throw Response(InspectorProtocol.invalid, problem) }
    let received = run?.receivedSize ?? 0
    guard upload.offset <= received, upload.offset + upload.bytes.count <= sizeLimit else {
      throw Self.beginAgain
    }
    run?.append(upload.bytes.dropFirst(received - upload.offset))
    if let problem = run?.problem {
      status.note = problem
      throw Response(InspectorProtocol.invalid, problem)
    }
    (status.position, status.earliest) = (upload.position, upload.earliest)
  }

  /// Waits for an order that the app hasn't seen, and returns `nil` if none comes.
  func order(for id: Int, seen: Int, hasPeerGone: () -> Bool) throws(Response) -> JSONValue? {
    condition.lock()
    defer { condition.unlock() }
    // A new app's first lines may be just behind.
    wait(hasPeerGone) { run?.app == id || replacedApps.contains(id) || seen != 0 }
    guard run?.app == id else { throw Self.beginAgain }
    app.enter()
    defer { app.leave() }
    var isNew: Bool { hasOrder && order.number != seen }
    wait(hasPeerGone) { run?.app != id || isNew }
    guard let run, run.app == id else { throw Self.beginAgain }
    guard isNew else { return nil }
    return ["number": .whole(order.number), "take": .whole(run.take), "step": .whole(order.step)]
  }

  private static let beginAgain = Response(InspectorProtocol.beginAgain, "Begin a new take.")

  /// The latest app wins. If the one before could come back at once, they would take turns for ever.
  private func checkTurn(of id: Int) throws(Response) {
    guard replacedApps.contains(id), app.wasSeen(within: appAbsence) else { return }
    throw Response(InspectorProtocol.replaced, "Another app is connected.")
  }

  private func begin(_ upload: Upload) {
    if let old = run?.app { replacedApps = replacedApps.suffix(63) + [old] }
    replacedApps.removeAll { $0 == upload.app }
    run = Run(app: upload.app, take: upload.take)
    lastRun += 1
    (hasOrder, order.step) = (false, nil)
    status = Status(run: lastRun, isConnected: true)
    guard upload.skipped > 0 else { return }
    status.note =
      "The app's earlier steps were dropped, \(upload.skipped) in all, because the inspector "
      + "was away, behind or full. Steps are numbered from the first that was kept."
  }

  // MARK: The page

  /// Waits for news, and returns the status and some lines.
  func lines(
    run known: Int, from count: Int, seen: Int, hasPeerGone: () -> Bool
  ) -> (status: JSONValue, lines: [ArraySlice<UInt8>]) {
    condition.lock()
    defer { condition.unlock() }
    page.enter()
    defer { page.leave() }
    var lineCount: Int { run?.lineCount ?? 0 }
    wait(hasPeerGone) { known != status.run || seen != version || count != lineCount }

    let from = known == status.run && count <= lineCount ? count : 0
    let lines = run?.lines(after: from, size: 2 << 20) ?? []
    let json: JSONValue = [
      "run": .whole(status.run), "from": .whole(from), "next": .whole(from + lines.count),
      "seen": .whole(version), "isConnected": .bool(status.isConnected),
      "position": .whole(status.isConnected ? status.position : nil),
      "earliest": .whole(status.earliest), "note": status.note.map(JSONValue.string) ?? .null,
    ]
    return (json, lines)
  }

  func travel(run known: Int, to step: Int?) throws(Response) {
    condition.lock()
    defer { unlockAfterChange() }
    guard let run, known == status.run else { throw Response(409, "That run is over.") }
    if let step, !(0..<run.stepCount).contains(step) {
      throw Response(422, "There is no step \(step).")
    }
    page.enter()
    page.leave()
    give(step)
  }

  func recording() throws(Response) -> [UInt8] {
    guard let bytes = condition.withLock({ run?.bytes }), !bytes.isEmpty else {
      throw Response(422, "No app has connected yet.")
    }
    return bytes
  }

  // MARK: Waiting

  private func give(_ step: Int?) {
    (order, hasOrder) = ((order.number + 1, step), true)
    condition.broadcast()
  }

  /// Nothing announces that a peer has gone or that time has passed, so it looks ten times a second.
  private func wait(_ hasPeerGone: () -> Bool, until isReady: () -> Bool) {
    let deadline = ContinuousClock.now + Self.pollTime
    while true {
      status.isConnected = app.wasSeen(within: appAbsence)
      if order.step != nil, !page.wasSeen(within: pageAbsence) { give(nil) }
      if isReady() || hasPeerGone() || .now >= deadline { return }
      _ = condition.wait(until: Date(timeIntervalSinceNow: 0.1))
    }
  }

  private func unlockAfterChange() {
    condition.broadcast()
    condition.unlock()
  }
}

extension JSONValue {
  fileprivate static func whole(_ number: Int?) -> JSONValue {
    number.map { .integer(Int64($0)) } ?? .null
  }
}
