// How do I open a deep link, whatever is on screen when it arrives?
//
// Navigation is state, so a link is parsed into routes, which are then assigned. Parse the whole
// link first, so that a malformed one changes nothing. A sheet that is in the way closes, unless it
// holds the user's writing. In that case the link waits in the state until the sheet has closed.

import Foundation
import Runnel
import RunnelTesting
import Testing

struct Shop: Feature {
  var path: RouteStack<Route> = []
  var review: ReviewSheet?
  var waitingLink: [Route]?

  /// These are plain routes. A case that holds a feature also needs a line in `children`.
  enum Route: Equatable {
    case orders
    case order(id: Int)
  }
  enum Action: Equatable {
    case linkOpened(URL)
    case reviewClosed
  }
  enum Output { case unknownLink }

  static var children: Children<Self> {
    // Setting `review` to `nil` doesn't call this, so code that does must also show `waitingLink`.
    Child(\.review, onDismiss: { _ in .reviewClosed })
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .linkOpened(let url):
      guard let routes = Self.routes(for: url) else { return context.emit(.unknownLink) }
      if let review, !review.text.isEmpty { waitingLink = routes } else { show(routes) }
    case .reviewClosed:
      if let waitingLink { show(waitingLink) }
    }
  }

  private mutating func show(_ routes: [Route]) {
    (review, waitingLink) = (nil, nil)
    // A new stack has new screens, so a link to the screens that are showing leaves them alone.
    if Array(path) != routes { path = RouteStack(routes) }
  }

  /// Reads `shop://orders` and `shop://orders/42`. An order has the list beneath it, to go back to.
  private static func routes(for url: URL) -> [Route]? {
    guard url.scheme?.lowercased() == "shop", url.host()?.lowercased() == "orders" else {
      return nil
    }
    let parts = url.path().split(separator: "/")
    if parts.isEmpty { return [.orders] }
    guard parts.count == 1, let id = Int(parts[0]), id > 0 else { return nil }
    return [.orders, .order(id: id)]
  }
}

struct ReviewSheet: UniqueFeature {
  var identity = Identity()
  var text = ""

  enum Action { case typed(String) }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let newText): text = newText
    }
  }
}

// MARK: Tests

@MainActor struct DeepLinkTests {
  func link(_ text: String) throws -> Shop.Action { .linkOpened(try #require(URL(string: text))) }

  @Test func aLinkReplacesTheStackAndClosesAnEmptySheet() async throws {
    let test = TestStore(Shop(path: [.order(id: 7)], review: ReviewSheet()))
    await test.send(try link("shop://orders/42?from=mail")) {
      ($0.path, $0.review) = ([.orders, .order(id: 42)], nil)
    }
    await test.finish()
  }

  @Test func aLinkToTheCurrentScreenKeepsThatScreen() async throws {
    let test = TestStore(Shop(path: [.orders]))
    let screens = test.currentState.path.ids
    await test.send(try link("shop://orders"))
    #expect(test.currentState.path.ids == screens)
    await test.finish()
  }

  @Test(arguments: [
    "shop:", "other://orders/1", "shop://basket", "shop://orders/abc", "shop://orders/-1",
    "shop://orders/1/2", "shop://orders/99999999999999999999",
  ])
  func aMalformedLinkChangesNothing(text: String) async throws {
    let test = TestStore(Shop(path: [.orders], review: ReviewSheet()))
    await test.send(try link(text))
    await test.expectOutput(.unknownLink)
    await test.finish()
  }

  @Test func theNewestLinkWaitsForASheetThatHasWritingInIt() async throws {
    let test = TestStore(Shop(review: ReviewSheet()))
    await test.child(\.review).send(.typed("Good")) { $0.text = "Good" }
    await test.send(try link("shop://orders/1")) { $0.waitingLink = [.orders, .order(id: 1)] }
    await test.send(try link("shop://orders")) { $0.waitingLink = [.orders] }
    await test.dismiss(\.review) { $0.review = nil }
    await test.receive(.reviewClosed) { ($0.path, $0.waitingLink) = ([.orders], nil) }
    await test.finish()
  }
}
