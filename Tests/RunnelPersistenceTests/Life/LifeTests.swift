import Foundation
import Runnel
import RunnelTesting
import Testing

@testable import RunnelPersistence

/// Plays an app's whole life at random, and checks after each launch what a database would promise.
@Suite(.timeLimit(.minutes(15)))
struct LifeTests {
  nonisolated static let lives: UInt64 = repeats(20, long: 100)

  @Test(arguments: [false, true]) func nothingIsLostAndNothingLeaks(keepsCopies: Bool) async throws
  {
    var events: Set<String> = []
    for seed in 1...Self.lives {
      let life = Life(seed: seed, keepsCopies: keepsCopies)
      for _ in 0..<25 { try await life.launch() }
      events.formUnion(life.events)
    }
    let expected = ["erased", "killed", "newerVersion", "notSaved", "replaced", "unreadable"]
    #expect(events.isSuperset(of: expected), "The lives must be hard enough.")
  }
}

private final class Life {
  private let seed: UInt64
  private let keepsCopies: Bool
  private let disk: Disk
  private var random: SeededGenerator
  private var release = 0
  private var lastNote = 0
  /// The notes that `saveNow()` or a sound exit has vouched for, and that the user hasn't removed.
  private var acknowledged: Set<String> = []
  private var erased: Set<String> = []
  /// Whether the app has heard of a problem, or was killed before it could, since it last erased.
  private var wasWarned = false
  private var isDeaf = false
  private(set) var events: Set<String> = []

  init(seed: UInt64, keepsCopies: Bool) {
    (self.seed, self.keepsCopies) = (seed, keepsCopies)
    (disk, random) = (Disk(seed: seed), SeededGenerator(seed: seed &* 7919))
  }

  private func oneIn(_ count: Int) -> Bool { Int.random(in: 0..<count, using: &random) == 0 }

  func launch() async throws {
    if oneIn(4) { release = .random(in: 0...2, using: &random) }
    switch release {
    case 0: try await run(FirstRelease.self)
    case 1: try await run(SecondRelease.self)
    default: try await run(ThirdRelease.self)
    }
  }

  private func run<App: Release & Feature & Codable>(_: App.Type) async throws
  where App.Action == Edit {
    (disk.process, disk.callsUntilKill) = (disk.process + 1, nil)
    changeCondition()
    let storage = (keepsCopies ? KeepingDiskStorage.self : PlainDiskStorage.self).init(disk)
    func open() -> Store<App> {
      Store(App(), savedIn: storage) {
        $0.clock = TestClock()
      } onProblem: { [self] in
        guard !isDeaf || $0.kind != .notSaved else { return }
        events.insert("\($0.kind)")
        wasWarned = true
      }
    }
    func settle() async { _ = await StorageOwner.of(StorageIdentity(storage)).run {}.value }

    let wasReadable = disk.condition != .seemingEmpty
    var windows = [open()]
    await settle()
    try check(windows[0].currentState.screen, mustExplainLosses: wasReadable)

    for _ in 0..<Int.random(in: 0...8, using: &random) {
      guard let window = windows.randomElement(using: &random) else { break }
      switch Int.random(in: 0..<20, using: &random) {
      case 0..<7:
        lastNote += 1
        let dollars = Int.random(in: 1...99, using: &random)
        window.send(.add(note: "<\(lastNote)>", dollars: dollars, password: "hunter2"))
      case 7..<12:
        if await window.saveNow() { acknowledged.formUnion(window.currentState.screen.notes) }
      case 12: windows.append(open())
      case 13: if windows.count > 1 { windows.removeFirst().stop() }
      case 14:
        acknowledged.subtract(window.currentState.screen.notes)
        window.send(.signOut)
      case 15:
        // Even an erasing that fails may have removed something.
        let all = Set((0...lastNote).map { "<\($0)>" })
        acknowledged = []
        if (try? await window.eraseSavedState()) != nil {
          (erased, wasWarned) = (all, false)
          events.insert("erased")
        }
        for window in exchange(&windows, with: [open()]) { window.stop() }
      case 16: disk.callsUntilKill = .random(in: 0...4, using: &random)
      default: changeCondition()
      }
      await settle()
    }

    if oneIn(4) { disk.callsUntilKill = .random(in: 0...3, using: &random) }
    let isSound = disk.condition == .sound && disk.callsUntilKill == nil
    for window in windows { window.stop() }
    await settle()
    if disk.process != storage.process {
      events.insert("killed")
      wasWarned = true
    } else if isSound {
      acknowledged.formUnion(windows[0].currentState.screen.notes)
    }
    // The saver hands over its last problems before this returns, and its own failure isn't one.
    disk.process += 1
    isDeaf = true
    await windows[0].saveNow()
    isDeaf = false
  }

  private func changeCondition() {
    disk.condition = oneIn(3) ? Disk.Condition.allCases.randomElement(using: &random)! : .sound
  }

  private func check(_ screen: Screen, mustExplainLosses: Bool) throws {
    let comment: Comment = "Seed \(seed), process \(disk.process)"
    let stored = disk.files.joined()
    let evicted = String(decoding: disk.evicted.flatMap { $0 }, as: UTF8.self)
    for note in acknowledged.subtracting(screen.notes) {
      try #require(stored.contains(note) || evicted.contains(note), comment)
      try #require(wasWarned || !mustExplainLosses, comment)
    }
    try #require(screen.cents % 100 == 0 && screen.cents < 10_000, comment)
    try #require(screen.password.isEmpty && !stored.contains("hunter2"), comment)
    try #require(!erased.contains(where: stored.contains), comment)
    if keepsCopies {
      let lost = disk.memory.listKept().filter { $0.kind == .lostValues }
      try #require(try !lost.contains { try $0.read().contains(UInt8(ascii: "<")) }, comment)
      if disk.condition == .sound { try #require(disk.memory.keptAside.count <= 6, comment) }
    }
  }
}
