import LikesLogic
import LikesUIKit
import Runnel
import Testing
import UIKit

extension Adapters {
  /// The example's own controllers, used as a person would use them.
  @MainActor
  struct Example {
    let store = Store(LikesRoot()) { $0.repository = SampleRepository() }
    let window: UIWindow
    let history: UITableViewController

    init() async throws {
      window = await launch(LikesRootController(store: store))
      history = try #require(window.front as? UITableViewController)
      await finishLoading()
    }

    @Test func aLikeIsRenamedInASheetAndDeletedAfterAnAlert() async throws {
      swipe(row: 0, choosing: 1)
      await settle()
      let field = try #require(window.front?.view.descendants(UITextField.self).first)
      #expect(field.text == names[0])
      field.text = "Ada"
      field.sendActions(for: .editingChanged)
      window.front?.navigationItem.rightBarButtonItem?.primaryAction?.perform()
      await finishLoading()
      #expect(window.layers.count == 1 && names[0] == "Ada")

      let rest = Array(names.dropFirst())
      swipe(row: 0, choosing: 0)
      await settle()
      try #require(window.front as? UIAlertController).tap(0)
      await settle()
      await finishLoading()
      #expect(window.layers.count == 1 && names == rest)
    }

    @Test func everyScreenOfTheMenuOpensAndGoesBack() async throws {
      for item in menu {
        item.perform()
        await settle()
        #expect(window.screens[0].count == 2 && window.front?.title == item.title)
        window.navigation?.beginBackSwipe()
        await settle()
        #expect(store.path.isEmpty)
      }
      #expect(menu.count == 6)
    }

    @Test func theCatalogRemovesAnItemAfterItsOwnAlert() async throws {
      store.send(.open(.catalog(Catalog())))
      await settle()
      let catalog = try #require(window.front as? UICollectionViewController)
      catalog.collectionView(
        catalog.collectionView, didSelectItemAt: IndexPath(item: 3, section: 0))
      await settle()
      try #require(window.front as? UIAlertController).tap(0)
      await settle()
      #expect(catalog.collectionView.cells.map(\.count) == [9])
    }

    /// The taps may come at any moment, as a deep link or a late answer could.
    @Test(arguments: 1...3 as ClosedRange<UInt64>)
    func theScreenEndsUpShowingTheState(seed: UInt64) async throws {
      var random = Random(state: seed)
      for _ in 1...40 {
        for _ in 0...random.below(6) {
          let row = random.below(10)
          switch random.below(10) {
          case 0 where store.path.count < 3: menu[random.below(menu.count)].perform()
          case 1 where store.path.count < 3:
            history.tableView(history.tableView, didSelectRowAt: IndexPath(item: row, section: 0))
          case 2: swipe(row: row, choosing: random.below(2))
          case 3: (window.front as? UIAlertController)?.tap(random.below(2))
          case 4, 5: window.navigation?.beginBackSwipe()
          case 6: window.layers.last?.beginSwipeDown()
          default: Device.endTransition(abandoning: random.below(3) == 0)
          }
          if random.below(2) == 0 { await pass() }
        }
        await settle()
        await finishLoading()
        let isAsking = store.history.alert != nil && store.path.isEmpty
        try #require(window.screens[0].count == store.path.count + 1)
        if window.front is UIAlertController {
          try #require(store.history.alert != nil)
        } else {
          try #require(window.layers.count == (store.rename == nil ? 1 : 2))
          try #require(store.rename != nil || !isAsking)
        }
        if store.path.isEmpty { try #require(names == store.history.rows.map(\.like.name)) }
      }
    }

    private var names: [String?] {
      history.tableView.cells.joined().map(\.contentConfiguration?.text)
    }
    private var menu: [UIAction] { history.navigationItem.rightBarButtonItem?.menu?.children ?? [] }

    private func swipe(row: Int, choosing index: Int) {
      let choices = history.tableView(
        history.tableView,
        trailingSwipeActionsConfigurationForRowAt: IndexPath(item: row, section: 0))
      if let action = choices?.actions[index] { action.handler(action, history.view) { _ in } }
    }

    private func finishLoading() async {
      for await history in store.valueStream(\.history)
      where !history.paging.phase.isLoading && history.pendingEdits.isEmpty { break }
      await settle()
    }
  }
}
