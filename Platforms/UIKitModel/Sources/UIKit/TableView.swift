@MainActor public protocol UITableViewDataSource: AnyObject {
  func numberOfSections(in tableView: UITableView) -> Int
  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
}

open class UITableView: UIView {
  public enum Style { case plain, insetGrouped }
  public enum RowAnimation { case fade, none, automatic }

  public weak var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }
  public var tableHeaderView: UIView?
  public var tableFooterView: UIView?
  public var allowsSelection = true
  public var cells: [[UITableViewCell]] { grid.cells }

  private lazy var grid: CellGrid<UITableViewCell> = {
    let grid = CellGrid<UITableViewCell>()
    grid.counts = { [unowned self] in
      guard let dataSource else { return [] }
      return (0..<dataSource.numberOfSections(in: self)).map {
        dataSource.tableView(self, numberOfRowsInSection: $0)
      }
    }
    grid.cellAt = { [unowned self] in dataSource?.tableView(self, cellForRowAt: $0) }
    return grid
  }()

  open override func layoutIfNeeded() { grid.layout() }
  public func reloadData() { grid.needsReload = true }
  public func register(_ type: UITableViewCell.Type, forCellReuseIdentifier identifier: String) {
    grid.makers[identifier] = { type.init(style: .default, reuseIdentifier: identifier) }
  }
  public func dequeueReusableCell(withIdentifier identifier: String, for path: IndexPath)
    -> UITableViewCell
  {
    grid.dequeue(identifier)
  }
  public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?) {
    grid.perform(updates)
    completion?(true)
  }
  public func insertSections(_ sections: IndexSet, with: RowAnimation) {
    grid.batch.insertedSections.formUnion(sections)
  }
  public func deleteSections(_ sections: IndexSet, with: RowAnimation) {
    grid.batch.deletedSections.formUnion(sections)
  }
  public func insertRows(at paths: [IndexPath], with: RowAnimation) { grid.batch.inserted += paths }
  public func deleteRows(at paths: [IndexPath], with: RowAnimation) { grid.batch.deleted += paths }
  public func moveRow(at from: IndexPath, to: IndexPath) { grid.batch.moves.append((from, to)) }
  public func reloadRows(at paths: [IndexPath], with: RowAnimation) {
    grid.refresh(paths, keepingCells: false)
  }
  public func reconfigureRows(at paths: [IndexPath]) { grid.refresh(paths, keepingCells: true) }
}

open class UITableViewCell: UIView {
  public enum CellStyle { case `default` }

  public var contentConfiguration: UIListContentConfiguration?

  public required init(style: CellStyle, reuseIdentifier: String?) { super.init(frame: .zero) }
  public required init?(coder: NSCoder) { nil }
}

open class UITableViewController: UIViewController, UITableViewDataSource {
  public var tableView: UITableView! { view as? UITableView }
  public var refreshControl: UIRefreshControl?

  public init(style: UITableView.Style) { super.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) { nil }

  /// Rule (`UITableViewController`): it makes a table, and is that table's data source.
  override func makeView() -> UIView {
    let table = UITableView()
    table.dataSource = self
    return table
  }

  open func numberOfSections(in tableView: UITableView) -> Int { 1 }
  open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 0 }
  open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath)
    -> UITableViewCell
  {
    preconditionFailure("A table view controller that has rows must make their cells.")
  }
  open func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
  open func tableView(
    _ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath
  ) -> UISwipeActionsConfiguration? { nil }
}
