/// How often a seeded test repeats. The core's long runs are cheap in `make test-checked`, which is optimised.
func repeats<Count>(_ short: Count, long: Count) -> Count {
  #if DEBUG
    short
  #else
    long
  #endif
}
