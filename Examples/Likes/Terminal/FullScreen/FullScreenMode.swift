import LikesLogic
import Runnel
import RunnelDebug
import RunnelResources

/// The app on a terminal. Keys only send actions, and `observe` redraws whatever they change.
@MainActor
struct FullScreenMode {
  let store: Store<LikesRoot>
  let options: Options
  let notices: Notices
  let recorder: Recorder
  private let navigator: Navigator
  private let window = Store(Window(size: Console.size))

  init(store: Store<LikesRoot>, options: Options, notices: Notices, recorder: Recorder) {
    self.store = store
    self.options = options
    self.notices = notices
    self.recorder = recorder
    navigator = Navigator(store)
  }

  /// Runs until the user quits or a signal ends it, and returns the exit status.
  func run() async -> Int32 {
    let events = TerminalEvent.stream()
    notices.showAsToasts { window.send(.toast($0.localizedText)) }
    defer { notices.showAsToasts(nil) }
    let terminal = RawTerminal()
    terminal.enter()
    defer { terminal.leave() }

    let drawing = observe { Console.write(frame.drawing) }
    let toasts = store.onOutput { output in
      switch output {
      case .toast(let text): window.send(.toast(text))
      }
    }
    defer { for token in [drawing, toasts] { token.cancel() } }

    var decoder = KeyDecoder()
    for await event in events {
      switch event {
      case .input(let bytes):
        for key in decoder.decode(bytes) {
          guard handle(key) else { return 0 }
        }
      case .resized:
        window.send(.resized(Console.size))
      case .suspended:
        terminal.suspend()
        window.send(.resized(Console.size))
        Console.write(frame.drawing)
      case .ended(let status):
        return status
      }
    }
    return 0
  }

  private var frame: Frame {
    let say = options.language
    if window.showsHelp {
      let table = Line.table(Keymap.summaries.map { ($0, say($1)) })
      let keys = Screen(title: say(.keys), entries: table.map { [$0] })
      return Frame(screen: keys, hint: say(.pressAnyKey), size: window.size, language: say)
    }
    let destination = navigator.front
    let screen = Screen(destination, options: options)
    return Frame(
      screen: screen, selection: selection(at: destination, in: screen),
      toast: window.toast.map { say($0) },
      hint: recorder.whereabouts.map { "\(say($0))  \(say(.hintTravel))" }
        ?? say(Keymap.hint(for: destination)), size: window.size, language: say)
  }

  private var route: RouteID? { store.routes(\.path).last?.id }

  /// It is clamped as it is read, because a list can shrink under it.
  private func selection(at destination: Destination, in screen: Screen) -> Int? {
    switch destination {
    case .history, .blockHistory, .itemReport, .search, .catalog:
      max(0, min(window.selections[route] ?? 0, screen.entries.count - 1))
    case .confirmation, .alert, .rename, .userInfo, .account, .settings:
      nil
    }
  }

  /// Returns whether to keep running.
  private func handle(_ key: Key) -> Bool {
    if window.showsHelp {
      window.send(.showHelp(false))
      return true
    }
    let destination = navigator.front
    let screen = Screen(destination, options: options)
    let selection = selection(at: destination, in: screen)

    let command = Keymap.command(for: key, at: destination, row: (selection ?? 0) + 1)
    let isTravelling = recorder.position != nil
    if let move = Travel(key, isTravelling: isTravelling, isTyping: command != nil) {
      move.perform(with: recorder, navigator)
      return true
    }
    // What the user did to a past screen would land on the live one.
    if isTravelling { return key != .character("q") }

    switch command {
    case .quit:
      return false
    case .help:
      window.send(.showHelp(true))
    case let command?:
      do { _ = try command.send(to: navigator) } catch { window.send(.toast(error.message)) }
      if case .search = command { window.send(.selected(0, on: route)) }
    case nil:
      if let selection { move(from: selection, among: screen.entries.count, by: key) }
    }
    return true
  }

  private func move(from index: Int, among count: Int, by key: Key) {
    switch key {
    case .up, .character("k"):
      window.send(.selected(index - 1, on: route))
    case .down, .character("j"):
      if index + 1 < count {
        window.send(.selected(index + 1, on: route))
      } else {
        // Reaching the end of a list that has no next page isn't a mistake to report.
        _ = try? Command.more.send(to: navigator)
      }
    default:
      break
    }
  }
}
