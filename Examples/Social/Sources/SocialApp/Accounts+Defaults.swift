import Paging
import RunnelPersistence
import SocialClient
import SocialReading
import SocialShared
import SocialWriting

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Accounts: Migratable {
  /// One of each saved type, so that a property that a later release adds restores as its default.
  public static var defaultInstances: [any Encodable] {
    let login = Login(handle: "", token: "")
    let post = Post(
      id: 0, author: "", text: "", url: URL(filePath: "/"), createdAt: .distantPast)
    return [
      login, post, SignedIn(login: login), Session(login: login), PostCache(), NewPost(id: UUID()),
      Draft(NewPost(id: UUID())), PostRow(id: 0), PostThread(id: 0), Paged<PostRow>(),
      NoticeRow(Notice(id: 0, sender: "", kind: .liked, post: post)), Paged<NoticeRow>(),
    ]
  }
}
