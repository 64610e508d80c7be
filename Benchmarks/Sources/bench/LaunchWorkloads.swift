import Foundation
import Observation
import Runnel
import RunnelPersistence

/// Launches from a file, changes one row and saves, with Runnel and with ``SavedFeedModel``.
@MainActor
struct LaunchWorkloads {
  /// The CPU seconds of each part of one run.
  struct Costs {
    var launch = 0.0
    /// For the main actor's thread, and for the whole process.
    var saveOnMain = 0.0
    var save = 0.0
  }

  let megabytes: Int

  private var count: Int { megabytes * SavingWorkloads.usualCount }
  private var likedID: Int { count / 2 }

  /// The save is the first since the launch. Stopping begins it with no `await`, so its share can be timed.
  func own<F: Feature & Codable>(
    _ initial: F, edits: Bool = true, titles: (Store<F>) -> [String] = { _ in [] }
  ) async -> Costs where F.Action == Int {
    let storage = FileStorage.file(await Self.prepare(megabytes).own.path)
    var (costs, store, shown) = (Costs(), Store<F>?.none, [String]())
    costs.launch = timed(1) {
      store = Store(initial, savedIn: storage, onProblem: { _ in check(false) })
      if let store {
        shown = withObservationTracking {
          titles(store)
        } onChange: {
        }
      }
    }
    check(shown == (0..<shown.count).map { Post(id: $0).title })
    if edits { store?.send(likedID) }
    let start = (all: cpuSeconds(), main: threadSeconds())
    store?.stop()
    costs.saveOnMain = threadSeconds() - start.main
    // Listing waits for the write.
    check((try? storage.keptCopies().isEmpty) == true)
    costs.save = cpuSeconds() - start.all
    withExtendedLifetime(store) {}
    if !Self.isMeasuringMemory {
      let saved = try? storage.restoredState(over: SavedArrayFeed()) { _ in }
      verify(saved?.posts ?? [], isEdited: edits)
    }
    return costs
  }

  func base() async -> Costs {
    let file = await Self.prepare(megabytes).base
    var (costs, model, shown) = (Costs(), SavedFeedModel?.none, [String]())
    costs.launch = timed(1) {
      model = SavedFeedModel(file: file)
      shown = withObservationTracking {
        model?.rows.prefix(20).map(\.title) ?? []
      } onChange: {
      }
    }
    check(shown == (0..<20).map { Post(id: $0).title })
    model?.rows[likedID].likeCount += 1
    let start = (all: cpuSeconds(), main: threadSeconds())
    let save = model?.save()
    costs.saveOnMain = threadSeconds() - start.main
    check((try? await save?.value) != nil)
    costs.save = cpuSeconds() - start.all
    withExtendedLifetime(model) {}
    if !Self.isMeasuringMemory {
      verify(SavedFeedModel(file: file).rows.map(\.post), isEdited: true)
    }
    return costs
  }

  func launch() async -> Costs {
    await own(SavedFeed(), edits: false) { $0.posts.prefix(20).map(\.title) }
  }

  private func verify(_ posts: [Post], isEdited: Bool) {
    check(posts.count == count && posts.last == Post(id: count - 1))
    check(posts[likedID].likeCount == Post(id: likedID).likeCount + (isEdited ? 1 : 0))
  }

  // MARK: Files

  /// Whether another process has prepared the files, and would rather this one did nothing but the job.
  static var isMeasuringMemory = false
  private static var originals: [Int: (own: Data, base: Data)] = [:]

  static let folder = FileManager.default.temporaryDirectory.appending(path: "runnel-bench")

  /// Writes both sides' files afresh.
  @discardableResult
  static func prepare(_ megabytes: Int) async -> (own: URL, base: URL) {
    let files = (own: folder.appending(path: "own.json"), base: folder.appending(path: "base.json"))
    if isMeasuringMemory { return files }
    if originals[megabytes] == nil {
      let (posts, storage) = (
        SavingWorkloads.posts(megabytes * SavingWorkloads.usualCount), MemoryStorage()
      )
      check(await Store(SavedFeed(posts: posts), savedIn: storage).saveNow())
      _ = try? storage.keptCopies()
      originals = [
        megabytes: (Data(storage.read() ?? []), (try? JSONEncoder().encode(posts)) ?? Data())
      ]
    }
    try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    check((try? originals[megabytes]?.own.write(to: files.own)) != nil)
    check((try? originals[megabytes]?.base.write(to: files.base)) != nil)
    return files
  }
}
