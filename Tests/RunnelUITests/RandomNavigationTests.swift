import Runnel
import RunnelUI
import Testing

@MainActor
struct RandomNavigationTests {
  @Test(arguments: 1...repeats(4, long: 12) as ClosedRange<UInt64>)
  func theHostGetsNoIllegalCallAndEndsUpShowingTheState(seed: UInt64) async throws {
    var random = Random(state: seed)
    let root = Store(Page(id: 0))
    let window = Simulator(root)

    for round in 0..<150 {
      for _ in 0...random.below(8) {
        switch random.below(12) {
        case 0..<5: changeState(under: root, number: round + 1, &random)
        case 5: window.beginBackSwipe()
        case 6: window.beginSheetSwipe()
        case 7: actAsOlderCode(in: window, &random)
        default: window.endTransition(abandoning: random.below(2) == 0)
        }
        if random.below(3) > 0 { await nextTurn() }
      }
      await window.settle()
      try #require(window.illegalCalls == [], "round \(round)")
      try expectState(toBeShownBy: window, "round \(round)")
    }
    let verbs = Set(window.calls.map { $0.prefix { $0 != " " } })
    #expect(verbs == ["present", "dismiss", "push", "pop", "set", "replace"])
  }

  /// With no gestures the state is the only author, so the drivers must never write to it.
  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func abandonedSwipesAndSlowTransitionsNeverChangeTheState(seed: UInt64) async {
    var random = Random(state: seed)
    let spy = Spy()
    let root = Store(Page(id: 0), monitors: [spy])
    let window = Simulator(root)
    for number in 1...600 {
      switch random.below(6) {
      case 0, 1: changeState(under: root, number: number, allowsDismiss: false, &random)
      case 2: random.below(2) == 0 ? window.beginBackSwipe() : window.beginSheetSwipe()
      default: window.endTransition(abandoning: true)
      }
      if random.below(3) > 0 { await nextTurn() }
    }
    #expect(window.illegalCalls == [] && !spy.causes.contains("dismissal"))
    #expect(window.calls.count > 10)
  }

  private func pages(under store: Store<Page>) -> [Store<Page>] {
    let entries =
      store.routes(\.path) + [store.route(\.sheet), store.route(\.cover)].compactMap(\.self)
    return [store] + entries.compactMap(\.pageStore).flatMap(pages)
  }

  private func changeState(
    under root: Store<Page>, number: Int, allowsDismiss: Bool = true, _ random: inout Random
  ) {
    let pages = pages(under: root)
    let page = pages[random.below(pages.count)]
    let route: Page.Route = random.below(4) == 0 ? .plain(random.below(2)) : .page(Page(id: number))
    let place: WritableKeyPath<Page, Page.Route?> = random.below(3) == 0 ? \.cover : \.sheet
    let position = random.below(max(page.path.count, 1))

    switch pages.count > 8 ? 4 + random.below(7) : random.below(11) {
    case 0, 1: page.edit { $0.path.push(route) }
    case 2: page.edit { $0[keyPath: place] = route }
    case 3: page.edit { $0.path = [route, .page(Page(id: number, sheet: .plain(0)))] }
    case 4: page.edit { $0[keyPath: place] = nil }
    case 5: page.edit { $0.path.pop() }
    case 6 where !page.path.isEmpty: page.edit { $0.path[id: $0.path.ids[position]] = nil }
    case 7 where !page.path.isEmpty: page.edit { $0.path[position] = route }
    case 8: page.send { $1.restart(place) }
    case 9 where allowsDismiss: page.send { $1.dismiss() }
    case 10: page.send { $1.restart(\.self) }
    default: page.edit { $0.text += "x" }
    }
  }

  private func actAsOlderCode(in window: Simulator, _ random: inout Random) {
    switch random.below(6) {
    case 0: window.presentFromOlderCode("old sheet")
    case 1: window.popToRootFromOlderCode()
    default: window.pushFromOlderCode("old")
    }
  }

  private func expectState(toBeShownBy window: Simulator, _ moment: Comment) throws {
    for layer in window.layers {
      let store = layer.screens[0].store
      try #require(store?.hasStopped != true, moment)
      try #require(layer.screens.compactMap(\.entry) == (store?.routes(\.path) ?? []), moment)
      guard let (place, entry) = layer.source else { continue }
      let presenter = try #require(layer.presenter?.store, moment)
      try #require(!presenter.hasStopped && presenter.route(place) == entry, moment)
    }
    // Anything that the front screen's state presents would be showing over it.
    try #require(window.top.store?.sheet == nil && window.top.store?.cover == nil, moment)
  }
}
