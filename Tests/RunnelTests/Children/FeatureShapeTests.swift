import Runnel
import Testing

@MainActor
struct FeatureShapeTests {
  private struct Pair<Half: Feature & Identifiable>: Scripted, Identifiable {
    typealias Action = Script<Pair>
    var id: Int { 0 }
    var left: Half
    var right: Half?

    static var children: Children<Self> {
      Child(\.left)
      Child(\.right)
    }
  }

  private indirect enum Stage: Scripted, Identifiable {
    typealias Action = Script<Stage>
    var id: Int { 0 }
    case idle
    case working(Probe)
    case nested(Stage)

    static var children: Children<Self> {
      Child(\.self, case: Stage.working) { _ in Script { stage, _ in stage = .idle } }
      Child(\.self, case: Stage.nested)
    }
  }

  private struct Blank: Scripted, Identifiable {
    typealias Action = Script<Blank>
    var id: Int { 0 }
  }

  private struct Folder: Scripted, Identifiable {
    typealias Action = Script<Folder>
    var id: String
    var size = 0
    var folders: IdentifiedList<Folder> = []

    var total: Int { folders.reduce(size) { $0 + $1.total } }

    static var children: Children<Self> { Child(\.folders) }
  }

  @Test func aGenericFeatureHasChildrenForEachOfItsTypes() {
    let inner = Pair(left: Probe(), right: Probe())
    let store = Store(Pair(left: inner, right: inner))
    store.child(\.right)?.child(\.left).edit { $0.count = 1 }
    store.child(\.left).child(\.right)?.ask { $0.dismiss() }
    #expect(store.left == Pair(left: Probe()))
    #expect(store.right == Pair(left: Probe(count: 1), right: Probe()))
  }

  @Test func anEnumFeatureHoldsChildrenInItsCases() throws {
    let journal = Log<String>()
    let store = Store(Stage.idle, journal: journal)
    let states = store.record(\.self)
    store.edit { $0 = .working(Probe(id: 1)) }
    let child = try #require(store.child(\.self, case: Stage.working))
    #expect(store.route(\.self).store(for: Probe()) === child)
    child.edit { $0.count = 1 }
    child.ask { $0.emit("done") }
    #expect(
      states.entries == [.idle, .working(Probe(id: 1)), .working(Probe(id: 1, count: 1)), .idle])
    #expect(journal.entries == ["start 1", "stop 1"])
  }

  @Test func anEnumFeatureMayBeItsOwnDescendant() throws {
    let journal = Log<String>()
    let store = Store(Stage.nested(.nested(.working(Probe(id: 1)))), journal: journal)
    #expect(store.child(\.self, case: Stage.working) == nil)
    let inner = try #require(
      store.child(\.self, case: Stage.nested)?.child(\.self, case: Stage.nested))
    inner.child(\.self, case: Stage.working)?.ask { $0.emit("done") }
    #expect(store.currentState == .nested(.nested(.idle)))
    #expect(journal.entries == ["start 1", "stop 1"] && !inner.hasStopped)
  }

  @Test func anOptionalEnumFeatureKeepsItsIdentityAcrossItsOwnCases() throws {
    let store = Store(Pair<Stage>(left: .idle, right: .idle))
    let stage = try #require(store.child(\.right))
    stage.edit { $0 = .working(Probe()) }
    store.edit { $0.right = .nested(.idle) }
    #expect(!stage.hasStopped && stage.currentState == .nested(.idle))
  }

  @Test func aStructMayBeItsOwnDescendant() throws {
    let store = Store(Folder(id: "a", folders: [Folder(id: "a", folders: [Folder(id: "a")])]))
    let totals = store.record(\.total)
    let leaf = try #require(store.child(\.folders, id: "a")?.child(\.folders, id: "a"))
    leaf.edit { $0.folders = [Folder(id: "b", size: 1)] }
    leaf.child(\.folders, id: "b")?.edit { $0.size = 3 }
    store.edit { $0.folders[0].folders[0].size = 4 }
    #expect(totals.entries == [0, 1, 3, 7] && leaf.size == 4)
  }

  @Test func childrenMayBeInNestedStructsAndNestedEnums() throws {
    struct Nest: Scripted {
      typealias Action = Script<Nest>
      struct Group: Equatable {
        var flag = false
        var probe = Probe()
      }
      enum Inner: Equatable { case probe(Probe) }
      enum Outer: Equatable {
        case left(Inner)
        case right(Inner)
      }

      var group = Group()
      var outer = Outer.right(.probe(Probe()))

      static var children: Children<Self> {
        Child(\.group.probe)
        Child(\.outer, case: { Outer.left(.probe($0)) })
        Child(\.outer, case: { Outer.right(.probe($0)) })
      }
    }
    let store = Store(Nest())
    let reader = Reader { _ = store.group }
    let right = try #require(store.child(\.outer, case: { Nest.Outer.right(.probe($0)) }))
    store.child(\.group.probe).edit { $0.count = 1 }
    right.edit { $0.count = 2 }
    #expect(reader.woke() && store.group.probe.count == 1)
    #expect(store.outer == .right(.probe(Probe(count: 2))))
    store.edit { $0.outer = .left(.probe(Probe(count: 2))) }
    #expect(right.hasStopped)
  }

  /// Key paths to two empty properties of one type are equal, so a fault may be the only answer.
  @Test func twoFixedChildrenWithNoStateAreNotSilentlyMerged() {
    struct Twins: Scripted {
      typealias Action = Script<Twins>
      var first = Blank()
      var second = Blank()

      static var children: Children<Self> {
        Child(\.first)
        Child(\.second)
      }
    }
    let spy = SpyMonitor()
    let store = Store(Twins(), monitors: [spy])
    #expect(store.child(\.first) !== store.child(\.second) || !spy.faults.isEmpty)
  }

  @Test func screensWithNoStateAreToldApart() throws {
    struct Blanks: Scripted {
      typealias Action = Script<Blanks>
      enum Route: Equatable {
        case one(Blank)
        case two(Blank)
      }
      var sheet: Route? = .one(Blank())
      var optional: Blank? = Blank()

      static var children: Children<Self> {
        Child(\.sheet, case: Route.one)
        Child(\.sheet, case: Route.two)
        Child(\.optional)
      }
    }
    let store = Store(Blanks())
    let one = try #require(store.child(\.sheet, case: Blanks.Route.one))
    store.edit { $0.sheet = .two(Blank()) }
    #expect(one.hasStopped)
    store.child(\.sheet, case: Blanks.Route.two)?.ask { $0.dismiss() }
    store.child(\.optional)?.ask { $0.dismiss() }
    #expect(store.sheet == nil && store.optional == nil)
  }

  @Test func stateActionsAndOutputsNeedNotBeSendable() async {
    final class Note: Equatable {
      var text = ""
      static func == (left: Note, right: Note) -> Bool { left === right }
    }
    struct Notes: Feature {
      typealias Output = Note
      var latest: Note?

      mutating func update(_ note: Note, _ context: Context) {
        context.run { effect in
          note.text = "seen"
          effect.update { $0.latest = note }
          effect.emit(note)
        }
      }
    }
    let store = Store(Notes())
    let outputs = store.recordOutputs()
    let note = Note()
    await store.send(note).finish()
    #expect(store.latest === note && outputs.entries == [note] && note.text == "seen")
  }
}
