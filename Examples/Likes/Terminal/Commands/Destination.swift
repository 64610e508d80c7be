import LikesLogic
import Runnel
import RunnelResources

/// What is in front of the user, with the store or the view that runs it.
@MainActor
enum Destination {
  case history(Store<LikeHistory>)
  case confirmation(Store<LikeHistory>, question: LocalizedText)
  case rename(Store<Rename>)
  case userInfo(Store<UserInfo>)
  case blockHistory(Store<BlockHistory>)
  case itemReport(Store<ItemReport>)
  case search(Store<UserSearch>)
  case catalog(CatalogView)
  case alert(CatalogView, question: LocalizedText)
  case account(Store<Account>)
  case settings
}
