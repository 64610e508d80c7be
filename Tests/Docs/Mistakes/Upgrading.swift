// What a program from the last release is told, where it has to change.
import Runnel
import RunnelPersistence
import RunnelStyles

struct Sheet: Feature {
  var account = ""

  enum Output { case done }

  mutating func update(_ action: Void, _ context: Context) {
    // error: a policy applies to effects that share an id; add 'id: "name",' before it
    context.run(policy: .skip) { _ in }
    // error: a policy applies to effects that share an id
    context.run(policy: .debounce(.seconds(1))) { _ in
    } catch: { _, _ in
    }
  }
}

struct Finder: Reactor {
  func mutate(_ action: Void, _ context: ReactorContext<Self>) {
    // error: a policy applies to effects that share an id
    context.run(policy: .queue) { _ in }
  }

  mutating func reduce(_ mutation: Never) {}
}

struct Both: UniqueFeature, Identifiable {
  var identity = Identity()
  let id: Int

  mutating func update(_ action: Never, _ context: Context) {}
}

struct Presenter: Feature {
  enum Route: Equatable { case sheet(Sheet) }

  var optional: Sheet?
  var mode: Route
  var route: Route?
  var path: RouteStack<Route>
  var both: Both?

  static var children: Children<Self> {
    // error: needs an identity: make it 'Identifiable', pass 'id: \.property', or make it a 'UniqueFeature' with 'var identity = Identity()'
    Child(\.optional)
    // error: needs an identity
    Child(\.optional) { _ in () }
    // error: needs an identity
    Child(\.optional, onDismiss: { _ in () })
    // error: needs an identity
    Child(\.optional, onDismiss: { _ in () }, onOutput: { _ in () })
    // error: needs an identity
    Child(\.mode, case: Route.sheet)
    // error: needs an identity
    Child(\.route, case: Route.sheet) { _ in () }
    // error: needs an identity
    Child(\.route, case: Route.sheet, onDismiss: { _ in () }, onOutput: { _ in () })

    Child(\.optional, id: \.account) { _ in () }
    Child(\.route, case: Route.sheet, id: \.account, onDismiss: { _ in () })
    Child(\.path, case: Route.sheet)
    Child(\.both)
  }

  mutating func update(_ action: Void, _ context: Context) {}
}

struct Settings: SharedFeature, Codable {
  mutating func update(_ action: Never, _ context: Context) {}
}

@MainActor func share(in services: inout Services) {
  // error: declare it with 'Child(shared:)' in a saved store, and read what this saved with 'restoredState(over:onProblem:)'
  services.share(Settings(), savedIn: .file("settings.json"))
}

@MainActor func keep(_ store: Store<Settings>) {
  // error: delete this call, since every saved store now does it
  store.saveOnEnteringBackground()
}
