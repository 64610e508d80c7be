import Foundation

/// How often a seeded or stress test repeats. `.ci/run` sets RUNNEL_LONG_RUNS, for the long form.
nonisolated func repeats<Count>(_ short: Count, long: Count) -> Count {
  ProcessInfo.processInfo.environment["RUNNEL_LONG_RUNS"] == nil ? short : long
}
