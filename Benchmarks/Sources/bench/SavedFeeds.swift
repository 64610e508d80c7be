import Foundation
import Observation
import Runnel

/// A list of posts. The action likes one.
struct SavedFeed: Feature, Codable {
  var posts: IdentifiedList<Post> = []

  mutating func update(_ likedID: Int, _ context: Context) { posts[id: likedID]?.likeCount += 1 }
}

/// ``SavedFeed`` with a plain array.
struct SavedArrayFeed: Feature, Codable {
  var posts: [Post] = []

  mutating func update(_ likedID: Int, _ context: Context) { posts[likedID].likeCount += 1 }
}

/// ``SavedFeed`` in a release that has ten more properties.
struct UpgradedFeed: Feature, Codable {
  var posts: IdentifiedList<Post> = []
  var draft = "", query = "", theme = "dark", page = 1, fontSize = 17
  var isMuted = false, showsImages = true, sawTour = false, blocked: [Int] = [], volume = 0.5

  mutating func update(_ likedID: Int, _ context: Context) {}
}

/// What a team would write with no library. It copies its values on the main actor, and encodes and
/// writes them off it.
@MainActor @Observable
final class SavedFeedModel {
  @MainActor @Observable
  final class Row {
    let id: Int
    var kind: Post.Kind
    var author: String
    var title: String
    var text: String
    var tags: [String]
    var createdAt: Double
    var likeCount: Int
    var replyCount: Int
    var isLiked: Bool

    init(_ post: Post) {
      (id, kind, author, title, text) = (post.id, post.kind, post.author, post.title, post.text)
      (tags, createdAt, likeCount) = (post.tags, post.createdAt, post.likeCount)
      (replyCount, isLiked) = (post.replyCount, post.isLiked)
    }

    var post: Post {
      Post(
        id: id, kind: kind, author: author, title: title, text: text, tags: tags,
        createdAt: createdAt, likeCount: likeCount, replyCount: replyCount, isLiked: isLiked)
    }
  }

  var rows: [Row]
  private let file: URL

  init(file: URL) {
    self.file = file
    rows = ((try? JSONDecoder().decode([Post].self, from: Data(contentsOf: file))) ?? []).map(
      Row.init)
  }

  func save() -> Task<Void, any Error> {
    Task.detached { [posts = rows.map(\.post), file] in
      try JSONEncoder().encode(posts).write(to: file, options: .atomic)
    }
  }
}
