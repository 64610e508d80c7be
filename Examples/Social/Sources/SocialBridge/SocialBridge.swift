// swift-format-ignore-file
// Generated from SocialApp, SocialClient, SocialShared, SocialReading, SocialWriting, Paging by `runnel-cli kotlin`. Don't edit it.

import Paging
import Runnel
import RunnelBridge
import RunnelResources
import SocialApp
import SocialClient
import SocialReading
import SocialShared
import SocialWriting
#if canImport(FoundationEssentials)
import FoundationEssentials
#else
import Foundation
#endif

@_cdecl("JNI_OnLoad")
public func jniOnLoad(_: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?) -> Int32 {
  BridgedModule.install {
    BridgedModule(
      fingerprint: "db6bcd3148b14429",
      initializers: [
        { _ in SocialApp.Accounts() },
        { reader in try SocialWriting.Draft(reader.read(SocialClient.NewPost.self)) },
        { reader in try SocialReading.NoticeRow(reader.read(SocialClient.Notice.self)) },
        { _ in Paging.Paged<SocialReading.NoticeRow>() },
        { _ in Paging.Paged<SocialReading.PostRow>() },
        { _ in SocialShared.PostCache() },
        { reader in try SocialReading.PostRow(id: reader.read(Int.self)) },
        { reader in try SocialReading.PostThread(id: reader.read(Int.self), isExpanded: reader.read(Bool.self)) },
        { reader in try SocialShared.Session(login: reader.read(SocialClient.Login.self)) },
        { _ in SocialShared.Session() },
        { reader in try SocialApp.SignedIn(login: reader.read(SocialClient.Login.self)) },
      ],
      services: [
        { let old = $0; $0.api = KotlinSocialAPI($1) { old.api } },
      ],
      errors: [SocialClient.APIError.self]
    )
  }
}

@_cdecl("Java_dev_runnel_wire_NativeValues_compute")
public func jniCompute(_ env: UnsafeMutableRawPointer?, _: UnsafeMutableRawPointer?, _ array: UnsafeMutableRawPointer?, _ length: Int32) -> Int32 {
  ComputedProperties.answer(env, array, length, fingerprint: "db6bcd3148b14429") { number, reader in
    switch number {
    case 0:
      return try reader.read(SocialWriting.Draft.self)
    default: throw reader.refusal()
    }
  }
}

extension SocialApp.Accounts: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    [
      .row(\.signedIn),
    ]
  }
}

extension SocialWriting.Draft: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension SocialReading.NoticeRow: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    [
      .child(\.row),
    ]
  }
}

@MainActor extension Paging.Paged<SocialReading.NoticeRow> {
  public static var bridgedMembers: [BridgedMember<Self>] {
    [
      .row(\.items),
    ]
  }
}

@MainActor extension Paging.Paged<SocialReading.PostRow> {
  public static var bridgedMembers: [BridgedMember<Self>] {
    [
      .row(\.items),
    ]
  }
}

extension SocialShared.PostCache: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension SocialReading.PostRow: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension SocialReading.PostThread: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    [
      .child(\.row),
      .row(\.replies),
    ]
  }
}

extension SocialShared.Session: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    []
  }
}

extension SocialApp.SignedIn: @MainActor RunnelBridge.BridgedFeature {
  public static var bridgedMembers: [BridgedMember<Self>] {
    [
      .child(\.session),
      .child(\.cache),
      .child(\.timeline),
      .child(\.notifications),
      .screen(\.path, case: SocialApp.SignedIn.Route.thread),
      .pop(\.path),
      .child(\.draft),
      .dismiss(\.draft),
    ]
  }
}

private final class KotlinSocialAPI: SocialClient.SocialAPI {
  let kotlinService: KotlinService
  let replacedService: ReplacedService<any SocialClient.SocialAPI>

  init(_ kotlin: KotlinService, _ replaced: @escaping @MainActor () -> (any SocialClient.SocialAPI)?) {
    self.kotlinService = kotlin
    self.replacedService = ReplacedService(replaced)
  }

  func signIn(handle: String) async throws -> SocialClient.Login {
    try await self.kotlinService.method(0, "SocialAPI.signIn", handle).wait(for: SocialClient.Login.self)
  }

  func signOut(_ login: SocialClient.Login) async throws {
    _ = try await self.kotlinService.method(1, "SocialAPI.signOut", login).wait(for: Swift.Bool.self)
  }

  func timeline(at cursor: String?, `as` login: SocialClient.Login) async throws -> Paging.Page<SocialClient.Post> {
    try await self.kotlinService.method(2, "SocialAPI.timeline", cursor, login).wait(for: Paging.Page<SocialClient.Post>.self)
  }

  func notifications(at cursor: String?, `as` login: SocialClient.Login) async throws -> Paging.Page<SocialClient.Notice> {
    try await self.kotlinService.method(3, "SocialAPI.notifications", cursor, login).wait(for: Paging.Page<SocialClient.Notice>.self)
  }

  func replies(to id: Int, `as` login: SocialClient.Login) async throws -> [SocialClient.Post] {
    try await self.kotlinService.method(4, "SocialAPI.replies", id, login).wait(for: [SocialClient.Post].self)
  }

  func setLiked(_ isLiked: Bool, post id: Int, `as` login: SocialClient.Login) async throws -> SocialClient.Post {
    try await self.kotlinService.method(5, "SocialAPI.setLiked", isLiked, id, login).wait(for: SocialClient.Post.self)
  }

  func publish(_ post: SocialClient.NewPost, `as` login: SocialClient.Login) async throws -> SocialClient.Post {
    try await self.kotlinService.method(6, "SocialAPI.publish", post, login).wait(for: SocialClient.Post.self)
  }

  func events(`as` login: SocialClient.Login) -> AsyncThrowingStream<SocialClient.LiveEvent, any Swift.Error> {
    self.kotlinService.method(7, "SocialAPI.events", login).throwingStream(of: SocialClient.LiveEvent.self)
  }
}

extension SocialClient.APIError: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .offline:
      writer.write(tag: 0)
    case .unauthorized:
      writer.write(tag: 1)
    case .notFound:
      writer.write(tag: 2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension SocialClient.APIError: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .offline
    case 1: return .unauthorized
    case 2: return .notFound
    default: throw reader.refusal()
    }
  }
}

extension SocialApp.Accounts: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.signedIn)
    writer.write(self.selectedID)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.signedIn, self.signedIn)
      writer.field(2, old.selectedID, self.selectedID)
    }
  }
}

extension SocialApp.Accounts.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .signInTapped(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .selected(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .signedOut(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.signInTapped(let old1), .signInTapped(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.selected(let old1), .selected(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.signedOut(let old1), .signedOut(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialApp.Accounts.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .signInTapped(handle: reader.read(String.self))
    case 1: return try .selected(reader.read(String.self))
    case 2: return try .signedOut(reader.read(String.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialApp.Accounts.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .signInFailed(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.signInFailed(let old1), .signInFailed(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension SocialWriting.Draft: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.post)
    writer.write(self.status)
    writer.write(self.id)
    writer.write(self.title)
    writer.write(self.icon)
    writer.write(self.isSending)
    writer.write(self.canSend)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.post, self.post)
      writer.field(2, old.status, self.status)
      writer.field(3, old.id, self.id)
      writer.field(4, old.title, self.title)
      writer.field(5, old.icon, self.icon)
      writer.field(6, old.isSending, self.isSending)
      writer.field(7, old.canSend, self.canSend)
    }
  }
}

extension SocialWriting.Draft: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let post = try reader.read(SocialClient.NewPost.self)
    let status = try reader.read(SocialWriting.Draft.Status.self)
    var result = Self(post)
    result.status = status
    return result
  }
}

extension SocialWriting.Draft.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .typed(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .attached(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .sendTapped:
      writer.write(tag: 2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.typed(let old1), .typed(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.attached(let old1), .attached(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.sendTapped, .sendTapped):
      false
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialWriting.Draft.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .typed(reader.read(String.self))
    case 1: return try .attached(reader.read(Data?.self))
    case 2: return .sendTapped
    default: throw reader.refusal()
    }
  }
}

extension SocialWriting.Draft.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .published(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.published(let old1), .published(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension SocialWriting.Draft.Output: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .published(reader.read(SocialClient.Post.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialWriting.Draft.Status: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .unsent:
      writer.write(tag: 0)
    case .sending:
      writer.write(tag: 1)
    case .failed(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.unsent, .unsent):
      false
    case (.sending, .sending):
      false
    case (.failed(let old1), .failed(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialWriting.Draft.Status: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .unsent
    case 1: return .sending
    case 2: return try .failed(reader.read(SocialClient.APIError.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialClient.LiveEvent: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .edited(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .deleted(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.edited(let old1), .edited(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.deleted(let old1), .deleted(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialClient.LiveEvent: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .edited(reader.read(SocialClient.Post.self))
    case 1: return try .deleted(reader.read(Int.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialClient.Login: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.handle)
    writer.write(self.token)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.handle, self.handle)
      writer.field(2, old.token, self.token)
    }
  }
}

extension SocialClient.Login: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let handle = try reader.read(String.self)
    let token = try reader.read(String.self)
    return Self(handle: handle, token: token)
  }
}

extension SocialClient.NewPost: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.parentID)
    writer.write(self.text)
    writer.write(self.attachment)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.parentID, self.parentID)
      writer.field(3, old.text, self.text)
      writer.field(4, old.attachment, self.attachment)
    }
  }
}

extension SocialClient.NewPost: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(UUID.self)
    let parentID = try reader.read(Int?.self)
    let text = try reader.read(String.self)
    let attachment = try reader.read(Data?.self)
    return Self(id: id, parentID: parentID, text: text, attachment: attachment)
  }
}

extension SocialClient.Notice: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.sender)
    writer.write(self.kind)
    writer.write(self.post)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.sender, self.sender)
      writer.field(3, old.kind, self.kind)
      writer.field(4, old.post, self.post)
    }
  }
}

extension SocialClient.Notice: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(Int.self)
    let sender = try reader.read(String.self)
    let kind = try reader.read(SocialClient.Notice.Kind.self)
    let post = try reader.read(SocialClient.Post.self)
    return Self(id: id, sender: sender, kind: kind, post: post)
  }
}

extension SocialClient.Notice.Kind: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .liked:
      writer.write(tag: 0)
    case .replied:
      writer.write(tag: 1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension SocialClient.Notice.Kind: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .liked
    case 1: return .replied
    default: throw reader.refusal()
    }
  }
}

extension SocialReading.NoticeRow: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.sender)
    writer.write(self.kind)
    writer.write(self.row)
    writer.write(self.headline)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.sender, self.sender)
      writer.field(3, old.kind, self.kind)
      writer.field(4, old.row, self.row)
      writer.field(5, old.headline, self.headline)
    }
  }
}

extension SocialReading.NoticeRow.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .row(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.row(let old1), .row(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

extension SocialReading.NoticeRow.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .row(reader.read(SocialReading.PostRow.Output.self))
    default: throw reader.refusal()
    }
  }
}

extension Paging.Page: RunnelBridge.BridgeWritable where Element: BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.elements)
    writer.write(self.next)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.elements, self.elements)
      writer.field(2, old.next, self.next)
    }
  }
}

extension Paging.Page: RunnelBridge.BridgeReadable where Element: BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let elements = try reader.read([Element].self)
    let next = try reader.read(String?.self)
    return Self(elements, next: next)
  }
}

@MainActor extension Paging.Paged<SocialReading.NoticeRow> {
  public func write(to writer: BridgeWriter) {
    writer.write(self.items)
    writer.write(self.phase)
    writer.write(self.next)
    writer.write(self.refreshedAt)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.items, self.items)
      writer.field(2, old.phase, self.phase)
      writer.field(3, old.next, self.next)
      writer.field(4, old.refreshedAt, self.refreshedAt)
    }
  }
}

@MainActor extension Paging.Paged<SocialReading.NoticeRow>.Action {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .refresh:
      writer.write(tag: 0)
    case .reachedEnd:
      writer.write(tag: 1)
    case .failed:
      writer.write(tag: 2)
    case .item(let value1):
      writer.write(tag: 3)
      writer.write(value1)
    default:
      writer.write(tag: 4)  // An excluded case, which Kotlin refuses.
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.refresh, .refresh):
      false
    case (.reachedEnd, .reachedEnd):
      false
    case (.failed, .failed):
      false
    case (.item(let old1), .item(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

@MainActor extension Paging.Paged<SocialReading.NoticeRow>.Action {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .refresh
    case 1: return .reachedEnd
    case 2: return .failed
    case 3: return try .item(reader.read(SocialReading.PostRow.Output.self))
    default: throw reader.refusal()
    }
  }
}

@MainActor extension Paging.Paged<SocialReading.NoticeRow>.Phase {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .idle:
      writer.write(tag: 0)
    case .refreshing:
      writer.write(tag: 1)
    case .loadingMore:
      writer.write(tag: 2)
    case .failed:
      writer.write(tag: 3)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

@MainActor extension Paging.Paged<SocialReading.PostRow> {
  public func write(to writer: BridgeWriter) {
    writer.write(self.items)
    writer.write(self.phase)
    writer.write(self.next)
    writer.write(self.refreshedAt)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.items, self.items)
      writer.field(2, old.phase, self.phase)
      writer.field(3, old.next, self.next)
      writer.field(4, old.refreshedAt, self.refreshedAt)
    }
  }
}

@MainActor extension Paging.Paged<SocialReading.PostRow>.Action {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .refresh:
      writer.write(tag: 0)
    case .reachedEnd:
      writer.write(tag: 1)
    case .loaded(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    case .failed:
      writer.write(tag: 3)
    case .item(let value1):
      writer.write(tag: 4)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.refresh, .refresh):
      false
    case (.reachedEnd, .reachedEnd):
      false
    case (.loaded(let old1), .loaded(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.failed, .failed):
      false
    case (.item(let old1), .item(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

@MainActor extension Paging.Paged<SocialReading.PostRow>.Action {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .refresh
    case 1: return .reachedEnd
    case 2: return try .loaded(reader.read(Paging.Page<SocialReading.PostRow>.self))
    case 3: return .failed
    case 4: return try .item(reader.read(SocialReading.PostRow.Output.self))
    default: throw reader.refusal()
    }
  }
}

@MainActor extension Paging.Paged<SocialReading.PostRow>.Phase {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .idle:
      writer.write(tag: 0)
    case .refreshing:
      writer.write(tag: 1)
    case .loadingMore:
      writer.write(tag: 2)
    case .failed:
      writer.write(tag: 3)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension SocialClient.Post: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.author)
    writer.write(self.text)
    writer.write(self.url)
    writer.write(self.mediaURL)
    writer.write(self.parentID)
    writer.write(self.createdAt)
    writer.write(self.editedAt)
    writer.write(self.replyCount)
    writer.write(self.likeCount)
    writer.write(self.isLiked)
    writer.write(self.version)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.author, self.author)
      writer.field(3, old.text, self.text)
      writer.field(4, old.url, self.url)
      writer.field(5, old.mediaURL, self.mediaURL)
      writer.field(6, old.parentID, self.parentID)
      writer.field(7, old.createdAt, self.createdAt)
      writer.field(8, old.editedAt, self.editedAt)
      writer.field(9, old.replyCount, self.replyCount)
      writer.field(10, old.likeCount, self.likeCount)
      writer.field(11, old.isLiked, self.isLiked)
      writer.field(12, old.version, self.version)
    }
  }
}

extension SocialClient.Post: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(Int.self)
    let author = try reader.read(String.self)
    let text = try reader.read(String.self)
    let url = try reader.read(URL.self)
    let mediaURL = try reader.read(URL?.self)
    let parentID = try reader.read(Int?.self)
    let createdAt = try reader.read(Date.self)
    let editedAt = try reader.read(Date?.self)
    let replyCount = try reader.read(Int.self)
    let likeCount = try reader.read(Int.self)
    let isLiked = try reader.read(Bool.self)
    let version = try reader.read(Int.self)
    var result = Self(id: id, author: author, text: text, url: url, createdAt: createdAt)
    result.mediaURL = mediaURL
    result.parentID = parentID
    result.editedAt = editedAt
    result.replyCount = replyCount
    result.likeCount = likeCount
    result.isLiked = isLiked
    result.version = version
    return result
  }
}

extension SocialShared.PostCache: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.posts)
    writer.write(self.rollbacks)
    writer.write(self.deletedIDs)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.posts, self.posts)
      writer.field(2, old.rollbacks, self.rollbacks)
      writer.field(3, old.deletedIDs, self.deletedIDs)
    }
  }
}

extension SocialShared.PostCache.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .received(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .deleted(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .toggleLike(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    case .likeSaved(let value1):
      writer.write(tag: 3)
      writer.write(value1)
    case .likeFailed(let value1, let value2):
      writer.write(tag: 4)
      writer.write(value1)
      writer.write(value2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.received(let old1), .received(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.deleted(let old1), .deleted(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.toggleLike(let old1), .toggleLike(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.likeSaved(let old1), .likeSaved(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.likeFailed(let old1, let old2), .likeFailed(let new1, let new2)):
      writer.sameCase {
        writer.field(1, old1, new1)
        writer.field(2, old2, new2)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialShared.PostCache.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .received(reader.read([SocialClient.Post].self))
    case 1: return try .deleted(reader.read(Int.self))
    case 2: return try .toggleLike(reader.read(Int.self))
    case 3: return try .likeSaved(reader.read(SocialClient.Post.self))
    case 4: return try .likeFailed(reader.read(Int.self), reader.read(SocialClient.APIError.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialShared.PostCache.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .deleted(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .likeRolledBack(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.deleted(let old1), .deleted(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.likeRolledBack(let old1), .likeRolledBack(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialShared.PostCache.Output: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .deleted(reader.read(Int.self))
    case 1: return try .likeRolledBack(reader.read(SocialClient.APIError.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialReading.PostRow: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.id)
    writer.write(self.post)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.id, self.id)
      writer.field(2, old.post, self.post)
    }
  }
}

extension SocialReading.PostRow: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    let id = try reader.read(Int.self)
    let post = try reader.read(SocialClient.Post?.self)
    var result = Self(id: id)
    result.post = post
    return result
  }
}

extension SocialReading.PostRow.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .tapped:
      writer.write(tag: 0)
    case .likeTapped:
      writer.write(tag: 1)
    case .replyTapped:
      writer.write(tag: 2)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension SocialReading.PostRow.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .tapped
    case 1: return .likeTapped
    case 2: return .replyTapped
    default: throw reader.refusal()
    }
  }
}

extension SocialReading.PostRow.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .openThread(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    case .reply(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.openThread(let old1), .openThread(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.reply(let old1), .reply(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialReading.PostRow.Output: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return try .openThread(reader.read(Int.self))
    case 1: return try .reply(to: reader.read(Int.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialReading.PostThread: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.row)
    writer.write(self.replies)
    writer.write(self.isExpanded)
    writer.write(self.error)
    writer.write(self.id)
    writer.write(self.title)
    writer.write(self.icon)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.row, self.row)
      writer.field(2, old.replies, self.replies)
      writer.field(3, old.isExpanded, self.isExpanded)
      writer.field(4, old.error, self.error)
      writer.field(5, old.id, self.id)
      writer.field(6, old.title, self.title)
      writer.field(7, old.icon, self.icon)
    }
  }
}

extension SocialReading.PostThread.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .expandTapped:
      writer.write(tag: 0)
    case .postChanged(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .row(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.expandTapped, .expandTapped):
      false
    case (.postChanged(let old1), .postChanged(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.row(let old1), .row(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialReading.PostThread.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .expandTapped
    case 1: return try .postChanged(replyCount: reader.read(Int.self))
    case 2: return try .row(reader.read(SocialReading.PostRow.Output.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialShared.Session: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.login)
    writer.write(self.isReconnecting)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.login, self.login)
      writer.field(2, old.isReconnecting, self.isReconnecting)
    }
  }
}

extension SocialShared.Session.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .connect:
      writer.write(tag: 0)
    case .received(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    case .disconnected(let value1):
      writer.write(tag: 2)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.connect, .connect):
      false
    case (.received(let old1), .received(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.disconnected(let old1), .disconnected(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialShared.Session.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .connect
    case 1: return try .received(reader.read(SocialClient.LiveEvent.self))
    case 2: return try .disconnected(reader.read(SocialClient.APIError.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialShared.Session.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .expired:
      writer.write(tag: 0)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }
}

extension SocialApp.SignedIn: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    writer.write(self.session)
    writer.write(self.cache)
    writer.write(self.timeline)
    writer.write(self.notifications)
    writer.write(self.path)
    writer.write(self.draft)
    writer.write(self.id)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    writer.fields {
      writer.field(1, old.session, self.session)
      writer.field(2, old.cache, self.cache)
      writer.field(3, old.timeline, self.timeline)
      writer.field(4, old.notifications, self.notifications)
      writer.field(5, old.path, self.path)
      writer.field(6, old.draft, self.draft)
      writer.field(7, old.id, self.id)
    }
  }
}

extension SocialApp.SignedIn.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .composeTapped:
      writer.write(tag: 0)
    case .signOutTapped:
      writer.write(tag: 1)
    case .sessionExpired:
      writer.write(tag: 2)
    case .cache(let value1):
      writer.write(tag: 3)
      writer.write(value1)
    case .row(let value1):
      writer.write(tag: 4)
      writer.write(value1)
    case .draft(let value1):
      writer.write(tag: 5)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.composeTapped, .composeTapped):
      false
    case (.signOutTapped, .signOutTapped):
      false
    case (.sessionExpired, .sessionExpired):
      false
    case (.cache(let old1), .cache(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.row(let old1), .row(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    case (.draft(let old1), .draft(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialApp.SignedIn.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    switch try reader.readTag() {
    case 0: return .composeTapped
    case 1: return .signOutTapped
    case 2: return .sessionExpired
    case 3: return try .cache(reader.read(SocialShared.PostCache.Output.self))
    case 4: return try .row(reader.read(SocialReading.PostRow.Output.self))
    case 5: return try .draft(reader.read(SocialWriting.Draft.Output.self))
    default: throw reader.refusal()
    }
  }
}

extension SocialApp.SignedIn.Output: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .signedOut:
      writer.write(tag: 0)
    case .likeFailed(let value1):
      writer.write(tag: 1)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.signedOut, .signedOut):
      false
    case (.likeFailed(let old1), .likeFailed(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    default:
      writer.otherCase(self)
    }
  }
}

extension SocialApp.SignedIn.Route: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    switch self {
    case .thread(let value1):
      writer.write(tag: 0)
      writer.write(value1)
    }
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    switch (old, self) {
    case (.thread(let old1), .thread(let new1)):
      writer.sameCase {
        writer.field(1, old1, new1)
      }
    }
  }
}

#if canImport(FoundationEssentials)
extension FoundationEssentials.Data: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}
#else
extension Foundation.Data: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}
#endif

@MainActor extension Data {
  public func write(to writer: BridgeWriter) {
    writer.write([UInt8](self))
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }

  public static func read(from reader: BridgeReader) throws -> Self {
    Self(try reader.read([UInt8].self))
  }
}

#if canImport(FoundationEssentials)
extension FoundationEssentials.Date: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}
#else
extension Foundation.Date: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}
#endif

@MainActor extension Date {
  public func write(to writer: BridgeWriter) {
    writer.write(timeIntervalSince1970)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }

  public static func read(from reader: BridgeReader) throws -> Self {
    Self(timeIntervalSince1970: try reader.read(Double.self))
  }
}

#if canImport(FoundationEssentials)
extension FoundationEssentials.URL: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}
#else
extension Foundation.URL: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}
#endif

@MainActor extension URL {
  public func write(to writer: BridgeWriter) {
    writer.write(absoluteString)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }

  public static func read(from reader: BridgeReader) throws -> Self {
    guard let url = Self(string: try reader.read()) else {
      throw reader.refusal("A URL is malformed")
    }
    return url
  }
}

#if canImport(FoundationEssentials)
extension FoundationEssentials.UUID: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}
#else
extension Foundation.UUID: RunnelBridge.BridgeWritable, RunnelBridge.BridgeReadable {}
#endif

@MainActor extension UUID {
  public func write(to writer: BridgeWriter) {
    let halves = withUnsafeBytes(of: uuid) { $0.loadUnaligned(as: (Int64, Int64).self) }
    writer.write(halves.0.bigEndian)
    writer.write(halves.1.bigEndian)
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    old != self && writer.replace(with: self)
  }

  public static func read(from reader: BridgeReader) throws -> Self {
    let halves = try (reader.read(Int64.self).bigEndian, reader.read(Int64.self).bigEndian)
    return Self(uuid: withUnsafeBytes(of: halves) { $0.loadUnaligned(as: uuid_t.self) })
  }
}

extension Paging.Paged: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    if Self.self == Paging.Paged<SocialReading.NoticeRow>.self { return (cast(self) as Paging.Paged<SocialReading.NoticeRow>).write(to: writer) }
    if Self.self == Paging.Paged<SocialReading.PostRow>.self { return (cast(self) as Paging.Paged<SocialReading.PostRow>).write(to: writer) }
    preconditionFailure("The glue has no \(Self.self). Generate it again.")
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    if Self.self == Paging.Paged<SocialReading.NoticeRow>.self { return (cast(self) as Paging.Paged<SocialReading.NoticeRow>).writeChange(from: cast(old), to: writer) }
    if Self.self == Paging.Paged<SocialReading.PostRow>.self { return (cast(self) as Paging.Paged<SocialReading.PostRow>).writeChange(from: cast(old), to: writer) }
    preconditionFailure("The glue has no \(Self.self). Generate it again.")
  }
}

extension Paging.Paged.Action: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    if Self.self == Paging.Paged<SocialReading.NoticeRow>.Action.self { return (cast(self) as Paging.Paged<SocialReading.NoticeRow>.Action).write(to: writer) }
    if Self.self == Paging.Paged<SocialReading.PostRow>.Action.self { return (cast(self) as Paging.Paged<SocialReading.PostRow>.Action).write(to: writer) }
    preconditionFailure("The glue has no \(Self.self). Generate it again.")
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    if Self.self == Paging.Paged<SocialReading.NoticeRow>.Action.self { return (cast(self) as Paging.Paged<SocialReading.NoticeRow>.Action).writeChange(from: cast(old), to: writer) }
    if Self.self == Paging.Paged<SocialReading.PostRow>.Action.self { return (cast(self) as Paging.Paged<SocialReading.PostRow>.Action).writeChange(from: cast(old), to: writer) }
    preconditionFailure("The glue has no \(Self.self). Generate it again.")
  }
}

extension Paging.Paged.Phase: RunnelBridge.BridgeWritable {
  public func write(to writer: BridgeWriter) {
    if Self.self == Paging.Paged<SocialReading.NoticeRow>.Phase.self { return (cast(self) as Paging.Paged<SocialReading.NoticeRow>.Phase).write(to: writer) }
    if Self.self == Paging.Paged<SocialReading.PostRow>.Phase.self { return (cast(self) as Paging.Paged<SocialReading.PostRow>.Phase).write(to: writer) }
    preconditionFailure("The glue has no \(Self.self). Generate it again.")
  }

  public func writeChange(from old: Self, to writer: BridgeWriter) -> Bool {
    if Self.self == Paging.Paged<SocialReading.NoticeRow>.Phase.self { return (cast(self) as Paging.Paged<SocialReading.NoticeRow>.Phase).writeChange(from: cast(old), to: writer) }
    if Self.self == Paging.Paged<SocialReading.PostRow>.Phase.self { return (cast(self) as Paging.Paged<SocialReading.PostRow>.Phase).writeChange(from: cast(old), to: writer) }
    preconditionFailure("The glue has no \(Self.self). Generate it again.")
  }
}

extension Paging.Paged.Action: RunnelBridge.BridgeReadable {
  public static func read(from reader: BridgeReader) throws -> Self {
    if Self.self == Paging.Paged<SocialReading.NoticeRow>.Action.self { return cast(try Paging.Paged<SocialReading.NoticeRow>.Action.read(from: reader)) }
    if Self.self == Paging.Paged<SocialReading.PostRow>.Action.self { return cast(try Paging.Paged<SocialReading.PostRow>.Action.read(from: reader)) }
    preconditionFailure("The glue has no \(Self.self). Generate it again.")
  }
}

extension Paging.Paged: @MainActor RunnelBridge.BridgedFeature where Action: BridgeReadable, Output: BridgeWritable {
  public static var bridgedMembers: [BridgedMember<Self>] {
    if Self.self == Paging.Paged<SocialReading.NoticeRow>.self { return cast(Paging.Paged<SocialReading.NoticeRow>.bridgedMembers) }
    if Self.self == Paging.Paged<SocialReading.PostRow>.self { return cast(Paging.Paged<SocialReading.PostRow>.bridgedMembers) }
    preconditionFailure("The glue has no \(Self.self). Generate it again.")
  }
}

private func cast<From, To>(_ value: From) -> To { value as! To }
