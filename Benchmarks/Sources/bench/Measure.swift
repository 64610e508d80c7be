import Foundation

/// Does something `count` times, and returns the CPU seconds that those took, without the set-up.
typealias Workload = @MainActor (_ count: Int) async -> Double

/// A ratio, or a size, and the most that it may be.
struct Result {
  let name: String
  let value: Double
  let target: Double?
  let detail: String

  var line: String {
    let verdict = target.map { value <= $0 ? "ok" : "MISSED" } ?? ""
    let numbers =
      String(format: "%9.2f ", value) + (target.map { String(format: "%9.2f", $0) } ?? "        -")
    return "\(name.padded(to: 18))\(numbers)  \(verdict.padded(to: 7)) \(detail)"
  }
}

/// A workload, and the one that it is measured against.
@MainActor
struct Comparison {
  let name: String
  /// `nil` for a figure that is only reported.
  let target: Double?
  let count: Int
  let workload: Workload
  let baselineName: String
  let baseline: Workload
  var roundCount = 9

  init(
    _ name: String, target: Double?, count: Int, _ workload: @escaping Workload,
    to baselineName: String, _ baseline: @escaping Workload
  ) {
    (self.name, self.target, self.count) = (name, target, count)
    (self.workload, self.baselineName, self.baseline) = (workload, baselineName, baseline)
  }

  /// Runs the two in turn, so that a busy machine slows both alike.
  func measure() async -> Result {
    // A debug build has one target for all its workloads, and runs them fewer times.
    let (target, count) = isDebugBuild ? (10, max(count / 10, 1)) : (target, count)
    var rounds: [(own: Double, base: Double)] = []
    for _ in 0..<roundCount { rounds.append((await workload(count), await baseline(count))) }
    rounds.sort { $0.own / $0.base < $1.own / $1.base }
    let (own, base) = rounds[rounds.count / 2]
    let nanoseconds = { (seconds: Double) in
      String(format: "%.0f ns", seconds * 1e9 / Double(count))
    }
    return Result(
      name: isDebugBuild ? name + "-debug" : name, value: own / base, target: target,
      detail: "\(nanoseconds(own)) to \(nanoseconds(base)) for \(baselineName)")
  }
}

#if DEBUG
  let isDebugBuild = true
#else
  let isDebugBuild = false
#endif

func cpuSeconds() -> Double { seconds(on: CLOCK_PROCESS_CPUTIME_ID) }

func threadSeconds() -> Double { seconds(on: CLOCK_THREAD_CPUTIME_ID) }

private func seconds(on clock: clockid_t) -> Double {
  var time = timespec()
  clock_gettime(clock, &time)
  return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}

@inline(__always)
func timed(_ count: Int, _ body: () -> Void) -> Double {
  let start = cpuSeconds()
  for _ in 0..<count { body() }
  return cpuSeconds() - start
}

func residentBytes() -> Int {
  #if canImport(Darwin)
    // This is the peak, which is the same thing while memory only grows.
    var usage = rusage()
    getrusage(RUSAGE_SELF, &usage)
    return usage.ru_maxrss
  #else
    let fields = try? String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(
      separator: " ")
    guard let pages = fields.flatMap({ Int($0[1]) }) else {
      fatalError("Memory use can't be read.")
    }
    return pages * sysconf(Int32(_SC_PAGESIZE))
  #endif
}

/// Stops the run if a workload didn't do its job, since its time would then mean nothing.
func check(_ condition: Bool, file: StaticString = #fileID, line: UInt = #line) {
  if !condition { fatalError("A workload gave a wrong result.", file: file, line: line) }
}

extension String {
  func padded(to width: Int) -> String {
    self + String(repeating: " ", count: max(width - count, 0))
  }
}
