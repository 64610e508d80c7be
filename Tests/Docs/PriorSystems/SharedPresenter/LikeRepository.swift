import Runnel

struct Like: Identifiable, Equatable {
  let id: Int
}

struct Room: Equatable {
  let name: String
  let year: Int
}

/// The layer beneath the presenters, which joins a remote API to local storage.
@MainActor
final class LikeRepository: ServiceKey {
  struct Remote {
    var likes: @MainActor (_ page: Int) async throws -> Page<Like> = { _ in Page() }
    var deleteLike: @MainActor (Like.ID) async throws -> Void = { _ in }
    var report: @MainActor (_ page: Int) async throws -> Page<String> = { _ in Page() }
  }

  static var live: LikeRepository { LikeRepository(Remote()) }

  let remote: Remote
  private(set) var savedLikes: [Like]

  init(_ remote: Remote, savedLikes: [Like] = []) {
    self.remote = remote
    self.savedLikes = savedLikes
  }

  func likes(page: Int) async throws -> Page<Like> {
    let answer = try await remote.likes(page)
    if page == 0 { savedLikes = answer.items }
    return answer
  }

  func deleteLike(_ id: Like.ID) async throws {
    try await remote.deleteLike(id)
    savedLikes.removeAll { $0.id == id }
  }
}

extension Services {
  var repository: LikeRepository {
    get { self[LikeRepository.self] }
    set { self[LikeRepository.self] = newValue }
  }

  var blocks: Store<Blocks> { self[shared: Blocks.self] }
}
