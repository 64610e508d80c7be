import LikesLogic
import Observation
import Runnel
import RunnelStyles
import RunnelUI

/// Works out what is in front of the user.
@MainActor
final class Navigator {
  let root: Store<LikesRoot>
  private let stack: PageStack
  private let driver: StackDriver<LikesRoot, LikesRoot.Route, PageStack>

  init(_ root: Store<LikesRoot>) {
    self.root = root
    stack = PageStack(root: .history(root.child(\.history)))
    driver = StackDriver(root, \.path, host: stack) { PageStack.Page(Destination($0)) }
    synchronize()
  }

  var front: Destination {
    if let sheet = root.child(\.rename) { return .rename(sheet) }
    switch stack.top {
    case .history(let history):
      return history.alert.map { .confirmation(history, question: $0.title) }
        ?? .history(history)
    case .catalog(let view):
      return view.alert.map { .alert(view, question: $0.message) } ?? .catalog(view)
    case let destination:
      return destination
    }
  }

  /// Does what a back button does: it changes the screens, and the driver tells the state.
  func goBack() {
    if let beneath = stack.screens.dropLast().last { stack.pop(to: beneath) }
    driver.hostDidChange()
  }

  /// Shows a change of state now, for a command that follows at once.
  func synchronize() {
    driver.synchronize()
  }
}

/// The terminal's navigation controller. It doesn't animate, so it is never busy.
@Observable
private final class PageStack: StackHost {
  final class Page {
    let destination: Destination

    init(_ destination: Destination) {
      self.destination = destination
    }
  }

  private(set) var screens: [Page]

  init(root: Destination) {
    screens = [Page(root)]
  }

  var top: Destination { screens[screens.count - 1].destination }

  func push(_ page: Page) { screens.append(page) }
  func pop(to page: Page) { screens = screens.prefix { $0 !== page } + [page] }
  func set(_ pages: [Page]) { screens = pages }
  func waitForTransition(then resume: @escaping @MainActor () -> Void) -> Bool { false }
}

extension Destination {
  fileprivate init(_ entry: RouteEntry<LikesRoot.Route>) {
    switch entry.route {
    case .userInfo(let screen): self = .userInfo(entry.store(for: screen))
    case .blockHistory(let screen): self = .blockHistory(entry.store(for: screen))
    case .itemReport(let screen): self = .itemReport(entry.store(for: screen))
    case .search(let screen): self = .search(entry.store(for: screen))
    case .account(let screen): self = .account(entry.store(for: screen))
    case .catalog(let screen):
      self = .catalog(CatalogView(model: CatalogModel(entry.store(for: screen))))
    case .settings: self = .settings
    }
  }
}
