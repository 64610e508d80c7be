import Foundation

// bench [WORKLOAD...]            Measures these workloads, or all of them. A debug build has only an app's.
// bench --once WORKLOAD SIDE N   Runs one side, `own` or `base`, N times, for a profiler to count.
// bench --peak WORKLOAD SIDE     Prints the bytes that one side adds to the peak of memory.

let arguments = Array(CommandLine.arguments.dropFirst())
let names = ["row-bytes"] + PeakMemory.allCases.map(\.rawValue) + Comparison.all.map(\.name)

if arguments.count == 4, arguments[0] == "--once", let count = Int(arguments[3]),
  let comparison = Comparison.all.first(where: { $0.name == arguments[1] })
{
  let workload = arguments[2] == "base" ? comparison.baseline : comparison.workload
  start { _ = await workload(count) }
  // Valgrind crashes when `dispatchMain` ends the main thread.
  while true { RunLoop.main.run() }
}

if arguments.count == 3, arguments[0] == "--peak", let job = PeakMemory(rawValue: arguments[1]) {
  start { print(await job.growth(side: arguments[2])) }
  dispatchMain()
}

if let unknown = arguments.first(where: { !names.contains($0) }) {
  let message =
    "bench: no workload is named '\(unknown)'. Choose from: \(names.joined(separator: ", "))\n"
  FileHandle.standardError.write(Data(message.utf8))
  exit(2)
}

let usual = isDebugBuild ? Comparison.app.map(\.name) : names
let chosen = arguments.isEmpty ? usual : arguments
print("\("workload".padded(to: 18)) measured    target")
if chosen.contains("row-bytes") {
  let bytes = ListWorkloads.residentBytesPerRow()
  print(Result(name: "row-bytes", value: bytes, target: 1000, detail: "resident bytes").line)
}
start {
  for job in PeakMemory.allCases where chosen.contains(job.rawValue) {
    print(await job.measure().line)
  }
  for comparison in Comparison.all where chosen.contains(comparison.name) {
    print(await comparison.measure().line)
  }
  try? FileManager.default.removeItem(at: LaunchWorkloads.folder)
}
// A run loop would double the cost of a bare task, and so hide half of what an effect adds.
dispatchMain()

/// Begins the program's work. The program ends when that does.
func start(_ work: @escaping @MainActor () async -> Void) {
  Task {
    await work()
    exit(0)
  }
}
