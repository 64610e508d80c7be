import Runnel
import RunnelResources
import SocialClient
import SocialShared

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The screen on which a post or a reply is written. It closes once that is published.
public struct Draft: Feature, Identifiable, Codable {
  /// How far the post has got.
  public enum Status: Equatable, Codable, Sendable {
    case unsent
    /// The post is on its way. It can't be edited until that has failed.
    case sending
    case failed(APIError)
  }

  /// The most characters that a post can have.
  public static let characterLimit = 500

  /// What has been written.
  public var post: NewPost
  /// How far the post has got.
  public var status = Status.unsent

  /// Creates a draft.
  public init(_ post: NewPost) {
    self.post = post
  }

  /// The new post's id.
  public var id: NewPost.ID { post.id }

  /// The screen's title.
  public var title: LocalizedText { .SocialWritingModule.title }

  /// The image beside the title.
  public var icon: NamedImage { .SocialWritingModule.icon }

  /// Whether the post is on its way.
  public var isSending: Bool { status == .sending }

  /// Whether the send button is enabled.
  public var canSend: Bool {
    let hasContent = post.attachment != nil || !post.text.allSatisfy(\.isWhitespace)
    return hasContent && post.text.count <= Self.characterLimit && !isSending
  }

  /// What the user can do to a draft.
  public enum Action: Equatable, Sendable {
    case typed(String)
    case attached(Data?)
    case sendTapped
  }

  /// What the draft tells its parent.
  public enum Output: Equatable, Sendable {
    case published(Post)
  }

  /// Sends a restored draft again, if it was on its way.
  public mutating func start(_ context: Context) {
    if isSending { publish(context) }
  }

  /// Edits and sends the post.
  public mutating func update(_ action: Action, _ context: Context) {
    guard !isSending else { return }
    switch action {
    case .typed(let text): post.text = text
    case .attached(let data): post.attachment = data
    case .sendTapped: if canSend { publish(context) }
    }
  }

  private mutating func publish(_ context: Context) {
    status = .sending
    // As a write, the request goes on even if the sheet is swiped away.
    context.run(id: "publish", policy: .queue) { [post] store in
      let published = try await store.services.api.publish(post, as: store.services.login)
      store.services.postCache.send(.received([published]))
      store.emit(.published(published))
      store.dismiss()
    } catch: { error, store in
      store.update { $0.status = .failed(APIError(error)) }
    }
  }
}
