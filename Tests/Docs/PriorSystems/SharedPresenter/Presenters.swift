import Runnel
import RunnelStyles

// snippet: migrating-presenter
struct LikeHistory: Feature {
  var likes: IdentifiedList<Like> = []
  var nextPage: Int?
  var isLoading = false

  enum Action: Equatable {
    case initialize, refresh, loadMore
    case delete(Like.ID)
  }
  enum Output { case networkError }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .initialize:
      likes = IdentifiedList(context.services.repository.savedLikes)
      load(page: 0, .restart, context)
    case .refresh:
      load(page: 0, .restart, context)
    case .loadMore:
      if let nextPage { load(page: nextPage, .skip, context) }
    case .delete(let id):
      context.run { store in
        try await store.services.repository.deleteLike(id)
        store.update { $0.likes.remove(id: id) }
      } catch: { _, store in
        store.emit(.networkError)
      }
    }
  }

  @MainActor private mutating func load(page: Int, _ policy: EffectPolicy, _ context: Context) {
    isLoading = true
    context.run(id: "load", policy: policy) { store in
      let answer = try await store.services.repository.likes(page: page)
      store.update {
        if page == 0 { $0.likes = [] }
        $0.likes.append(contentsOf: answer.items)
        $0.nextPage = answer.next
        $0.isLoading = false
      }
    } catch: { _, store in
      store.update { $0.isLoading = false }
      store.emit(.networkError)
    }
  }
}
// end snippet

/// The app-wide state that a singleton Flux store would hold.
struct Blocks: SharedFeature {
  var rooms: [Room] = []

  enum Action {
    case block(Room)
    case unblock(Room)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .block(let room): rooms.append(room)
    case .unblock(let room): rooms.removeAll { $0 == room }
    }
  }
}

struct BlockHistory: Feature {
  var rooms: [Room] = []

  enum Action { case unblock(Room) }

  mutating func start(_ context: Context) {
    context.follow(context.services.blocks, \.rooms, into: \.rooms)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .unblock(let room): context.services.blocks.send(.unblock(room))
    }
  }
}

struct RoomSection: Equatable {
  let year: Int
  let names: [String]
}

extension ViewModel<[RoomSection], BlockHistory.Action, Never> {
  static func blockHistory(_ store: Store<BlockHistory>) -> ViewModel {
    ViewModel(store) { history in
      Dictionary(grouping: history.rooms, by: \.year)
        .map { RoomSection(year: $0.key, names: $0.value.map(\.name)) }
        .sorted { $0.year > $1.year }
    }
  }
}

struct ItemReport: Feature {
  var records: [String] = []
  var nextPage: Int? = 0

  enum Action { case loadMore }
  enum Output { case networkError }

  mutating func update(_ action: Action, _ context: Context) {
    guard let nextPage else { return }
    context.run(id: "load", policy: .skip) { store in
      let answer = try await store.services.repository.remote.report(nextPage)
      store.update {
        $0.records += answer.items
        $0.nextPage = answer.next
      }
    } catch: { _, store in
      store.emit(.networkError)
    }
  }
}

/// It takes the concrete store: there is no wrapper, protocol or type parameter.
@MainActor
final class LikeHistoryView {
  let table = Display<[Like.ID]>()
  let errorBanner = Display<String>()
  let refreshControl = Control<Void>()
  let swipeToDelete = Control<Like.ID>()
  private var tokens: [SubscriptionToken] = []

  init(store: Store<LikeHistory>) {
    tokens = [
      store.subscribe(\.likes) { [table] in table.value = $0.ids },
      store.onOutput { [errorBanner] _ in errorBanner.value = "No connection" },
      refreshControl.onEvent { store.send(.refresh) },
      swipeToDelete.onEvent { store.send(.delete($0)) },
    ]
    store.send(.initialize)
  }
}
