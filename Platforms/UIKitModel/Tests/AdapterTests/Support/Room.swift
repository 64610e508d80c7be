import Runnel
import RunnelResources
import RunnelUI
import UIKit

/// A screen that can navigate in every way, to another such screen.
struct Room: Feature, Identifiable {
  let id: Int
  var sheet: Route?
  var cover: Route?
  var detail: Route?
  var alert: AlertState<Int>?
  var path: RouteStack<Route> = []
  var answers: [Int] = []

  indirect enum Route: Equatable {
    case room(Room)
    case plain(Int)
  }

  typealias Action = @MainActor (inout Room, Context) -> Void

  static var children: Children<Self> {
    Child(\.sheet, case: Route.room)
    Child(\.cover, case: Route.room)
    Child(\.detail, case: Route.room)
    Child(\.path, case: Route.room)
  }

  mutating func update(_ action: Action, _ context: Context) {
    action(&self, context)
  }

  mutating func ask(_ title: String, style: AlertState<Int>.Style = .alert) {
    alert = AlertState(
      title.localizedText, style: style,
      buttons: [.normal("Yes", 1), .cancel("No", 2), .cancel("Later")])
  }
}

extension Store<Room> {
  func edit(_ change: @escaping (inout Room) -> Void) {
    send { room, _ in change(&room) }
  }
}

extension RouteEntry<Room.Route> {
  @MainActor var room: Store<Room>? {
    if case .room(let room) = route { store(for: room) } else { nil }
  }

  var title: String {
    switch route {
    case .room(let room): "\(room.id)"
    case .plain(let number): "plain \(number)"
    }
  }
}

/// Every screen is a hosting controller, which complains if it is given a subview.
final class RoomController: HostingController {
  typealias Place = WritableKeyPath<Room, Room.Route?>

  private(set) var store: Store<Room>?
  private(set) var entry: RouteEntry<Room.Route>?
  /// The property that has the entry, unless a stack has it.
  private(set) var source: (store: Store<Room>, place: Place)?
  /// The titles that the window had at each call of the sheet's `onDismiss`.
  private(set) var dismissals: [[[String?]]?] = []

  convenience init(_ entry: RouteEntry<Room.Route>, from source: (Store<Room>, Place)? = nil) {
    self.init()
    (self.entry, self.source, store, title) = (entry, source, entry.room, entry.title)
  }

  convenience init(title: String, store: Store<Room>? = nil) {
    self.init()
    (self.title, self.store) = (title, store)
  }

  /// This screen as the root of a navigation controller, which shows its stack.
  func inNavigation() -> UINavigationController {
    guard let store else { return UINavigationController(rootViewController: self) }
    return StoreNavigationController(path: \.path, of: store, root: self) { RoomController($0) }
  }

  override func viewDidLoad() {
    guard let store else { return }
    present(item: \.sheet, of: store) { [weak self] in
      self?.dismissals.append(self?.view.window?.titles)
    } makeScreen: {
      RoomController($0, from: (store, \.sheet)).inNavigation()
    }
    present(item: \.cover, of: store) {
      let cover = RoomController($0, from: (store, \.cover)).inNavigation()
      cover.modalPresentationStyle = .fullScreen
      return cover
    }
    push(item: \.detail, of: store) { RoomController($0, from: (store, \.detail)) }
    present(
      alert: \.alert, of: store, action: { answer in { room, _ in room.answers.append(answer) } })
  }
}

@MainActor
func launch(_ store: Store<Room>) async -> UIWindow {
  await launch(RoomController(title: "root", store: store).inNavigation())
}
