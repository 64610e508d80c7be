import Foundation

/// How far a job raises the peak of resident memory, against the same job with Foundation's JSON.
///
/// A process has one peak, so each side runs in a process of its own.
@MainActor
enum PeakMemory: String, CaseIterable {
  /// Saving 5 MB of `Data`.
  case data = "save-data-peak"
  /// Launching from 50 MB of posts, changing one and saving.
  case launch = "launch-peak-50"

  func measure() async -> Result {
    if self == .launch { await LaunchWorkloads.prepare(50) }
    let (own, base) = (growthInAnotherProcess(side: "own"), growthInAnotherProcess(side: "base"))
    let detail = String(format: "%.1f MB to %.1f MB for the baseline", own / 1e6, base / 1e6)
    return Result(name: rawValue, value: own / base, target: 2, detail: detail)
  }

  /// Runs one side, `own` or `base`, and returns the bytes by which the peak rose.
  func growth(side: String) async -> Int {
    if self == .data { return await Self.growthOfSavingData(side: side) }
    LaunchWorkloads.isMeasuringMemory = true
    let (work, before) = (LaunchWorkloads(megabytes: 50), residentBytes())
    _ = side == "base" ? await work.base() : await work.own(SavedFeed())
    return Self.peakResidentBytes() - before
  }

  private static func growthOfSavingData(side: String) async -> Int {
    // A small job first loads the code, whose pages would count too.
    _ = await SavingWorkloads.save(Data([1]), 1) + SavingWorkloads.encode(Data([1]), 1)
    let data = SavingWorkloads.data()
    let before = residentBytes()
    if side == "base" {
      let json = SavingWorkloads.json(of: data)
      defer { SavingWorkloads.checkThat(json, holds: data) }
      return peakResidentBytes() - before
    }
    let storage = await SavingWorkloads.storage(holding: data)
    defer { SavingWorkloads.checkThat(storage, holds: data) }
    return peakResidentBytes() - before
  }

  private func growthInAnotherProcess(side: String) -> Double {
    let (process, pipe) = (Process(), Pipe())
    process.executableURL = Bundle.main.executableURL
    process.arguments = ["--peak", rawValue, side]
    process.standardOutput = pipe
    guard (try? process.run()) != nil else { fatalError("The benchmark can't start itself.") }
    let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    process.waitUntilExit()
    guard process.terminationStatus == 0, let bytes = Double(output.dropLast()) else {
      fatalError("The peak of memory wasn't measured.")
    }
    return bytes
  }

  private static func peakResidentBytes() -> Int {
    #if canImport(Darwin)
      return residentBytes()
    #else
      // The peak that `getrusage` gives on Linux includes that of the parent process.
      let status = try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)
      let line = status?.split(separator: "\n").first { $0.hasPrefix("VmHWM:") }
      guard let kibibytes = line.flatMap({ Int($0.filter(\.isNumber)) }) else {
        fatalError("Memory use can't be read.")
      }
      return kibibytes * 1024
    #endif
  }
}
