import Runnel
import RunnelStyles

// snippet: migrating-mvvm-interface
typealias ListModel = ViewModel<ListState, ListInput, ListOutput>

struct ListState: Equatable {
  var sections: [[String]] = []
}

enum ListInput: Equatable {
  case viewDidLoad
  case didSelect(row: Int)
}

enum ListOutput {
  case reloadData
  case showAlert(String, completion: @MainActor () -> Void)
}
// end snippet

// snippet: migrating-mvvm
struct ItemList: Feature {
  var items: [String] = []

  enum Action {
    case view(ListInput)
    case removalConfirmed(String)
  }
  enum Output: Equatable {
    case changed
    case confirmRemoval(String)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .view(.viewDidLoad):
      context.run { store in
        let items = await store.services.catalog.items()
        store.update { $0.items = items }
        store.emit(.changed)
      }
    case .view(.didSelect(let row)):
      if items.indices.contains(row) { context.emit(.confirmRemoval(items[row])) }
    case .removalConfirmed(let item):
      items.removeAll { $0 == item }
      context.emit(.changed)
    }
  }
}

extension ListModel {
  static func items(_ store: Store<ItemList>) -> ListModel {
    ListModel(store) {
      ListState(sections: $0.items.isEmpty ? [] : [$0.items])
    } input: {
      .view($0)
    } output: { [weak store] output in
      switch output {
      case .changed: .reloadData
      case .confirmRemoval(let item):
        .showAlert("Remove \(item)?") { store?.send(.removalConfirmed(item)) }
      }
    }
  }
}
// end snippet

struct Catalog: ServiceKey {
  static var live: Self { Self { (0..<10).map { "Item \($0)" } } }

  var items: @MainActor () async -> [String]
}

extension Services {
  var catalog: Catalog {
    get { self[Catalog.self] }
    set { self[Catalog.self] = newValue }
  }
}

/// It knows only the interface, and nothing of ``ItemList``.
@MainActor
final class ListController {
  let table = Display<[[String]]>()
  let alert = Display<(message: String, confirm: @MainActor () -> Void)>()
  private let model: ListModel
  private var token: SubscriptionToken?

  init(model: ListModel) {
    self.model = model
  }

  func viewDidLoad() {
    token = model.onOutput { [unowned self] output in
      switch output {
      case .reloadData: table.value = model.sections
      case .showAlert(let message, let completion): alert.value = (message, completion)
      }
    }
    model.send(.viewDidLoad)
  }

  func didSelect(row: Int) {
    model.send(.didSelect(row: row))
  }
}
