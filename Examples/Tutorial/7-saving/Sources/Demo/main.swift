import RepsLogic
import Runnel
import RunnelPersistence

let store = Store(Workout(), savedIn: .file("workout.json"))
if store.counters.isEmpty { store.send(.add(name: "Squats")) }

for counter in store.children(\.counters) {
  counter.send(.plusTapped)
  print("\(counter.name): \(counter.count) of \(counter.goal)")
}
