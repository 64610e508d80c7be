import Runnel
import RunnelUI
import Testing
import UIKit

private struct Line: Feature, Identifiable {
  let id: Int
  var group: Int
  var text: String

  func update(_ action: Never, _ context: Context) {}
}

private struct Ledger: Feature {
  var values: IdentifiedList<Line> = []
  var lines: IdentifiedList<Line> = []

  static var children: Children<Self> { Child(\.lines) }

  mutating func update(_ action: [Line], _ context: Context) {
    (values, lines) = (IdentifiedList(action), IdentifiedList(action))
  }
}

extension Adapters {
  @MainActor
  struct Lists {
    @Test(arguments: 1...4 as ClosedRange<UInt64>)
    func everyBatchIsConsistentAndTheCellsShowTheState(seed: UInt64) async throws {
      var random = Random(state: seed)
      let store = Store(Ledger())
      let values = ListRows<Line, Int>.values({ store.values }, section: { $0.group })
      let children = ListRows<Store<Line>, Int>.children(\.lines, of: store) { $0.group }
      let (tables, grids) = (
        [UITableView(), UITableView()], [UICollectionView(), UICollectionView()]
      )
      tables[1].register(UITableViewCell.self, forCellReuseIdentifier: "own")
      grids[1].register(UICollectionViewCell.self, forCellWithReuseIdentifier: "own")
      let sources: [AnyObject] = [
        TableDataSource(tables[0], rows: children, cell: UITableViewCell.self) {
          $0.contentConfiguration = content($1.text)
        },
        TableDataSource(tables[1], rows: values) { view, path, _ in
          view.dequeueReusableCell(withIdentifier: "own", for: path)
        } configure: {
          $0.contentConfiguration = content($1.text)
        },
        CollectionDataSource(grids[0], rows: values, cell: UICollectionViewCell.self) {
          $0.contentConfiguration = content($1.text)
        },
        CollectionDataSource(grids[1], rows: children) { view, path, _ in
          view.dequeueReusableCell(withReuseIdentifier: "own", for: path)
        } configure: {
          $0.contentConfiguration = content($1.text)
        },
      ]
      defer { withExtendedLifetime(sources) {} }
      let (root, holder) = (UIViewController(), UIView())
      for view in tables as [UIView] + grids { holder.addSubview(view) }
      _ = await launch(root)

      var lines: [Line] = []
      for round in 1...60 {
        for step in 0...random.below(5) {
          change(&lines, number: round * 10 + step, &random)
          store.send(lines)
          switch random.below(8) {
          case 0: holder.removeFromSuperview()
          case 1: root.view.addSubview(holder)
          case 2, 3: await nextTurn()
          case 4: await pass()
          default: break
          }
        }
        root.view.addSubview(holder)
        await settle()
        var seen: Set<Int> = []
        let expected: [[String?]] = lines.map(\.group).filter { seen.insert($0).inserted }
          .map { group in lines.filter { $0.group == group }.map(\.text) }
        for table in tables {
          try #require(table.cells.map { $0.map(\.contentConfiguration?.text) } == expected)
        }
        for grid in grids {
          try #require(grid.cells.map { $0.map(\.contentConfiguration?.text) } == expected)
        }
      }
    }

    @Test func theModelRejectsABatchThatDoesNotAddUp() async {
      let table = UITableViewController(style: .plain)
      _ = await launch(table)
      table.tableView.performBatchUpdates(
        { table.tableView.insertRows(at: [IndexPath(item: 0, section: 0)], with: .none) },
        completion: nil)
      #expect(Device.exceptions.count == 1)
    }

    private func content(_ text: String) -> UIListContentConfiguration {
      var content = UIListContentConfiguration.subtitleCell()
      content.text = text
      return content
    }

    private func change(_ lines: inout [Line], number: Int, _ random: inout Random) {
      let index = random.below(max(lines.count, 1))
      switch lines.isEmpty ? 0 : random.below(8) {
      case 0..<3 where lines.count < 12:
        lines.insert(Line(id: number, group: random.below(4), text: "\(number)"), at: index)
      case 3: lines[index].text += "+"
      case 4: lines[index].group = random.below(4)
      case 5: lines.swapAt(index, random.below(lines.count))
      case 6: lines.shuffle(using: &random)
      default: lines.remove(at: index)
      }
    }
  }
}
