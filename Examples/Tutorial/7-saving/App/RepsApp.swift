import RepsLogic
import Runnel
import RunnelPersistence
import RunnelUI
import SwiftUI

@main
struct RepsApp: App {
  @OwnedStore private var store = Self.makeStore()

  var body: some Scene {
    WindowGroup { WorkoutView(store: store) }
  }

  private static func makeStore() -> Store<Workout> {
    let file = URL.applicationSupportDirectory.appending(path: "workout.json")
    return Store(Workout(), savedIn: .file(file))
  }
}
