import Runnel
import RunnelResources
import RunnelStyles

/// All that a view knows of the catalog.
public typealias CatalogModel = ViewModel<CatalogUI, CatalogUI.Input, CatalogUI.Output>

extension CatalogModel {
  /// Creates the view model of a running catalog.
  public convenience init(_ store: Store<Catalog>) {
    self.init(store) { catalog in
      guard let items = catalog.items else { return CatalogUI(sections: []) }
      let rows = items.map { CatalogUI.Row(id: $0, title: .item($0)) }
      return CatalogUI(sections: [CatalogUI.Section(title: .items, rows: rows)])
    } input: { input in
      switch input {
      case .refreshed: .reload
      case .deleteTapped(let id): .requestRemoval(id)
      case .deleteConfirmed(let id): .remove(id)
      }
    } output: { output in
      switch output {
      case .confirmRemoval(let item):
        .alert(message: .deleteItemQuestion(item), completion: .deleteConfirmed(item))
      }
    }
  }
}
