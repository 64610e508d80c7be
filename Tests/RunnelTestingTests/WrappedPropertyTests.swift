import Observation
import Runnel
import RunnelTesting
import Testing

/// A property in `Secret`, `SavedSecret` or `Unsaved` behaves as a plain one does.
@MainActor
struct WrappedPropertyTests {
  struct Opaque { var number = 0 }

  struct Counter: Feature, Equatable, Identifiable {
    var id = 0
    var count = 0
    mutating func start(_ context: Context) { count += 10 }
    mutating func update(_ amount: Int, _ context: Context) { count += amount }
  }

  struct Screen: Feature {
    var other = 0
    var items = [true]
    @Secret var password = ""
    @SavedSecret var token = ""
    @Unsaved var isBusy = false
    @Unsaved var opaque = Opaque()
    @Unsaved var first: Counter?
    @Unsaved var second: Counter?
    @Unsaved var rows: IdentifiedList<Counter> = [Counter(id: 1)]
    var isFirstBusy: Bool { isBusy || items[0] }

    static func == (left: Self, right: Self) -> Bool { false }

    static var children: Children<Self> {
      Child(\.first)
      Child(\.second)
      Child(\.rows)
    }

    mutating func update(_ edit: (inout Screen) -> Void, _ context: Context) { edit(&self) }
  }

  @MainActor final class Flag { var isSet = false }

  private func wakes(
    _ read: (Store<Screen>) -> Void, by edit: @escaping (inout Screen) -> Void
  ) -> Bool {
    let (store, flag) = (Store(Screen()), Flag())
    withObservationTracking {
      read(store)
    } onChange: {
      MainActor.assumeIsolated { flag.isSet = true }
    }
    store.send(edit)
    return flag.isSet
  }

  @Test func aViewWakesOnlyForItsOwnProperty() {
    let reads: [(Store<Screen>) -> Void] = [
      { _ = $0.other }, { _ = $0.password }, { _ = $0.token }, { _ = $0.isBusy }, { _ = $0.opaque },
    ]
    let edits: [(inout Screen) -> Void] = [
      { $0.other = 1 }, { $0.password = "a" }, { $0.token = "a" }, { $0.isBusy = true },
      { $0.opaque.number = 1 }, { ($0.password, $0.isBusy) = ("", false) },
    ]
    for (reader, read) in reads.enumerated() {
      #expect(edits.indices.filter { wakes(read, by: edits[$0]) } == [reader])
    }
  }

  @Test func aComputedPropertyThatReadsAWrapperIsNotEvaluatedInALaterState() {
    #expect(wakes({ _ = $0.isFirstBusy }, by: { $0.items = [] }))
  }

  @Test func aSubscriberHearsOnlyOfChanges() {
    let store = Store(Screen())
    var heard: [String] = []
    let token = store.subscribe(\.password) { heard.append($0) }
    store.send { $0.other = 1 }
    store.send { $0.password = "a" }
    store.send { $0.password = "a" }
    withExtendedLifetime(token) { #expect(heard == ["", "a"]) }
  }

  final class Watch: Monitor {
    var (paths, faults) = ([String](), [String]())
    func didStep(_ step: Step) { paths.append(step.feature.path) }
    func didFault(_ fault: Fault) { faults.append(fault.cause) }
  }

  @Test func childrenLiveInWrappedProperties() {
    let watch = Watch()
    let store = Store(Screen(), monitors: [watch])
    store.send { $0.second = Counter() }
    store.child(\.second)?.send(1)
    store.child(\.rows, id: 1)?.send(2)
    #expect(store.first == nil && store.second?.count == 11 && store.rows[id: 1]?.count == 12)
    let second = store.child(\.second)
    store.dismiss(\.second)
    #expect(second?.hasStopped == true && store.second == nil)
    #expect(watch.paths.contains("Screen.second") && watch.paths.contains("Screen.rows[1]"))
    #expect(watch.faults == [])
  }

  struct Other: Feature, Identifiable {
    var id = 0
    mutating func update(_ action: Never, _ context: Context) {}
  }

  struct Mistaken: Feature {
    @Unsaved var forgotten: Counter?
    var computed: Other? {
      get { nil }
      set {}
    }
    static var children: Children<Self> { Child(\.computed) }
    mutating func update(_ action: Never, _ context: Context) {}
  }

  @Test func mistakesBesideAWrapperAreStillFaults() {
    let watch = Watch()
    _ = Store(Mistaken(), monitors: [watch])
    #expect(watch.faults.count == 2)
    #expect(watch.faults.contains { $0.contains("`forgotten`") })
    #expect(watch.faults.contains { $0.contains("is computed") })
  }

  struct Form: Feature, Equatable {
    struct Refused: Error { let text: String }
    var message = ""
    @Secret var header = ""
    @Unsaved var isBusy = false

    enum Action {
      case signIn(String)
      case echo, submit
    }
    enum Output: Equatable { case sent(String) }

    mutating func update(_ action: Action, _ context: Context) {
      switch action {
      case .signIn(let token):
        (header, isBusy) = ("Bearer " + token, true)
        context.emit(.sent(token))
      case .echo: message = "sent " + header
      case .submit: context.run { [header] _ in throw Refused(text: header) }
      }
    }
  }

  @Test func failuresNameWrappedPropertiesAndShowNoSecret() async {
    nonisolated(unsafe) var text = ""
    await withKnownIssue {
      let test = TestStore(Form())
      await test.send(.signIn("hush-1"))
      await test.send(.signIn("hush-2")) { $0.header = "Bearer hush-2" }
      await test.send(.echo)
      await test.send(.submit)
      await test.finish()
    } matching: {
      text += $0.comments.map(\.rawValue).joined()
      return true
    }
    #expect(!text.contains("hush"))
    for part in [
      "\n  isBusy: expected false, got true", "\n  header: expected <secret>", ".sent(<secret>)",
      "sending .signIn(<secret>)", #"message: expected "", got <secret>"#, "Refused",
    ] {
      #expect(text.contains(part))
    }
  }
}
