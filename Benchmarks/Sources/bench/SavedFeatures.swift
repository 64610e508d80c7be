import Foundation
import Runnel

/// A feature that only holds a value to save.
struct Saved<Value: Codable & Equatable>: Feature, Codable {
  var value: Value

  mutating func update(_ action: Never, _ context: Context) {}
}

/// A struct of ten fields, whose JSON takes about 400 bytes.
struct Post: Identifiable, Equatable, Codable {
  enum Kind: String, Codable { case text, poll }

  var id: Int
  var kind: Kind
  var author: String
  var title: String
  var text: String
  var tags: [String]
  var createdAt: Double
  var likeCount: Int
  var replyCount: Int
  var isLiked: Bool
}

extension Post {
  /// Every tenth post is a poll.
  init(id: Int) {
    self.id = id
    kind = id % 10 == 0 ? .poll : .text
    author = "author\(id % 97)"
    title = "The title of post \(id)"
    text = String(repeating: "Herons wait at the weir, \(id) days on. ", count: 5)
    tags = ["birds", "rivers", "tag\(id % 13)"]
    createdAt = 800_000_000.5 + Double(id)
    (likeCount, replyCount, isLiked) = (id % 500, id % 20, id % 3 == 0)
  }
}

/// ``Post`` in a later release, which has gained `isPinned` and has no polls.
struct UpgradedPost: Identifiable, Equatable, Codable {
  enum Kind: String, Codable { case text }

  var id: Int
  var kind: Kind
  var author: String
  var title: String
  var text: String
  var tags: [String]
  var createdAt: Double
  var likeCount: Int
  var replyCount: Int
  var isLiked: Bool
  var isPinned: Bool
}
