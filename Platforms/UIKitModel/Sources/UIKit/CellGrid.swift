extension IndexPath {
  public init(item: Int, section: Int) { self = [section, item] }
  public var section: Int { self[0] }
  public var item: Int { self[1] }
}

/// The cells of a table or a collection view that is tall enough to show them all.
@MainActor
final class CellGrid<Cell: UIView> {
  struct Batch {
    var deletedSections = IndexSet()
    var insertedSections = IndexSet()
    var deleted: [IndexPath] = []
    var inserted: [IndexPath] = []
    var moves: [(from: IndexPath, to: IndexPath)] = []
  }

  var counts: () -> [Int] = { [] }
  var cellAt: (IndexPath) -> Cell? = { _ in nil }
  var makers: [String: () -> Cell] = [:]
  var batch = Batch()
  /// Rule (`reloadData()`, `performBatchUpdates(_:completion:)`): a reload waits for the next layout.
  var needsReload = true
  private(set) var cells: [[Cell]] = []
  private var spare: [Cell] = []
  private var reconfigured: Cell?

  func layout() {
    guard needsReload else { return }
    needsReload = false
    spare += cells.joined()
    fill(counts().map { Array(repeating: nil, count: $0) })
  }

  /// Rule (`dequeueReusableCell(withIdentifier:for:)`): a class must be registered, and a cell that has
  /// left the view is used again.
  func dequeue(_ identifier: String) -> Cell {
    guard let make = makers[identifier] else {
      preconditionFailure("\(identifier) isn't registered.")
    }
    return reconfigured ?? spare.popLast() ?? make()
  }

  /// Rule (`UICollectionView.performBatchUpdates(_:completion:)`): a view whose layout isn't up to date
  /// reloads first. Deletions are positions before the batch, and insertions are positions after it.
  func perform(_ updates: (() -> Void)?) {
    layout()
    batch = Batch()
    updates?()
    guard let arranged = arrange() else {
      Device.exceptions.append("Invalid update: \(batch) from \(cells.map(\.count)) to \(counts())")
      needsReload = true
      return
    }
    let kept = Set(arranged.joined().compactMap { $0 })
    spare += cells.joined().filter { !kept.contains($0) }
    fill(arranged)
  }

  /// Rule (`reconfigureRows(at:)`): the data source must dequeue, and return, the cell that is there.
  func refresh(_ paths: [IndexPath], keepingCells: Bool) {
    layout()
    guard counts() == cells.map(\.count), paths.allSatisfy(has) else {
      return Device.exceptions.append("Invalid update: reloading \(paths)")
    }
    for path in paths {
      let old = cells[path.section][path.item]
      reconfigured = keepingCells ? old : nil
      defer { reconfigured = nil }
      guard let new = cellAt(path), new !== old else { continue }
      if keepingCells { Device.exceptions.append("A reconfigured row got another cell.") }
      cells[path.section][path.item] = new
      spare.append(old)
    }
  }

  private func has(_ path: IndexPath) -> Bool {
    cells.indices.contains(path.section) && cells[path.section].indices.contains(path.item)
  }

  /// Rule (the exceptions that begin "Invalid update" and "attempt to"): each count after a batch must be
  /// the count before it, plus what came and less what went. Each position must exist, and be named once.
  private func arrange() -> [[Cell?]]? {
    let counts = counts()
    let sources = batch.deleted + batch.moves.map(\.from)
    let arrivals: [(path: IndexPath, source: IndexPath?)] =
      batch.inserted.map { ($0, nil) } + batch.moves.map { ($0.to, $0.from) }
    guard sources.allSatisfy(has), Set(sources).count == sources.count,
      Set(arrivals.map(\.path)).count == arrivals.count,
      batch.deletedSections.allSatisfy(cells.indices.contains),
      !batch.moves.contains(where: {
        batch.deletedSections.contains($0.from.section)
          || batch.insertedSections.contains($0.to.section)
      })
    else { return nil }

    var result: [[Cell?]] = []
    for (section, row) in cells.enumerated() where !batch.deletedSections.contains(section) {
      result.append(row.indices.filter { !sources.contains([section, $0]) }.map { row[$0] })
    }
    for section in batch.insertedSections {
      guard section <= result.count, section < counts.count else { return nil }
      result.insert(Array(repeating: nil, count: counts[section]), at: section)
    }
    for (path, source) in arrivals.sorted(by: { $0.path < $1.path })
    where !batch.insertedSections.contains(path.section) {
      guard path.section < result.count, path.item <= result[path.section].count else { return nil }
      result[path.section].insert(source.map { cells[$0.section][$0.item] }, at: path.item)
    }
    return result.map(\.count) == counts ? result : nil
  }

  private func fill(_ arranged: [[Cell?]]) {
    cells = arranged.enumerated().map { section, row in
      row.indices.compactMap { row[$0] ?? cellAt([section, $0]) }
    }
  }
}
