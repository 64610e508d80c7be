import Runnel

/// Closes, replaces and restarts features at random, without waiting for their work to settle.
@MainActor
final class ChurnRun {
  typealias Page = (store: Store<ChurnPage>, place: String)

  let ledger = ModelLedger()
  let books = ChurnBooks()
  private(set) var top: Store<ChurnTop>?
  private(set) var livingObjects = 0
  private(set) var viewTasks: [Task<Void, Never>] = []
  /// They are looked up only now and then, which leaves their ancestors stale in between.
  private var pages: [Page] = []
  private var random: RepeatableRandom
  private var lastNumber = 0

  init(seed: UInt64, isMonitored: Bool) {
    random = RepeatableRandom(state: seed)
    top = Store(ChurnTop(), monitors: isMonitored ? [ledger] : []) {
      $0[ChurnBooks.self] = books
      $0.clock = ChurnClock { [unowned self] in await wait() }
    }
  }

  private func pick(_ count: Int) -> Int { random.number(below: count) }

  private func nextNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }

  private func wait() async { await ledger.wait(nextNumber()) }

  func findPages() -> [Page] {
    var found: [Page] = []
    var remaining: [Page] = top.map { [($0.child(\.page), "page")] } ?? []
    while let (store, place) = remaining.popLast() {
      found.append((store, place))
      remaining += store.children(\.rows).map { ($0, "\(place).rows[\($0.id)]") }
      let screens =
        store.routes(\.path).map { ($0, "path[\($0.id)]") }
        + (store.route(\.sheet).map { [($0, "sheet")] } ?? [])
      remaining += screens.map { ($0.store(for: ChurnPage(id: 0)), "\(place).\($1)") }
    }
    return found
  }

  func stop() {
    pages = []
    top.take()?.stop()
  }

  func operate() async {
    pages.removeAll(where: \.store.hasStopped)
    if pages.isEmpty || pick(6) == 0 { pages = findPages() }
    let page = pages[pick(pages.count)]
    switch pick(20) {
    case 0...3: open(over: page.store)
    case 4, 5: end(page)
    case 6...8: write(from: page)
    case 9, 10: load(page.store)
    case 11: if !viewTasks.isEmpty { viewTasks.remove(at: pick(viewTasks.count)).cancel() }
    case 12: page.store.ask { $0.services[shared: ChurnTally.self].send(()) }
    case 13: page.store.edit { [object = makeObject()] in $0.object = object }
    case 14...16:
      let tickets = ledger.waiting.keys.sorted()
      if !tickets.isEmpty { ledger.call(tickets[pick(tickets.count)]) }
    case 17: duringAStep { [self] in for _ in 0..<3 { end(pages[pick(pages.count)]) } }
    default: await nextTurn()
    }
  }

  private func makeObject() -> Farewell {
    livingObjects += 1
    return Farewell { [self] in
      livingObjects -= 1
      top?.edit { $0.farewells += 1 }
      _ = top?.page.rows.count
    }
  }

  private func open(over store: Store<ChurnPage>) {
    guard books.living.count < 20 else { return }
    let (new, kind) = (ChurnPage(id: nextNumber()), pick(3))
    store.edit {
      switch kind {
      case 0: $0.sheet = .page(new)
      case 1: $0.rows.append(new)
      default: $0.path.push(.page(new))
      }
    }
  }

  /// Ends a page's life, or that of the pages around it.
  private func end(_ page: Page) {
    let number = nextNumber()
    switch pick(24) {
    case 0: top?.edit { $0 = ChurnTop() }
    case 1: top?.ask { $0.restart(\.self) }
    case 2, 3: top?.ask { $0.restart(\.tally) }
    case 4...6: page.store.edit { $0 = ChurnPage(id: $0.id) }
    case 7...9: page.store.edit { $0.id = number }
    case 10...12: page.store.ask { $0.restart(\.self) }
    case 13, 14: page.store.ask { $0.restart(\.rows) }
    case 15...17: page.store.dismiss(\.sheet)
    case 18...20: page.store.ask { $0.emit(.close) }
    default: page.store.ask { $0.dismiss() }
    }
  }

  private func write(from page: Page) {
    let kind = pick(5)
    let group = page.store.act { [self] state, context in
      // A save that has no id is ordered only against its own life's earlier writes.
      let place = kind == 4 ? "the last save of \(state.life)" : page.place
      let number = books.ask(for: .init(place: place, life: state.life, isAutosave: kind < 2))
      let save: @MainActor (EffectContext<ChurnPage>) async -> Void = { [life = state.life] store in
        self.books.begin(write: number)
        await self.wait()
        self.books.land(write: number)
        self.books.check(store.life == life, "a write of life \(life) read life \(store.life)")
        self.answer(life, through: store)
      }
      if kind == 4 {
        context.run(save)
        context.emit(.close)
      } else {
        context.run(id: "save", policy: kind < 2 ? .queue(after: .seconds(1)) : .queue, save)
      }
    }
    if pick(4) == 0 { group.cancel() }
  }

  private func load(_ store: Store<ChurnPage>) {
    let id: AnyHashable? = pick(2) == 0 ? "load" : nil
    let group = store.act { [self] state, context in
      state.isLoading = true
      context.run(id: id) { [life = state.life] store in
        defer { store.update { $0.isLoading = false } }
        await self.wait()
        self.answer(life, through: store)
      }
    }
    viewTasks.append(Task { await group.finish() })
  }

  private func answer(_ life: Int, through store: EffectContext<ChurnPage>) {
    store.update { [books] in
      books.check($0.life == life, "life \($0.life) got the answer of life \(life)")
    }
  }
}
