import Runnel
import RunnelTesting
import Testing

@MainActor
@Suite(.catchesFailures)
struct PropertyFailureTests {
  private struct Careless: Feature {
    var puppet: Puppet?
    var hasStopped = false

    mutating func update(_ action: Never, _ context: Context) {}
  }

  @Test func everyTestStoreFailsThoughTheTypeHasRunBefore() async {
    _ = Store(Careless())
    for _ in 1...3 {
      let text = await failures { await TestStore(Careless()).finish() }.map(\.text).joined()
      #expect(text.contains("`puppet` can hold a Puppet that `children` doesn't declare"))
      #expect(text.contains("A store has its own `hasStopped`"))
    }
  }
}
