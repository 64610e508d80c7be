import Foundation
import LikesHTTP
import LikesLogic
import Runnel
import RunnelPersistence

/// Runs the app on the process's standard streams, and returns its exit status.
@MainActor
public func runLikes(arguments: [String]) async -> Int32 {
  let options: Options
  do {
    options = try Options(parsing: arguments, environment: ProcessInfo.processInfo.environment)
  } catch {
    Console.writeError("likes: \(Language.english(error.message).printable)\nTry 'likes --help'.\n")
    return 2
  }
  if options.showsHelp {
    Console.write(Options.usage)
    return 0
  }

  let notices = Notices()
  let store = options.makeStore(onProblem: notices.post)
  var status: Int32 = 0
  if Console.isInteractive {
    status = await FullScreenMode(store: store, options: options, notices: notices).run()
  } else {
    await LineMode(store: store, options: options, write: Console.write).run(Console.nextLine)
  }
  store.stop()
  let isSaved = await store.saveNow()
  return status == 0 && options.statePath != nil && !isSaved ? 1 : status
}

extension Options {
  @MainActor
  func makeStore(onProblem: @escaping @MainActor (SnapshotProblem) -> Void) -> Store<LikesRoot> {
    func prepare(_ services: inout Services) {
      services.repository = makeRepository(clock: services.clock)
      guard let statePath else { return services.share(Session()) }
      services.share(Session(), savedIn: .file(statePath + ".session"), onProblem: onProblem)
    }
    guard let statePath else { return Store(LikesRoot(), services: prepare) }
    return Store(LikesRoot(), savedIn: .file(statePath), services: prepare, onProblem: onProblem)
  }

  func makeRepository(clock: any Clock<Duration>) -> any Repository {
    if let api { return HTTPRepository(baseURL: api) }
    return SampleRepository(latency: .seconds(latency), failRate: failRate, clock: clock)
  }
}
