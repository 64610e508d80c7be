import Foundation
import ReaderData
import ReaderLogic
import ReaderStory
import Runnel

/// A window on an archive, whose newest article is starred and unstarred.
@MainActor
struct Workload {
  let device: Device
  let app: Store<Reader>
  let window: Store<ReaderWindow>

  init(articles: Int, scrolledToEnd: Bool) async throws {
    device = try Device(archiveSize: articles)
    app = device.launch()
    window = device.openWindow("window", of: app)
    await window.add("archive.example", to: "home")
    await window.wait { $0.unreadCount == articles && $0.timeline?.hasMore == true }
    for _ in 1..<(scrolledToEnd ? articles / Page.size : 1) {
      window.child(\.timeline)?.send(.reachedEnd)
      await window.wait { $0.timeline?.hasMore == true }
    }
    precondition(window.currentState.rows.count == (scrolledToEnd ? articles : Page.size))
  }

  /// The main thread's CPU time for one star, until its row shows it and the server has it.
  func seconds(stars: Int = 100) async throws -> Double {
    guard let row = window.row(at: 0),
      let account = app.child(\.library).child(\.accounts, id: "home")
    else { fatalError("The window has no row.") }
    let sent = try await device.server.edits(of: "home").count
    let start = mainThreadSeconds()
    for _ in 0..<stars {
      let wasStarred = row.article.isStarred
      await row.send(.starTapped).finish()
      await row.wait { $0.article.isStarred != wasStarred }
      await account.wait { $0.outbox.count == 0 }
    }
    let seconds = mainThreadSeconds() - start
    while try await device.server.edits(of: "home").count < sent + stars { await Task.yield() }
    let edits = try await device.server.edits(of: "home").dropFirst(sent)
    precondition(
      edits.elementsEqual((0..<stars).map { Edit(.starred, $0 % 2 == 0, articles: [row.id]) }))
    return seconds / Double(stars)
  }

  func close() async {
    await device.quit(app, window)
    device.erase()
  }

  private func mainThreadSeconds() -> Double {
    precondition(Thread.isMainThread)
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }
}

// Under an asynchronous `main`, Linux may move the main actor from one thread to another.
Task {
  for (name, scrolledToEnd) in [("query", false), ("query-scrolled", true)] {
    let large = try! await Workload(articles: 50_000, scrolledToEnd: scrolledToEnd)
    let small = try! await Workload(articles: 500, scrolledToEnd: scrolledToEnd)
    var rounds: [(large: Double, small: Double)] = []
    for _ in 0..<9 { rounds.append(try! await (large.seconds(), small.seconds())) }
    let median = rounds.sorted { $0.large / $0.small < $1.large / $1.small }[4]
    let ratio = median.large / median.small
    print(
      name.padding(toLength: 18, withPad: " ", startingAt: 0)
        + String(format: "%9.2f %9.2f  ", ratio, 2.0) + (ratio <= 2 ? "ok     " : "MISSED ")
        + String(
          format: " %.0f µs to %.0f µs for 500 articles", median.large * 1e6, median.small * 1e6))
    await large.close()
    await small.close()
  }
  exit(0)
}
RunLoop.main.run()
