// swift-format-ignore-file
// Generated from LikesLogic by `runnel-cli kotlin`. Don't edit it.

import LikesLogic
import Runnel
import RunnelBridge
import RunnelResources

@_cdecl("JNI_OnLoad")
public func jniOnLoad(_: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?) -> Int32 {
  BridgedModule.install {
    BridgedModule(
      fingerprint: "2f586017a6d8525e",
      initializers: [
        { _ in LikesLogic.Account() },
        { _ in LikesLogic.BlockHistory() },
        { _ in LikesLogic.Catalog() },
        { _ in LikesLogic.ItemReport() },
        { _ in LikesLogic.LikeHistory() },
        { reader in try LikesLogic.LikeRow(like: reader.read(LikesLogic.Like.self), failure: reader.read(LikesLogic.LikeRow.Failure?.self)) },
        { _ in LikesLogic.LikesRoot() },
        { reader in try LikesLogic.Rename(reader.read(LikesLogic.Like.self)) },
        { _ in LikesLogic.Session() },
        { reader in try LikesLogic.UserInfo(id: reader.read(Int.self)) },
        { _ in LikesLogic.UserSearch() },
      ],
      services: [
        { let old = $0; $0.repository = KotlinRepository($1) { old.repository } },
      ],
      errors: [LikesLogic.RepositoryError.self]
    )
  }
}

@_cdecl("Java_dev_runnel_wire_NativeValues_compute")
public func jniCompute(_ env: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?, _ array: UnsafeMutableRawPointer?, _ length: Int32) -> Int32 {
  ComputedProperties.answer(env, array, length, fingerprint: "2f586017a6d8525e") { number, reader in
    switch number {
    case 0:
      return try reader.read(LikesLogic.Account.self)
    case 1:
      return try reader.read(LikesLogic.BlockHistory.self)
    case 2:
      return try reader.read(LikesLogic.Day.self)
    case 3:
      return try reader.read(LikesLogic.ItemRecord.self)
    case 4:
      return try reader.read(LikesLogic.ItemReport.self)
    case 5:
      return try LikesLogic.LikeEdit.delete(id: reader.read(Int.self))
    case 6:
      return try LikesLogic.LikeEdit.rename(id: reader.read(Int.self), name: reader.read(String.self))
    case 7:
      return try reader.read(LikesLogic.LikeHistory.self)
    case 8:
      return try reader.read(LikesLogic.LikeRow.self)
    case 9:
      return try reader.read(LikesLogic.LikeRow.Failure.self)
    case 10:
      return LikesLogic.LoadPhase.loading
    case 11:
      return LikesLogic.LoadPhase.loaded
    case 12:
      return try LikesLogic.LoadPhase.failed(reader.read(LikesLogic.RepositoryError.self))
    case 13:
      return try reader.read(LikesLogic.Paging.self)
    case 14:
      return LikesLogic.RepositoryError.unreachable
    case 15:
      return try LikesLogic.RepositoryError.refused(status: reader.read(Int.self))
    case 16:
      return LikesLogic.RepositoryError.malformed
    case 17:
      return LikesLogic.RepositoryError.unknown
    case 18:
      return try reader.read(LikesLogic.User.self)
    case 19:
      return try reader.read(LikesLogic.UserInfo.self)
    case 20:
      return try reader.read(LikesLogic.UserSearch.self)
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.Account: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension LikesLogic.BlockHistory: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension LikesLogic.Catalog: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension LikesLogic.ItemReport: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension LikesLogic.LikeHistory: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    [
      .row(\.rows),
      .dismiss(\.alert),
    ]
  }
}

extension LikesLogic.LikeRow: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension LikesLogic.LikesRoot: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    [
      .child(\.session),
      .child(\.history),
      .screen(\.path, case: LikesLogic.LikesRoot.Route.userInfo),
      .screen(\.path, case: LikesLogic.LikesRoot.Route.blockHistory),
      .screen(\.path, case: LikesLogic.LikesRoot.Route.itemReport),
      .screen(\.path, case: LikesLogic.LikesRoot.Route.search),
      .screen(\.path, case: LikesLogic.LikesRoot.Route.catalog),
      .screen(\.path, case: LikesLogic.LikesRoot.Route.account),
      .pop(\.path),
      .child(\.rename),
      .dismiss(\.rename),
    ]
  }
}

extension LikesLogic.Rename: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension LikesLogic.Session: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension LikesLogic.UserInfo: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension LikesLogic.UserSearch: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

private final class KotlinRepository: LikesLogic.Repository {
  let kotlinService: KotlinService
  let replacedService: ReplacedService<any LikesLogic.Repository>

  init(_ kotlin: KotlinService, _ replaced: @escaping @MainActor () -> (any LikesLogic.Repository)?) {
    self.kotlinService = kotlin
    self.replacedService = ReplacedService(replaced)
  }

  func likes(after cursor: Int?) async throws -> LikesLogic.Page<LikesLogic.Like> {
    try await self.kotlinService.method(0, "Repository.likes", cursor).wait(for: LikesLogic.Page<LikesLogic.Like>.self)
  }

  func save(_ edit: LikesLogic.LikeEdit) async throws {
    _ = try await self.kotlinService.method(1, "Repository.save", edit).wait(for: Swift.Bool.self)
  }

  func blockedRooms() async throws -> [LikesLogic.BlockedRoom] {
    try await self.kotlinService.method(2, "Repository.blockedRooms").wait(for: [LikesLogic.BlockedRoom].self)
  }

  func itemRecords(after cursor: Int?) async throws -> LikesLogic.Page<LikesLogic.ItemRecord> {
    try await self.kotlinService.method(3, "Repository.itemRecords", cursor).wait(for: LikesLogic.Page<LikesLogic.ItemRecord>.self)
  }

  func user(id: Int) async throws -> LikesLogic.User {
    try await self.kotlinService.method(4, "Repository.user", id).wait(for: LikesLogic.User.self)
  }

  func users(matching query: String, after cursor: Int?) async throws -> LikesLogic.Page<LikesLogic.User> {
    try await self.kotlinService.method(5, "Repository.users", query, cursor).wait(for: LikesLogic.Page<LikesLogic.User>.self)
  }
}

extension LikesLogic.Account: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.userName)
    writer.write(self.text)
    writer.write(self.canSignIn)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.userName, self.userName)
      writer.field(2, old.text, self.text)
      writer.field(3, old.canSignIn, self.canSignIn)
    }
  }
}

extension LikesLogic.Account: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let userName = try reader.read(String?.self)
    let text = try reader.read(String.self)
    var result = Self()
    result.userName = userName
    result.text = text
    return result
  }
}

extension LikesLogic.Account: BridgedForm {
  public static func readEdit(from reader: BridgeReader) throws -> FieldEdit<Self> {
    switch try reader.readTag() {
    case 1: return .set(\.userName, to: try reader.read(String?.self))
    case 2: return .set(\.text, to: try reader.read(String.self))
    default: throw reader.refusal()
    }
  }

  public static func writeEdit(_ edit: FieldEdit<Self>, to writer: BridgeWriter) {
    if let value = edit.value(for: \.userName) {
      writer.write(tag: 1)
      return writer.write(value)
    }
    if let value = edit.value(for: \.text) {
      writer.write(tag: 2)
      return writer.write(value)
    }
    writer.write(tag: 0)
  }
}

extension LikesLogic.Account.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .edit(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .signInTapped:
      writer.write(tag: 1)
    case .signOutTapped:
      writer.write(tag: 2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.edit(let old1), .edit(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.signInTapped, .signInTapped):
      false
    case (.signOutTapped, .signOutTapped):
      false
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.Account.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .edit(reader.read(FieldEdit<LikesLogic.Account>.self))
    case 1: return .signInTapped
    case 2: return .signOutTapped
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.BlockHistory: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.rooms)
    writer.write(self.phase)
    writer.write(self.isEmpty)
    writer.write(self.sections)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.rooms, self.rooms)
      writer.field(2, old.phase, self.phase)
      writer.field(3, old.isEmpty, self.isEmpty)
      writer.field(4, old.sections, self.sections)
    }
  }
}

extension LikesLogic.BlockHistory: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let rooms = try reader.read(IdentifiedList<LikesLogic.BlockedRoom>.self)
    let phase = try reader.read(LikesLogic.LoadPhase.self)
    var result = Self()
    result.rooms = rooms
    result.phase = phase
    return result
  }
}

extension LikesLogic.BlockHistory.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .reload:
      writer.write(tag: 0)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension LikesLogic.BlockHistory.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .reload
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.BlockHistory.Section: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.title)
    writer.write(self.rooms)
    writer.write(self.id)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.title, self.title)
      writer.field(2, old.rooms, self.rooms)
      writer.field(3, old.id, self.id)
    }
  }
}

extension LikesLogic.BlockedRoom: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.name)
    writer.write(self.day)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.name, self.name)
      writer.field(3, old.day, self.day)
    }
  }
}

extension LikesLogic.BlockedRoom: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(Int.self)
    let name = try reader.read(String.self)
    let day = try reader.read(LikesLogic.Day.self)
    return Self(id: id, name: name, day: day)
  }
}

extension LikesLogic.Catalog: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.items)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.items, self.items)
    }
  }
}

extension LikesLogic.Catalog: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let items = try reader.read([Int]?.self)
    var result = Self()
    result.items = items
    return result
  }
}

extension LikesLogic.Catalog.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .reload:
      writer.write(tag: 0)
    case .requestRemoval(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .remove(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.reload, .reload):
      false
    case (.requestRemoval(let old1), .requestRemoval(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.remove(let old1), .remove(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.Catalog.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .reload
    case 1: return try .requestRemoval(reader.read(Int.self))
    case 2: return try .remove(reader.read(Int.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.Catalog.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .confirmRemoval(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.confirmRemoval(let old1), .confirmRemoval(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension LikesLogic.Day: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.year)
    writer.write(self.month)
    writer.write(self.day)
    writer.write(self.monthText)
    writer.write(self.text)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.year, self.year)
      writer.field(2, old.month, self.month)
      writer.field(3, old.day, self.day)
      writer.field(4, old.monthText, self.monthText)
      writer.field(5, old.text, self.text)
    }
  }
}

extension LikesLogic.Day: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let year = try reader.read(Int.self)
    let month = try reader.read(Int.self)
    let day = try reader.read(Int.self)
    return Self(year: year, month: month, day: day)
  }
}

extension LikesLogic.ItemRecord: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.item)
    writer.write(self.change)
    writer.write(self.day)
    writer.write(self.changeText)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.item, self.item)
      writer.field(3, old.change, self.change)
      writer.field(4, old.day, self.day)
      writer.field(5, old.changeText, self.changeText)
    }
  }
}

extension LikesLogic.ItemRecord: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(Int.self)
    let item = try reader.read(String.self)
    let change = try reader.read(Int.self)
    let day = try reader.read(LikesLogic.Day.self)
    return Self(id: id, item: item, change: change, day: day)
  }
}

extension LikesLogic.ItemReport: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.records)
    writer.write(self.paging)
    writer.write(self.isEmpty)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.records, self.records)
      writer.field(2, old.paging, self.paging)
      writer.field(3, old.isEmpty, self.isEmpty)
    }
  }
}

extension LikesLogic.ItemReport: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let records = try reader.read(IdentifiedList<LikesLogic.ItemRecord>.self)
    let paging = try reader.read(LikesLogic.Paging.self)
    var result = Self()
    result.records = records
    result.paging = paging
    return result
  }
}

extension LikesLogic.ItemReport.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .load(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.load(let old1), .load(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension LikesLogic.ItemReport.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .load(reader.read(LikesLogic.Paging.Request.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.Like: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.name)
    writer.write(self.day)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.name, self.name)
      writer.field(3, old.day, self.day)
    }
  }
}

extension LikesLogic.Like: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(Int.self)
    let name = try reader.read(String.self)
    let day = try reader.read(LikesLogic.Day.self)
    return Self(id: id, name: name, day: day)
  }
}

extension LikesLogic.LikeEdit: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .delete(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .rename(let value1, let value2):
      writer.write(tag: 1)
      writer.write(value1)
      writer.write(value2)
    }
    writer.write(self.likeID)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.delete(let old1), .delete(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
        writer.field(2, old.likeID, self.likeID)
      }
    case (.rename(let old1, let old2), .rename(let new1, let new2)):
      writer.sameCase {
        writer.field(1, old1, new1)
        writer.field(2, old2, new2)
        writer.field(3, old.likeID, self.likeID)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.LikeEdit: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .delete(id: reader.read(Int.self))
    case 1: return try .rename(id: reader.read(Int.self), name: reader.read(String.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.LikeHistory: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.rows)
    writer.write(self.likes)
    writer.write(self.pendingEdits)
    writer.write(self.paging)
    writer.write(self.alert)
    writer.write(self.userName)
    writer.write(self.isEmpty)
    writer.write(self.total)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.rows, self.rows)
      writer.field(2, old.likes, self.likes)
      writer.field(3, old.pendingEdits, self.pendingEdits)
      writer.field(4, old.paging, self.paging)
      writer.field(5, old.alert, self.alert)
      writer.field(6, old.userName, self.userName)
      writer.field(7, old.isEmpty, self.isEmpty)
      writer.field(8, old.total, self.total)
    }
  }
}

extension LikesLogic.LikeHistory: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let rows = try reader.read(IdentifiedList<LikesLogic.LikeRow>.self)
    let likes = try reader.read(IdentifiedList<LikesLogic.Like>.self)
    let pendingEdits = try reader.read([LikesLogic.LikeEdit].self)
    let paging = try reader.read(LikesLogic.Paging.self)
    let alert = try reader.read(AlertState<LikesLogic.LikeEdit>?.self)
    let userName = try reader.read(String?.self)
    var result = Self()
    result.rows = rows
    result.likes = likes
    result.pendingEdits = pendingEdits
    result.paging = paging
    result.alert = alert
    result.userName = userName
    return result
  }
}

extension LikesLogic.LikeHistory.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .load(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .edit(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .row(let value1, let value2):
      writer.write(tag: 2)
      writer.write(value1)
      writer.write(value2)
    case .pageLoaded(let value1):
      writer.write(tag: 3)
      writer.write(value1)
    case .editAnswered(let value1, let value2):
      writer.write(tag: 4)
      writer.write(value1)
      writer.write(value2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.load(let old1), .load(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.edit(let old1), .edit(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.row(let old1, let old2), .row(let new1, let new2)):
      writer.sameCase {
        writer.field(1, old1, new1)
        writer.field(2, old2, new2)
      }
    case (.pageLoaded(let old1), .pageLoaded(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.editAnswered(let old1, let old2), .editAnswered(let new1, let new2)):
      writer.sameCase {
        writer.field(1, old1, new1)
        writer.field(2, old2, new2)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.LikeHistory.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .load(reader.read(LikesLogic.Paging.Request.self))
    case 1: return try .edit(reader.read(LikesLogic.LikeEdit.self))
    case 2: return try .row(reader.read(Int.self), reader.read(LikesLogic.LikeRow.Output.self))
    case 3: return try .pageLoaded(reader.read(LikesLogic.Page<LikesLogic.Like>.self))
    case 4: return try .editAnswered(reader.read(LikesLogic.LikeEdit.self), reader.read(LikesLogic.RepositoryError?.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.LikeHistory.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .showUser(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .showRename(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .toast(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.showUser(let old1), .showUser(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.showRename(let old1), .showRename(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.toast(let old1), .toast(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.LikeHistory.Output: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .showUser(reader.read(Int.self))
    case 1: return try .showRename(reader.read(LikesLogic.Like.self))
    case 2: return try .toast(reader.read(LocalizedText.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.LikeRow: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.like)
    writer.write(self.failure)
    writer.write(self.id)
    writer.write(self.errorMessage)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.like, self.like)
      writer.field(2, old.failure, self.failure)
      writer.field(3, old.id, self.id)
      writer.field(4, old.errorMessage, self.errorMessage)
    }
  }
}

extension LikesLogic.LikeRow: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let like = try reader.read(LikesLogic.Like.self)
    let failure = try reader.read(LikesLogic.LikeRow.Failure?.self)
    return Self(like: like, failure: failure)
  }
}

extension LikesLogic.LikeRow.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .tapped:
      writer.write(tag: 0)
    case .renameTapped:
      writer.write(tag: 1)
    case .deleteTapped:
      writer.write(tag: 2)
    case .retryTapped:
      writer.write(tag: 3)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension LikesLogic.LikeRow.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .tapped
    case 1: return .renameTapped
    case 2: return .deleteTapped
    case 3: return .retryTapped
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.LikeRow.Failure: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.edit)
    writer.write(self.error)
    writer.write(self.message)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.edit, self.edit)
      writer.field(2, old.error, self.error)
      writer.field(3, old.message, self.message)
    }
  }
}

extension LikesLogic.LikeRow.Failure: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let edit = try reader.read(LikesLogic.LikeEdit.self)
    let error = try reader.read(LikesLogic.RepositoryError.self)
    return Self(edit: edit, error: error)
  }
}

extension LikesLogic.LikeRow.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .open:
      writer.write(tag: 0)
    case .rename:
      writer.write(tag: 1)
    case .delete:
      writer.write(tag: 2)
    case .retry(let value1):
      writer.write(tag: 3)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.open, .open):
      false
    case (.rename, .rename):
      false
    case (.delete, .delete):
      false
    case (.retry(let old1), .retry(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.LikeRow.Output: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .open
    case 1: return .rename
    case 2: return .delete
    case 3: return try .retry(reader.read(LikesLogic.LikeEdit.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.LikesRoot: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.session)
    writer.write(self.history)
    writer.write(self.path)
    writer.write(self.rename)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.session, self.session)
      writer.field(2, old.history, self.history)
      writer.field(3, old.path, self.path)
      writer.field(4, old.rename, self.rename)
    }
  }
}

extension LikesLogic.LikesRoot.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .open(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .history(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .userInfo(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    case .search(let value1):
      writer.write(tag: 3)
      writer.write(value1)
    case .rename(let value1):
      writer.write(tag: 4)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.open(let old1), .open(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.history(let old1), .history(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.userInfo(let old1), .userInfo(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.search(let old1), .search(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.rename(let old1), .rename(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.LikesRoot.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .open(reader.read(LikesLogic.LikesRoot.Route.self))
    case 1: return try .history(reader.read(LikesLogic.LikeHistory.Output.self))
    case 2: return try .userInfo(reader.read(LikesLogic.UserInfo.Output.self))
    case 3: return try .search(reader.read(LikesLogic.UserSearch.Output.self))
    case 4: return try .rename(reader.read(LikesLogic.Rename.Output.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.LikesRoot.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .toast(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.toast(let old1), .toast(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension LikesLogic.LikesRoot.Route: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .userInfo(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .blockHistory(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .itemReport(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    case .search(let value1):
      writer.write(tag: 3)
      writer.write(value1)
    case .catalog(let value1):
      writer.write(tag: 4)
      writer.write(value1)
    case .account(let value1):
      writer.write(tag: 5)
      writer.write(value1)
    case .settings:
      writer.write(tag: 6)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.userInfo(let old1), .userInfo(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.blockHistory(let old1), .blockHistory(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.itemReport(let old1), .itemReport(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.search(let old1), .search(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.catalog(let old1), .catalog(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.account(let old1), .account(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.settings, .settings):
      false
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.LikesRoot.Route: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .userInfo(reader.read(LikesLogic.UserInfo.self))
    case 1: return try .blockHistory(reader.read(LikesLogic.BlockHistory.self))
    case 2: return try .itemReport(reader.read(LikesLogic.ItemReport.self))
    case 3: return try .search(reader.read(LikesLogic.UserSearch.self))
    case 4: return try .catalog(reader.read(LikesLogic.Catalog.self))
    case 5: return try .account(reader.read(LikesLogic.Account.self))
    case 6: return .settings
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.LoadPhase: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .loading:
      writer.write(tag: 0)
    case .loaded:
      writer.write(tag: 1)
    case .failed(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    }
    writer.write(self.isLoading)
    writer.write(self.errorMessage)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.loading, .loading):
      writer.sameCase {
        writer.field(1, old.isLoading, self.isLoading)
        writer.field(2, old.errorMessage, self.errorMessage)
      }
    case (.loaded, .loaded):
      writer.sameCase {
        writer.field(1, old.isLoading, self.isLoading)
        writer.field(2, old.errorMessage, self.errorMessage)
      }
    case (.failed(let old1), .failed(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
        writer.field(2, old.isLoading, self.isLoading)
        writer.field(3, old.errorMessage, self.errorMessage)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.LoadPhase: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .loading
    case 1: return .loaded
    case 2: return try .failed(reader.read(LikesLogic.RepositoryError.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.Page: RunnelBridge.BridgeWritable where Item: BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.items)
    writer.write(self.next)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.items, self.items)
      writer.field(2, old.next, self.next)
    }
  }
}

extension LikesLogic.Page: RunnelBridge.BridgeReadable where Item: BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let items = try reader.read([Item].self)
    let next = try reader.read(Int?.self)
    return Self(items: items, next: next)
  }
}

extension LikesLogic.Paging: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.phase)
    writer.write(self.cursor)
    writer.write(self.next)
    writer.write(self.hasMore)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.phase, self.phase)
      writer.field(2, old.cursor, self.cursor)
      writer.field(3, old.next, self.next)
      writer.field(4, old.hasMore, self.hasMore)
    }
  }
}

extension LikesLogic.Paging: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let phase = try reader.read(LikesLogic.LoadPhase.self)
    let cursor = try reader.read(Int?.self)
    let next = try reader.read(Int?.self)
    var result = Self(phase: phase)
    result.cursor = cursor
    result.next = next
    return result
  }
}

extension LikesLogic.Paging.Request: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .refresh:
      writer.write(tag: 0)
    case .more:
      writer.write(tag: 1)
    case .retry:
      writer.write(tag: 2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension LikesLogic.Paging.Request: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .refresh
    case 1: return .more
    case 2: return .retry
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.Rename: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.text)
    writer.write(self.name)
    writer.write(self.canSave)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.text, self.text)
      writer.field(3, old.name, self.name)
      writer.field(4, old.canSave, self.canSave)
    }
  }
}

extension LikesLogic.Rename.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .typed(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .saveTapped:
      writer.write(tag: 1)
    case .cancelTapped:
      writer.write(tag: 2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.typed(let old1), .typed(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.saveTapped, .saveTapped):
      false
    case (.cancelTapped, .cancelTapped):
      false
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.Rename.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .typed(reader.read(String.self))
    case 1: return .saveTapped
    case 2: return .cancelTapped
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.Rename.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .submitted(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.submitted(let old1), .submitted(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension LikesLogic.Rename.Output: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .submitted(reader.read(LikesLogic.LikeEdit.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.RepositoryError: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .unreachable:
      writer.write(tag: 0)
    case .refused(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .malformed:
      writer.write(tag: 2)
    case .unknown:
      writer.write(tag: 3)
    }
    writer.write(self.message)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.unreachable, .unreachable):
      writer.sameCase {
        writer.field(1, old.message, self.message)
      }
    case (.refused(let old1), .refused(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
        writer.field(2, old.message, self.message)
      }
    case (.malformed, .malformed):
      writer.sameCase {
        writer.field(1, old.message, self.message)
      }
    case (.unknown, .unknown):
      writer.sameCase {
        writer.field(1, old.message, self.message)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.RepositoryError: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .unreachable
    case 1: return try .refused(status: reader.read(Int.self))
    case 2: return .malformed
    case 3: return .unknown
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.Session: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.userName)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.userName, self.userName)
    }
  }
}

extension LikesLogic.Session.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .signIn(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .signOut:
      writer.write(tag: 1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.signIn(let old1), .signIn(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.signOut, .signOut):
      false
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.Session.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .signIn(name: reader.read(String.self))
    case 1: return .signOut
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.User: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.name)
    writer.write(self.surname)
    writer.write(self.birthDate)
    writer.write(self.sex)
    writer.write(self.device)
    writer.write(self.fullName)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.name, self.name)
      writer.field(3, old.surname, self.surname)
      writer.field(4, old.birthDate, self.birthDate)
      writer.field(5, old.sex, self.sex)
      writer.field(6, old.device, self.device)
      writer.field(7, old.fullName, self.fullName)
    }
  }
}

extension LikesLogic.User: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(Int.self)
    let name = try reader.read(String.self)
    let surname = try reader.read(String.self)
    let birthDate = try reader.read(LikesLogic.Day.self)
    let sex = try reader.read(LikesLogic.User.Sex.self)
    let device = try reader.read(String.self)
    return Self(id: id, name: name, surname: surname, birthDate: birthDate, sex: sex, device: device)
  }
}

extension LikesLogic.User.Sex: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .female:
      writer.write(tag: 0)
    case .male:
      writer.write(tag: 1)
    case .other:
      writer.write(tag: 2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension LikesLogic.User.Sex: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .female
    case 1: return .male
    case 2: return .other
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.UserInfo: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.user)
    writer.write(self.phase)
    writer.write(self.fields)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.user, self.user)
      writer.field(3, old.phase, self.phase)
      writer.field(4, old.fields, self.fields)
    }
  }
}

extension LikesLogic.UserInfo: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(Int.self)
    let user = try reader.read(LikesLogic.User?.self)
    let phase = try reader.read(LikesLogic.LoadPhase.self)
    var result = Self(id: id)
    result.user = user
    result.phase = phase
    return result
  }
}

extension LikesLogic.UserInfo.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .reload:
      writer.write(tag: 0)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension LikesLogic.UserInfo.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .reload
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.UserInfo.Field: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.label)
    writer.write(self.value)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.label, self.label)
      writer.field(2, old.value, self.value)
    }
  }
}

extension LikesLogic.UserInfo.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .toast(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.toast(let old1), .toast(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension LikesLogic.UserInfo.Output: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .toast(reader.read(LocalizedText.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.UserSearch: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.text)
    writer.write(self.users)
    writer.write(self.paging)
    writer.write(self.query)
    writer.write(self.isEmpty)
    writer.write(self.hasFailed)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.text, self.text)
      writer.field(2, old.users, self.users)
      writer.field(3, old.paging, self.paging)
      writer.field(4, old.query, self.query)
      writer.field(5, old.isEmpty, self.isEmpty)
      writer.field(6, old.hasFailed, self.hasFailed)
    }
  }
}

extension LikesLogic.UserSearch: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let text = try reader.read(String.self)
    let users = try reader.read(IdentifiedList<LikesLogic.User>.self)
    let paging = try reader.read(LikesLogic.Paging.self)
    var result = Self()
    result.text = text
    result.users = users
    result.paging = paging
    return result
  }
}

extension LikesLogic.UserSearch.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .typed(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .load(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .userTapped(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.typed(let old1), .typed(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.load(let old1), .load(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.userTapped(let old1), .userTapped(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension LikesLogic.UserSearch.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .typed(reader.read(String.self))
    case 1: return try .load(reader.read(LikesLogic.Paging.Request.self))
    case 2: return try .userTapped(reader.read(Int.self))
    default: throw reader.refusal()
    }
  }
}

extension LikesLogic.UserSearch.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .showUser(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.showUser(let old1), .showUser(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension LikesLogic.UserSearch.Output: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .showUser(reader.read(Int.self))
    default: throw reader.refusal()
    }
  }
}

@MainActor public protocol BridgedForm {
  static func readEdit(from reader: BridgeReader) throws -> FieldEdit<Self>
  static func writeEdit(_ edit: FieldEdit<Self>, to writer: BridgeWriter)
}

extension Runnel.FieldEdit: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable where Form: BridgedForm {
  public func write(to writer: BridgeWriter) {
    Form.writeEdit(self, to: writer)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }

  public static func read(from reader: BridgeReader) throws -> Self {
    try Form.readEdit(from: reader)
  }
}
