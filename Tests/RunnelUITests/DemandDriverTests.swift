import Runnel
import RunnelUI
import Testing

private struct Ticker: UniqueFeature {
  var identity = Identity()
  var count = 0

  enum Action { case tick, tickAndClose }
  typealias Output = Int

  mutating func update(_ action: Action, _ context: Context) {
    count += 1
    context.emit(count)
    if action == .tickAndClose { context.dismiss() }
  }
}

private struct Holder: Feature {
  var ticker: Ticker? = Ticker()

  typealias Action = Never

  static var children: Children<Self> { Child(\.ticker) }

  mutating func update(_ action: Action, _ context: Context) {}
}

/// A subscriber that writes down what it gets.
@MainActor
private final class Sink {
  var log: [String] = []
  var onElement: (Int) -> Int = { _ in 0 }
  lazy var driver = DemandDriver<Int>(
    receive: { [unowned self] in
      let more = onElement($0)
      log.append("\($0)")
      return more
    }, finish: { [weak self] in self?.log.append("end") })

  init(demand: Int) { driver.request(demand) }

  isolated deinit { driver.cancel() }
}

@MainActor
struct DemandDriverTests {
  private let store = Store(Ticker())

  private func tick(_ times: Int) {
    for _ in 0..<times { store.send(.tick) }
  }

  @Test func unlimitedDemandGetsEveryValueAndThenTheEnd() {
    let sink = Sink(demand: .max)
    sink.onElement = { _ in .max }
    sink.driver.start(store, \.count)
    tick(2)
    store.stop()
    sink.driver.request(1)
    #expect(sink.log == ["0", "1", "2", "end"])
  }

  @Test func aSlowSubscriberGetsTheNewestValue() {
    let sink = Sink(demand: 1)
    sink.driver.start(store, \.count)
    tick(3)
    #expect(sink.log == ["0"])
    sink.driver.request(2)
    tick(2)
    #expect(sink.log == ["0", "3", "4"])
  }

  @Test func aSlowSubscriberGetsEveryOutputBeforeTheEnd() {
    let sink = Sink(demand: 1)
    tick(2)
    sink.driver.start(outputsOf: store)
    tick(1)
    store.stop()
    #expect(sink.log == ["1"])
    sink.driver.request(2)
    #expect(sink.log == ["1", "2", "3", "end"])
  }

  @Test func aChildsLastOutputAndValueComeBeforeTheEnd() throws {
    let holder = Store(Holder())
    let child = try #require(holder.child(\.ticker))
    let (values, outputs) = (Sink(demand: .max), Sink(demand: .max))
    values.driver.start(child, \.count)
    outputs.driver.start(outputsOf: child)
    child.send(.tickAndClose)
    #expect(values.log == ["0", "1", "end"] && outputs.log == ["1", "end"])
    #expect(holder.ticker == nil)
  }

  @Test func aStoppedStoreGivesWhatItHasAndEnds() {
    tick(2)
    store.stop()
    let (values, outputs) = (Sink(demand: .max), Sink(demand: .max))
    values.driver.start(store, \.count)
    outputs.driver.start(outputsOf: store)
    #expect(values.log == ["2", "end"] && outputs.log == ["1", "2", "end"])
  }

  @Test func askingOrSendingWhileReceivingKeepsTheOrder() {
    let sink = Sink(demand: 0)
    tick(2)
    sink.driver.start(outputsOf: store)
    sink.onElement = { [unowned sink, store] in
      if $0 == 1 { store.send(.tick) }
      sink.driver.request(1)
      return 0
    }
    sink.driver.request(1)
    #expect(sink.log == ["1", "2", "3"])
  }

  @Test(arguments: [true, false])
  func aCancelledSubscriberLeavesOutputsForTheNext(cancelsBeforeStart: Bool) {
    let sink = Sink(demand: .max)
    sink.onElement = { [unowned sink] _ in
      sink.driver.cancel()
      return 0
    }
    if cancelsBeforeStart { sink.driver.cancel() }
    tick(1)
    sink.driver.start(outputsOf: store)
    tick(1)
    store.stop()
    let next = Sink(demand: .max)
    next.driver.start(outputsOf: store)
    #expect(sink.log == (cancelsBeforeStart ? [] : ["1"]))
    #expect(next.log == (cancelsBeforeStart ? ["1", "2", "end"] : ["2", "end"]))
  }

  @Test func aSubscriptionLastsAsLongAsItsStoreAndNoLonger() {
    var store: Store? = Store(Ticker())
    var log: [Int] = []
    weak var released: DemandDriver<Int>?
    if let store {
      let driver = DemandDriver<Int>(
        receive: {
          log.append($0)
          return 1
        }, finish: { log.append(-1) })
      driver.request(1)
      driver.start(store, \.count)
      released = driver
    }
    store?.send(.tick)
    store = nil
    #expect(log == [0, 1, -1] && released == nil)
  }
}
