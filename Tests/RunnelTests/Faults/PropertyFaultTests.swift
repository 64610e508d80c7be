import Foundation
import Runnel
import Testing

// An app's release build doesn't check properties.
#if DEBUG
  @MainActor
  struct PropertyFaultTests {
    private struct Holder<Value: Equatable>: Scripted {
      typealias Action = Script<Self>
      var count = 0
      var value: Value
    }

    private struct Form: Equatable {
      var title = ""
      var first = Probe()
      var second = Probe()
    }

    private func faults(_ feature: some Feature) -> [Fault] {
      let spy = SpyMonitor()
      _ = Store(feature, monitors: [spy])
      return spy.faults
    }

    /// The name that each fault's cause quotes first.
    private func places(_ feature: some Feature) -> [String] {
      faults(feature).map { String($0.cause.drop { $0 != "`" }.dropFirst().prefix { $0 != "`" }) }
    }

    // MARK: Omitted children

    @Test func anOmittedChildNamesItsPlaceAndBothFixes() {
      #expect(
        faults(Holder(value: Probe())).map { "\($0.cause) \($0.fix)" } == [
          "`value` can hold a Probe that `children` doesn't declare, so it would never run. Add "
            + "`Child(\\.value)` to `children`, with `case:` if it is in an enum or a stack. If it "
            + "is only data, add `Child(plainData: \\.value)`."
        ])
    }

    @Test func anOmittedChildIsFoundWhileItsPlaceIsEmpty() {
      enum Deep: Equatable {
        case none
        indirect case more(Deep)
        case pair(count: Int, Probe)
      }
      let found = [
        places(Holder(value: Probe?.none)), places(Holder(value: [Probe]())),
        places(Holder(value: IdentifiedList<Probe>())), places(Holder(value: [Int: [Probe]]())),
        places(Holder(value: Owner.Route.plain)), places(Holder(value: Owner.Route?.none)),
        places(Holder(value: RouteStack<Owner.Route>())), places(Holder(value: Deep.none)),
        places(Holder(value: Form?.none)), places(Holder(value: Result<Probe, Mishap>?.none)),
      ]
      #expect(found == Array(repeating: ["value"], count: 10))
    }

    @Test func dataThatHoldsNoFeatureIsNoFault() {
      enum Endless<Value>: Equatable {
        case end
        indirect case more(Endless<[Value]>)
      }
      struct Assorted: Equatable {
        var dates: [URL: Date] = [:]
        var data = Data()
        var vector = SIMD2<Float>()
        var endless = Endless<Int>.end
        var store = Ignored<Store<Probe>?>(nil)
        var others = Ignored<(any Feature, Probe.Type, () -> Probe)?>(nil)
        weak var object: NSObject?
        @Secret var token = ""
      }
      #expect(places(Holder(value: Assorted())) == [])
      #expect(places(Owner()) == [])
    }

    @Test func aPartOfAPlainStructIsToldFromItsNeighbours() {
      struct Screen: Scripted {
        typealias Action = Script<Self>
        var flag = false
        var form = Form()
        var pair = Ignored((Probe(), Probe()))
        static var children: Children<Self> {
          Child(\.form.second)
          Child(\.pair.value.1)
        }
      }
      #expect(places(Screen()) == ["form.first", "pair.value.0"])
    }

    @Test func anEnumFeatureMustDeclareItsCases() {
      enum Phase: Scripted {
        typealias Action = Script<Self>
        case loading
        case probe(Probe)
        case owner(Owner)
        static var children: Children<Self> { Child(\.self, case: Phase.probe) }
      }
      #expect(faults(Phase.loading).map { $0.cause.prefix(24) } == ["`self` can hold a Owner "])
    }

    @Test func anOmittedCaseOfADeclaredTypeIsFoundWhenItIsEntered() {
      let spy = SpyMonitor()
      let store = Store(Owner(), monitors: [spy])
      store.edit { $0.sheet = .first(Probe()) }
      store.edit { $0.sheet = .note("") }
      #expect(spy.faults.isEmpty)
      for id in 1...2 { store.edit { $0.sheet = .boxed(Probe(id: id)) } }
      #expect(
        spy.faults.map(\.cause) == [
          "`sheet` holds a Probe in the case `boxed`, which `children` doesn't declare, so it "
            + "doesn't run."
        ])
    }

    @Test func plainDataIsNoFaultAndDoesNotRun() {
      struct History: Scripted {
        typealias Action = Script<Self>
        var present = Probe(id: 1)
        var saved = Probe(id: 2)
        var past: [History] = []
        var sheet: Owner.Route? = .second(Probe(id: 3))
        var watched: Probe? { didSet { past = [] } }
        static var children: Children<Self> {
          Child(\.present)
          Child(plainData: \.saved)
          Child(plainData: \.past)
          Child(\.sheet, case: Owner.Route.first)
          Child(plainData: \.sheet)
          Child(plainData: \.watched)
        }
      }
      let spy = SpyMonitor()
      let store = Store(History(), monitors: [spy])
      store.edit { $0.sheet = .first(Probe()) }
      #expect(spy.faults.isEmpty)
      #expect(
        spy.steps.flatMap(\.started).map(\.path) == [
          "History", "History.present", "History.sheet.first",
        ])
    }

    @Test func eachTreeHearsOnceOfAType() {
      struct Row: Scripted, Identifiable {
        typealias Action = Script<Self>
        let id: Int
        var probe: Probe?
      }
      struct Table: Scripted {
        typealias Action = Script<Self>
        var rows: IdentifiedList = [Row(id: 1), Row(id: 2)]
        static var children: Children<Self> { Child(\.rows) }
      }
      let spies = [SpyMonitor(), SpyMonitor()]
      let stores = spies.map { Store(Table(), monitors: [$0]) }
      for store in stores { store.edit { $0.rows.append(Row(id: 3)) } }
      #expect(spies.map(\.faults.count) == [1, 1])
    }

    // MARK: Hidden properties

    @Test func aPropertyThatAMemberOfTheStoreHides() {
      struct Stopwatch: Scripted, Identifiable {
        typealias Action = Script<Self>
        var id = 0
        var node = 0
        var hasStopped = false
        var services: [String] = []
        var children = 0
        @Secret var currentState = ""
        var child = Probe()
        static var children: Children<Self> { Child(\.child) }
      }
      #expect(places(Stopwatch()) == ["hasStopped", "services", "children", "currentState"])
      #expect(
        faults(Stopwatch()).prefix(2).map { "\($0.cause) \($0.fix)" } == [
          "A store has its own `hasStopped`, so `store.hasStopped` doesn't read the feature's "
            + "property. Rename the property.",
          "An effect's context has its own `services`, so `store.services` doesn't read the "
            + "feature's property. Rename the property.",
        ])
    }

    @Test func everyListedMemberOfAStoreIsKnownToHideAProperty() throws {
      let folder = URL(filePath: #filePath + "/../../../../API").standardized
      let names = try FileManager.default.contentsOfDirectory(atPath: folder.path)
        .filter { $0.hasPrefix("Runnel") }
        .map { try String(contentsOf: folder.appending(path: $0), encoding: .utf8) }
        .flatMap { $0.matches(of: /(?m)^(?:Store|EffectContext): [^(\n]*?(?:func|var) (\w+)/) }
        .map { String($0.1) }
      #expect(names.contains("hasStopped"))
      #expect(names.filter { StoreMembers.owner(of: $0) == nil } == ["id"])
    }
  }
#endif
