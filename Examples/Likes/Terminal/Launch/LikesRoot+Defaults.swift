import LikesLogic
import RunnelPersistence

extension LikesRoot: Migratable {
  /// One of each saved type, so that a property that a later release adds restores as its default.
  public static var defaultInstances: [any Encodable] {
    let day = Day(year: 0, month: 0, day: 0)
    let like = Like(id: 0, name: "", day: day)
    return [
      day, like, Account(), BlockHistory(), BlockedRoom(id: 0, name: "", day: day), Catalog(),
      ItemRecord(id: 0, item: "", change: 0, day: day), ItemReport(), LikeRow(like: like),
      LikeRow.Failure(edit: .delete(id: 0), error: .unreachable), Paging(), Rename(like),
      User(id: 0, name: "", surname: "", birthDate: day, sex: .female, device: ""), UserInfo(id: 0),
      UserSearch(),
    ]
  }
}
