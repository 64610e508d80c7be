// Uses the example app at random for a long time, and fails if its memory grows or it has a fault.
//
//   soak [STEPS [SEED]]

import CHeap

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// The first readings are taken while caches fill and arrays reach their largest capacity.
let (readings, warmUpReadings) = (10, 2)
/// Over a million steps, this is about one small allocation in 400 steps.
let allowedGrowth = 64 * 1024
/// Each of Dispatch's threads caches up to 100 KB, until it has been idle for five seconds and ends.
let threadLifetime = Duration.seconds(6)

func fail(_ message: String) -> Never {
  print("The soak failed: \(message)")
  exit(1)
}

let numbers = CommandLine.arguments.dropFirst().map { Int($0) ?? 0 }
guard numbers.count <= 2, numbers.allSatisfy({ $0 > 0 }) else {
  fail("its arguments are a number of steps and a seed, both optional and above zero.")
}
let steps = numbers.first ?? 1_000_000
let soak = Soak(seed: UInt64(numbers.dropFirst().first ?? 1))

var heap: [Int] = []
for reading in 1...readings {
  while soak.tally.steps < steps / readings * reading { await soak.move() }
  await soak.comeToRest()
  try await Task.sleep(for: threadLifetime)
  heap.append(heapBytesInUse())
  let note = reading <= warmUpReadings ? " (warming up)" : ""
  print("\(soak.tally.steps) steps: \(heap[reading - 1] / 1024) KB in use\(note)")
  fflush(nil)
}

for event in Tally.Event.allCases { print("\(soak.tally[event]) \(event.rawValue)") }
if let missing = Tally.Event.allCases.first(where: { soak.tally[$0] == 0 }) {
  fail("there were no \(missing.rawValue), so it proves too little.")
}
let level = heap[warmUpReadings - 1]
let growth = heap.dropFirst(warmUpReadings).reduce(level, max) - level
let verdict =
  "rose at most \(growth / 1024) KB after warming up, of \(allowedGrowth / 1024) allowed."
if growth > allowedGrowth { fail("memory \(verdict)") }
print("Memory stayed level: it \(verdict)")
