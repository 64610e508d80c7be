import Foundation
import Runnel

@testable import RunnelPersistence

/// A phone's disk, which can be locked or full, and on which any call can fail or be a process's last.
nonisolated final class Disk: @unchecked Sendable {
  struct Failure: Error {}
  enum Condition: CaseIterable { case sound, flaky, full, locked, seemingEmpty }

  let memory = MemoryStorage()
  // The simulation changes these only while no call is queued.
  var condition = Condition.sound
  var process = 0
  var callsUntilKill: Int?
  /// What was removed to keep the copies few.
  private(set) var evicted: [[UInt8]] = []
  private var random: SeededGenerator

  init(seed: UInt64) { random = SeededGenerator(seed: seed) }

  var files: [String] {
    (memory.keptAside + [memory.read() ?? []]).map { String(decoding: $0, as: UTF8.self) }
  }

  fileprivate func call<Value>(from caller: Int, writes: Bool, _ work: (MemoryStorage) -> Value)
    throws -> Value
  {
    if callsUntilKill == 0 { (process, callsUntilKill) = (process + 1, nil) }
    guard caller == process else { throw Failure() }
    callsUntilKill? -= 1
    let fails =
      switch condition {
      case .sound: false
      case .flaky: Int.random(in: 0..<3, using: &random) == 0
      case .full, .seemingEmpty: writes
      case .locked: true
      }
    if fails { throw Failure() }
    return work(condition == .seemingEmpty ? MemoryStorage() : memory)
  }

  fileprivate func noteRemoval(of copy: KeptCopy) {
    if copy.kind != .beforeMigration, memory.keptAside.count > 5 {
      evicted.append((try? copy.read()) ?? [])
    }
  }
}

/// One process's view of the disk, as an app would write a storage.
nonisolated class PlainDiskStorage: SnapshotStorage, @unchecked Sendable {
  let disk: Disk
  let process: Int

  required init(_ disk: Disk) { (self.disk, process) = (disk, disk.process) }

  func read() throws -> [UInt8]? { try disk.call(from: process, writes: false) { $0.read() } }
  func setAside() throws -> String { try disk.call(from: process, writes: true) { $0.setAside() } }
  func erase() throws { try disk.call(from: process, writes: true) { $0.erase() } }

  func write(_ snapshot: [UInt8]) throws {
    try disk.call(from: process, writes: true) { $0.write(snapshot) }
  }
}

/// The same, with the copies of Runnel's own storages.
nonisolated final class KeepingDiskStorage: PlainDiskStorage, KeepingStorage, @unchecked Sendable {
  func listKept() throws -> [KeptCopy] {
    try disk.call(from: process, writes: false) { $0.listKept() }
  }

  func keep(_ bytes: [UInt8], as kind: KeptCopy.Kind) throws -> String {
    try disk.call(from: process, writes: true) { $0.keep(bytes, as: kind) }
  }

  func remove(_ copy: KeptCopy) throws {
    try disk.call(from: process, writes: true) {
      disk.noteRemoval(of: copy)
      $0.remove(copy)
    }
  }
}
