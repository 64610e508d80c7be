import Foundation
import LikesHTTP
import LikesLogic
import Runnel
import RunnelDebug
import RunnelPersistence

/// Runs the app on the process's standard streams, and returns its exit status.
@MainActor
public func runLikes(arguments: [String]) async -> Int32 {
  let options: Options
  do throws(InputError) {
    options = try Options(parsing: arguments, environment: ProcessInfo.processInfo.environment)
    if options.logs, Console.isInteractive, Console.showsErrors {
      throw InputError("--log would write over the screen. Send it to a file, as in '2> log.txt'.")
    }
  } catch {
    Console.writeError("likes: \(Language.english(error.message).printable)\nTry 'likes --help'.\n")
    return 2
  }
  if options.showsHelp {
    Console.write(Options.usage)
    return 0
  }

  let notices = Notices()
  let inspector: Inspector?
  do {
    inspector = try options.makeInspector(notices: notices)
  } catch {
    Console.writeError("likes: \(error).\n")
    return 2
  }
  // With one recorder, the keys and the inspector's page agree on where in time the app is.
  let recorder = inspector?.recorder ?? Recorder()
  let store: Store<LikesRoot>
  do {
    let monitors =
      try [inspector ?? recorder as any Monitor] + options.makeMonitors(notices: notices)
    store = options.makeStore(monitors: monitors, onProblem: notices.post)
  } catch {
    Console.writeError("likes: \(error)\n")
    return 1
  }
  var status: Int32 = 0
  if Console.isInteractive {
    status = await FullScreenMode(
      store: store, options: options, notices: notices, recorder: recorder
    ).run()
  } else {
    await LineMode(store: store, options: options, recorder: recorder, write: Console.write).run(
      Console.nextLine)
  }
  store.stop()
  let isSaved = await store.saveNow()
  await inspector?.flush()
  // If this fails, the next launch reads the file again, and the saved session outranks it.
  if isSaved { try? options.sessionFile?.erase() }
  return status == 0 && options.statePath != nil && !isSaved ? 1 : status
}

extension Options {
  @MainActor
  func makeStore(
    monitors: [any Monitor] = [], onProblem: @escaping @MainActor (SnapshotProblem) -> Void
  ) -> Store<LikesRoot> {
    func prepare(_ services: inout Services) {
      services.repository = makeRepository(clock: services.clock)
    }
    guard let statePath else { return Store(LikesRoot(), monitors: monitors, services: prepare) }
    var initial = LikesRoot()
    do {
      initial.session =
        try sessionFile?.restoredState(over: Session(), onProblem: onProblem) ?? Session()
    } catch {
      onProblem(error)
    }
    return Store(
      initial, savedIn: .file(statePath), monitors: monitors, services: prepare,
      onProblem: onProblem)
  }

  /// The file in which the first release kept the sign-in, if it is still there.
  var sessionFile: FileStorage? {
    guard let path = statePath?.appending(".session") else { return nil }
    return FileManager.default.fileExists(atPath: path) ? .file(path) : nil
  }

  func makeRepository(clock: any Clock<Duration>) -> any Repository {
    if let api { return HTTPRepository(baseURL: api) }
    return SampleRepository(latency: .seconds(latency), failRate: failRate, clock: clock)
  }
}
