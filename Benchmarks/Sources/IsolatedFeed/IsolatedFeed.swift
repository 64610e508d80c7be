import Runnel

// This module defaults to the main actor, so these conformances can't leave it.

/// It saves what the benchmark's `Feed` does.
public struct IsolatedFeed: Feature, Codable {
  struct Post: nonisolated Identifiable, Equatable, Codable {
    nonisolated let id: Int
    var kind: String
    var author: String
    var title: String
    var text: String
    var tags: [String]
    var createdAt: Double
    var likeCount: Int
    var replyCount: Int
    var isLiked: Bool
  }

  var posts: IdentifiedList<Post> = []

  public init() {}

  public mutating func update(_ likedID: Int, _ context: Context) {
    posts[id: likedID]?.likeCount += 1
  }
}
