import Paging
import Runnel
import SocialClient
import SocialShared

/// A post and its buttons, on any screen.
public struct PostRow: Feature, Identifiable, Codable {
  /// The post's id.
  public let id: Post.ID
  /// The cache's copy of the post, or `nil` if it was deleted. Only the cache saves it.
  @Unsaved public var post: Post?

  /// Creates a row that gets its post when it starts.
  public init(id: Post.ID) {
    self.id = id
  }

  /// What the user can do to a post.
  public enum Action: Equatable, Sendable {
    case tapped, likeTapped, replyTapped
  }

  /// The screens that a row asks for.
  public enum Output: Equatable, Sendable {
    case openThread(Post.ID)
    case reply(to: Post.ID)
  }

  /// Follows the post.
  public mutating func start(_ context: Context) {
    context.follow(context.services.postCache, \.posts, element: id, into: \.post)
  }

  /// Gives likes to the cache, and the rest to the parent.
  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .tapped: context.emit(.openThread(id))
    case .likeTapped: context.services.postCache.send(.toggleLike(id))
    case .replyTapped: context.emit(.reply(to: id))
    }
  }
}

extension PostRow: PagedItem {
  /// Loads a page of the timeline.
  public static func page(at cursor: String?, services: Services) async throws -> Page<PostRow> {
    let page = try await services.api.timeline(at: cursor, as: services.login)
    let posts = services.cache(page.elements) { $0 }
    return Page(posts.map { PostRow(id: $0.id) }, next: page.next)
  }
}
