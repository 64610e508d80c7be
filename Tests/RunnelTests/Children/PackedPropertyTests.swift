import Runnel
import Testing

/// Swift puts a small property in the padding at the end of the one before it.
@MainActor
struct PackedPropertyTests {
  private struct Padded<Payload: Equatable>: Scripted, Identifiable {
    typealias Action = Script<Padded>
    var id: Int { 0 }
    var payload: Payload
    var isOn = false
  }

  private struct Packed<Payload: Equatable>: Scripted {
    typealias Action = Script<Packed>
    var fixed: Padded<Payload>
    var afterFixed: UInt8 = 1
    var optional: Padded<Payload>?
    var afterOptional: UInt8 = 1

    static var children: Children<Self> {
      Child(\.fixed)
      Child(\.optional)
    }
  }

  private func expectNeighboursToSurvive(_ payload: some Equatable) {
    let store = Store(Packed(fixed: Padded(payload: payload), optional: Padded(payload: payload)))
    store.edit { ($0.afterFixed, $0.afterOptional) = (101, 102) }

    store.child(\.fixed).edit { $0.isOn = true }
    store.child(\.optional)?.edit { $0.isOn = true }
    #expect(store.fixed.isOn && store.optional?.isOn == true)
    #expect([store.afterFixed, store.afterOptional] == [101, 102])

    store.dismiss(\.optional)
    #expect(store.optional == nil)
    #expect([store.afterFixed, store.afterOptional] == [101, 102])
  }

  @Test func aChildOfPlainDataLeavesThePropertyAfterItAlone() {
    expectNeighboursToSurvive(7)
  }

  @Test func aChildThatHoldsReferencesLeavesThePropertyAfterItAlone() {
    expectNeighboursToSurvive([7])
  }
}
