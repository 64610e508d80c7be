@MainActor public protocol UICollectionViewDataSource: AnyObject {
  func numberOfSections(in collectionView: UICollectionView) -> Int
  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
    -> Int
  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView
}

open class UICollectionView: UIView {
  public struct SupplementaryRegistration<View: UICollectionReusableView> {
    let handler: (View, String, IndexPath) -> Void

    public init(elementKind: String, handler: @escaping (View, String, IndexPath) -> Void) {
      self.handler = handler
    }
  }

  public static let elementKindSectionHeader = "header"
  public weak var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
  public var cells: [[UICollectionViewCell]] { grid.cells }

  private lazy var grid: CellGrid<UICollectionViewCell> = {
    let grid = CellGrid<UICollectionViewCell>()
    grid.counts = { [unowned self] in
      guard let dataSource else { return [] }
      return (0..<dataSource.numberOfSections(in: self)).map {
        dataSource.collectionView(self, numberOfItemsInSection: $0)
      }
    }
    grid.cellAt = { [unowned self] in dataSource?.collectionView(self, cellForItemAt: $0) }
    return grid
  }()

  open override func layoutIfNeeded() { grid.layout() }
  public func reloadData() { grid.needsReload = true }
  public func register(
    _ type: UICollectionViewCell.Type, forCellWithReuseIdentifier identifier: String
  ) {
    grid.makers[identifier] = { type.init(frame: .zero) }
  }
  public func dequeueReusableCell(withReuseIdentifier identifier: String, for path: IndexPath)
    -> UICollectionViewCell
  {
    grid.dequeue(identifier)
  }
  public func dequeueConfiguredReusableSupplementary<View>(
    using registration: SupplementaryRegistration<View>, for path: IndexPath
  ) -> View {
    let view = View(frame: .zero)
    registration.handler(view, Self.elementKindSectionHeader, path)
    return view
  }
  public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?) {
    grid.perform(updates)
    completion?(true)
  }
  public func insertSections(_ sections: IndexSet) {
    grid.batch.insertedSections.formUnion(sections)
  }
  public func deleteSections(_ sections: IndexSet) {
    grid.batch.deletedSections.formUnion(sections)
  }
  public func insertItems(at paths: [IndexPath]) { grid.batch.inserted += paths }
  public func deleteItems(at paths: [IndexPath]) { grid.batch.deleted += paths }
  public func moveItem(at from: IndexPath, to: IndexPath) { grid.batch.moves.append((from, to)) }
  public func reloadItems(at paths: [IndexPath]) { grid.refresh(paths, keepingCells: false) }
  public func reconfigureItems(at paths: [IndexPath]) { grid.refresh(paths, keepingCells: true) }
  public func deselectItem(at path: IndexPath, animated: Bool) {}
}

open class UICollectionReusableView: UIView {
  public required override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { nil }
}

open class UICollectionViewCell: UICollectionReusableView {
  public var contentConfiguration: UIListContentConfiguration?
}

open class UICollectionViewListCell: UICollectionViewCell {
  public func defaultContentConfiguration() -> UIListContentConfiguration { .subtitleCell() }
}

open class UICollectionViewController: UIViewController {
  public var collectionView: UICollectionView! { view as? UICollectionView }

  public init(collectionViewLayout: UICollectionViewCompositionalLayout) {
    super.init(nibName: nil, bundle: nil)
  }
  public required init?(coder: NSCoder) { nil }

  override func makeView() -> UIView { UICollectionView() }
  open func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)
  {}
}
