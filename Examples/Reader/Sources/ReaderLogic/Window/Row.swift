import Runnel

/// A row of a timeline. `article` is the database's, and `isExpanded` is the row's own.
public struct Row: Feature, Identifiable {
  public var article: Article
  public var isExpanded = false

  public init(_ article: Article) { self.article = article }

  public var id: Article.ID { article.id }

  public enum Action: Equatable { case expandTapped, starTapped, readTapped }
  public typealias Output = Edit

  public mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .expandTapped: isExpanded.toggle()
    case .starTapped: context.emit(Edit(.starred, !article.isStarred, articles: [id]))
    case .readTapped: context.emit(Edit(.read, !article.isRead, articles: [id]))
    }
  }
}
