import RunnelTesting
import Testing

@MainActor
struct UpgradesSection {
  // snippet: saved-upgrades
  @Test func everyReleaseStillOpens() {
    let sample = Shopping(items: [Shopping.Item(name: "Tea", quantity: 2)])
    expectUpgrades(of: sample, release: "1.4", over: Shopping())
  }
  // end snippet
}
