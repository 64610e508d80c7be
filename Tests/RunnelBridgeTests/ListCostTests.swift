import Runnel
import Testing

@_spi(Glue) @testable import RunnelBridge

/// A row that counts each time that it is identified, compared or written.
private struct Row: Identifiable {
  final class Tally {
    var count = 0
  }

  let number: Int
  let tally: Tally

  var id: Int {
    tally.count += 1
    return number
  }
}

extension Row: BridgeWritable {
  func write(to writer: BridgeWriter) { writer.write(id) }

  func writeChange(from old: Row, to writer: BridgeWriter) -> Bool {
    writer.fields { writer.field(1, old.id, id) }
  }
}

@MainActor
struct ListCostTests {
  private let tally = Row.Tally()

  private func rows(_ count: Int) -> [Row] { (0..<count).map { Row(number: $0, tally: tally) } }

  private func expectCheap<Value: BridgeWritable>(
    _ old: Value, sourceLocation: SourceLocation = #_sourceLocation, _ change: (inout Value) -> Void
  ) {
    var new = old
    change(&new)
    tally.count = 0
    let writer = BridgeWriter()
    #expect(writer.writeChange(from: old, to: new), sourceLocation: sourceLocation)
    #expect(tally.count <= 4 && writer.bytes.count <= 24, sourceLocation: sourceLocation)
  }

  @Test func aChangeToALongListLooksAtOneRowAndSendsAFewBytes() {
    let (list, new) = (IdentifiedList(rows(10_000)), Row(number: -1, tally: tally))
    expectCheap(list) { $0.append(new) }
    expectCheap(list) { $0.insert(new, at: 0) }
    expectCheap(list) { $0.insert(new, at: 5000) }
    expectCheap(list) { $0.move(fromOffsets: [10], toOffset: 9001) }
    expectCheap(list) { $0.remove(at: 5000) }
  }

  @Test func aPushOrAPopOnATallStackLooksAtOneRouteAndSendsAFewBytes() {
    let stack = RouteStack(rows(1000))
    expectCheap(stack) { $0.push(Row(number: -1, tally: tally)) }
    expectCheap(stack) { $0.pop() }
  }
}
