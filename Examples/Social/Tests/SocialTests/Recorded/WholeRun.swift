// swift-format-ignore-file
// Steps 0-33 of a recording, as `runnel-cli test` wrote them.

import Foundation
import Runnel
import RunnelTesting
import Testing

@testable import SocialApp
@testable import SocialClient
@testable import SocialReading
@testable import SocialWriting

@MainActor
@Test func recordedSteps0To33() async {
  let state = recorded(Accounts.self, from: #"{"signedIn":[]}"#)
  let test = TestStore(state) {
    // The test's dates serve.
    $0.api = InMemoryAPI()
    // So do its UUIDs.
  }

  // Step 1
  await test.send(.signInTapped(handle: "ada"))
  await test.expectUpdate {
    $0.signedIn.insert(contentsOf: [
      recorded(SignedIn.self, from: #"{"cache":{"deletedIDs":[],"posts":[],"rollbacks":[]},"notifications":{"items":[],"phase":{"refreshing":{}}},"path":[],"session":{"isReconnecting":false,"login":{"handle":"ada","token":null}},"timeline":{"items":[],"phase":{"refreshing":{}}}}"#) { $0.session.login.token = "token-1" },
    ], at: 0)
    $0.selectedID = "ada"
  }
  await test.child(\.signedIn, id: "ada").child(\.cache).receive(matching: { if case .received = $0 { true } else { false } }) {
    $0.posts.insert(contentsOf: [
      recorded(Post.self, from: #"{"author":"cleo","createdAt":788918700.0,"id":5,"isLiked":false,"likeCount":0,"replyCount":0,"text":"Herons at the wier","url":{"relative":"https://social.example/posts/5"},"version":0}"#),
      recorded(Post.self, from: #"{"author":"ada","createdAt":788918520.0,"id":2,"isLiked":false,"likeCount":1,"replyCount":1,"text":"Which river is this?","url":{"relative":"https://social.example/posts/2"},"version":3}"#),
    ], at: 0)
  }
  await test.child(\.signedIn, id: "ada").child(\.timeline).receive(matching: { if case .loaded = $0 { true } else { false } }) {
    $0.items.insert(contentsOf: [
      recorded(PostRow.self, from: #"{"id":5,"post":{"author":"cleo","createdAt":788918700.0,"id":5,"isLiked":false,"likeCount":0,"replyCount":0,"text":"Herons at the wier","url":{"relative":"https://social.example/posts/5"},"version":0}}"#),
      recorded(PostRow.self, from: #"{"id":2,"post":{"author":"ada","createdAt":788918520.0,"id":2,"isLiked":false,"likeCount":1,"replyCount":1,"text":"Which river is this?","url":{"relative":"https://social.example/posts/2"},"version":3}}"#),
    ], at: 0)
    $0.phase = .idle
    $0.next = "2"
    $0.refreshedAt = recorded(Date.self, from: "0.0")
  }
  await test.child(\.signedIn, id: "ada").child(\.cache).receive(matching: { if case .received = $0 { true } else { false } }) {
    $0.posts.insert(contentsOf: [
      recorded(Post.self, from: #"{"author":"ben","createdAt":788918580.0,"id":3,"isLiked":false,"likeCount":0,"parentID":2,"replyCount":1,"text":"The Wye","url":{"relative":"https://social.example/posts/3"},"version":1}"#),
    ], at: 2)
  }
  await test.child(\.signedIn, id: "ada").child(\.notifications).receive(matching: { if case .loaded = $0 { true } else { false } }) {
    $0.items.insert(contentsOf: [
      recorded(NoticeRow.self, from: #"{"id":2,"kind":{"liked":{}},"row":{"id":2,"post":{"author":"ada","createdAt":788918520.0,"id":2,"isLiked":false,"likeCount":1,"replyCount":1,"text":"Which river is this?","url":{"relative":"https://social.example/posts/2"},"version":3}},"sender":"cleo"}"#),
      recorded(NoticeRow.self, from: #"{"id":0,"kind":{"replied":{}},"row":{"id":3,"post":{"author":"ben","createdAt":788918580.0,"id":3,"isLiked":false,"likeCount":0,"parentID":2,"replyCount":1,"text":"The Wye","url":{"relative":"https://social.example/posts/3"},"version":1}},"sender":"ben"}"#),
    ], at: 0)
    $0.phase = .idle
    $0.refreshedAt = recorded(Date.self, from: "0.0")
  }

  // Step 7
  await test.child(\.signedIn, id: "ada").child(\.timeline).child(\.items, id: 2).send(.likeTapped)
  await test.child(\.signedIn, id: "ada").child(\.cache).receive(.toggleLike(2)) {
    $0.posts[id: 2]?.likeCount = 2
    $0.posts[id: 2]?.isLiked = true
    $0.rollbacks.insert(contentsOf: [
      recorded(Post.self, from: #"{"author":"ada","createdAt":788918520.0,"id":2,"isLiked":false,"likeCount":1,"replyCount":1,"text":"Which river is this?","url":{"relative":"https://social.example/posts/2"},"version":3}"#),
    ], at: 0)
  }
  await test.child(\.signedIn, id: "ada").child(\.timeline).child(\.items, id: 2).expectUpdate {
    $0.post?.likeCount = 2
    $0.post?.isLiked = true
  }
  await test.child(\.signedIn, id: "ada").child(\.notifications).child(\.items, id: 2).child(\.row).expectUpdate {
    $0.post?.likeCount = 2
    $0.post?.isLiked = true
  }
  await test.child(\.signedIn, id: "ada").child(\.cache).receive(matching: { if case .likeSaved = $0 { true } else { false } }) {
    $0.posts[id: 2]?.version = 5
    $0.rollbacks = []
  }
  await test.child(\.signedIn, id: "ada").child(\.timeline).child(\.items, id: 2).expectUpdate { $0.post?.version = 5 }
  await test.child(\.signedIn, id: "ada").child(\.notifications).child(\.items, id: 2).child(\.row).expectUpdate { $0.post?.version = 5 }
  await test.child(\.signedIn, id: "ada").child(\.session).receive(matching: { if case .received = $0 { true } else { false } })
  await test.child(\.signedIn, id: "ada").child(\.cache).receive(matching: { if case .received = $0 { true } else { false } })

  // Step 16
  await test.child(\.signedIn, id: "ada").child(\.timeline).child(\.items, id: 2).send(.tapped)
  await test.child(\.signedIn, id: "ada").child(\.timeline).child(\.items, id: 2).expectOutput(.openThread(2))
  await test.child(\.signedIn, id: "ada").child(\.timeline).receive(.item(.openThread(2)))
  await test.child(\.signedIn, id: "ada").child(\.timeline).expectOutput(.openThread(2))
  await test.child(\.signedIn, id: "ada").receive(.row(.openThread(2))) {
    $0.path.push(.thread(recorded(PostThread.self, from: #"{"isExpanded":true,"replies":[],"row":{"id":2,"post":{"author":"ada","createdAt":788918520.0,"id":2,"isLiked":true,"likeCount":2,"replyCount":1,"text":"Which river is this?","url":{"relative":"https://social.example/posts/2"},"version":5}}}"#)))
  }
  await test.child(\.signedIn, id: "ada").child(\.path, at: 0, case: { .thread($0) }).receive(.postChanged(replyCount: 1))
  await test.child(\.signedIn, id: "ada").child(\.cache).receive(matching: { if case .received = $0 { true } else { false } })
  await test.child(\.signedIn, id: "ada").child(\.path, at: 0, case: { .thread($0) }).expectUpdate {
    $0.replies.insert(contentsOf: [
      recorded(PostThread.self, from: #"{"isExpanded":false,"replies":[],"row":{"id":3,"post":{"author":"ben","createdAt":788918580.0,"id":3,"isLiked":false,"likeCount":0,"parentID":2,"replyCount":1,"text":"The Wye","url":{"relative":"https://social.example/posts/3"},"version":1}}}"#),
    ], at: 0)
  }
  await test.child(\.signedIn, id: "ada").child(\.path, at: 0, case: { .thread($0) }).child(\.replies, id: 3).receive(.postChanged(replyCount: 1))

  // Step 23
  await test.child(\.signedIn, id: "ada").pop(\.path, from: 0) { $0.path.pop() }

  // Step 24
  await test.child(\.signedIn, id: "ada").send(.composeTapped) {
    $0.draft = recorded(Draft.self, from: #"{"post":{"id":"00000000-0000-0000-0000-000000000000","text":""},"status":{"unsent":{}}}"#)
  }

  // Step 25
  await test.child(\.signedIn, id: "ada").child(\.draft).send(.typed("Kingfisher!")) { $0.post.text = "Kingfisher!" }

  // Step 26
  await test.child(\.signedIn, id: "ada").child(\.draft).send(.attached(recorded(Data.self, from: "[137,80,78,71]"))) {
    $0.post.attachment = recorded(Data.self, from: "[137,80,78,71]")
  }

  // Step 27
  await test.child(\.signedIn, id: "ada").child(\.draft).send(.sendTapped) { $0.status = .sending }
  await test.child(\.signedIn, id: "ada").child(\.cache).receive(matching: { if case .received = $0 { true } else { false } }) {
    $0.posts.insert(contentsOf: [
      recorded(Post.self, from: #"{"author":"ada","createdAt":788918760.0,"id":6,"isLiked":false,"likeCount":0,"mediaURL":{"relative":"https://social.example/posts/6/media"},"replyCount":0,"text":"Kingfisher!","url":{"relative":"https://social.example/posts/6"},"version":0}"#),
    ], at: 3)
  }
  await test.child(\.signedIn, id: "ada").child(\.draft).expectOutput(matching: { if case .published = $0 { true } else { false } })
  await test.child(\.signedIn, id: "ada").receive(matching: { if case .draft = $0 { true } else { false } }) {
    $0.timeline.items.insert(contentsOf: [
      recorded(PostRow.self, from: #"{"id":6,"post":{"author":"ada","createdAt":788918760.0,"id":6,"isLiked":false,"likeCount":0,"mediaURL":{"relative":"https://social.example/posts/6/media"},"replyCount":0,"text":"Kingfisher!","url":{"relative":"https://social.example/posts/6"},"version":0}}"#),
    ], at: 0)
  }
  await test.child(\.signedIn, id: "ada").expectDismissal { $0.draft = nil }

  // Step 32
  await test.child(\.signedIn, id: "ada").send(.signOutTapped)
  await test.child(\.signedIn, id: "ada").expectOutput(.signedOut)
  await test.receive(.signedOut("ada")) {
    $0.signedIn = []
    $0.selectedID = nil
  }

  await test.finish()
}
