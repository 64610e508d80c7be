import Runnel
import RunnelUI

/// A window that follows UIKit's rules for transitions, and notes each call that breaks one.
///
/// - One transition runs at a time, and ends later.
/// - Only a screen that is in the window, with nothing over it, can present.
/// - Dismissing a sheet takes those over it too. Popping a screen leaves its sheet where it is.
/// - A navigation controller's screens change as a transition begins, even a back swipe. They change
///   back if it is abandoned. A sheet counts as presented until its dismissal ends.
@MainActor
final class Simulator {
  /// A navigation controller: the window's root, or a sheet.
  final class Layer {
    var screens: [Screen] = []
    weak var presenter: Screen?
    /// The presenter's property, and its entry that this shows. Other code's sheets have none.
    var source: (place: WritableKeyPath<Page, Page.Route?>, entry: RouteEntry<Page.Route>)?
    var driver: AnyObject?
    var hasAppeared = false
  }

  final class Screen {
    let name: String
    let store: Store<Page>?
    var entry: RouteEntry<Page.Route>?
    var drivers: [AnyObject] = []

    init(name: String, store: Store<Page>? = nil) {
      self.name = name
      self.store = store
    }
  }

  private struct Transition {
    var complete: () -> Void = {}
    /// Only a gesture can be abandoned.
    var abandon: (() -> Void)?
    var waiters: [@MainActor () -> Void] = []
  }

  let scheduler = DriverScheduler()
  private(set) var layers: [Layer] = []
  private(set) var calls: [String] = []
  private(set) var illegalCalls: [String] = []
  private(set) var screensMade = 0
  private var transition: Transition?

  init(_ root: Store<Page>) {
    layers = [makeLayer(name: "root", store: root)]
  }

  /// The names of the screens in each layer, from the bottom up.
  var showing: [[String]] { layers.map { $0.screens.map(\.name) } }
  var top: Screen { layers[layers.count - 1].screens[layers[layers.count - 1].screens.count - 1] }
  var isTransitioning: Bool { transition != nil }

  // MARK: Time

  func endTransition(abandoning: Bool = false) {
    guard let ended = transition.take() else { return }
    if abandoning, let abandon = ended.abandon {
      abandon()
    } else {
      ended.complete()
      // As a screen's appearance callbacks would.
      scheduler.setNeedsRun()
    }
    for waiter in ended.waiters { waiter() }
  }

  /// Lets the drivers run and every transition finish.
  func settle() async {
    repeat {
      endTransition()
      // One turn for the drivers, and one for a run that they ask for.
      for _ in 0..<2 { await nextTurn() }
    } while isTransitioning
  }

  // MARK: The user, and older code

  func beginBackSwipe() {
    guard !isTransitioning, let layer = layers.last, layer.screens.count > 1 else { return }
    let screen = layer.screens.removeLast()
    transition = Transition(abandon: { layer.screens.append(screen) })
  }

  func beginSheetSwipe() {
    guard !isTransitioning, layers.count > 1 else { return }
    transition = Transition(complete: { self.layers.removeLast() }, abandon: {})
  }

  func pushFromOlderCode(_ name: String) {
    guard !isTransitioning else { return }
    layers.last?.screens.append(Screen(name: name))
    transition = Transition()
  }

  func presentFromOlderCode(_ name: String) {
    guard !isTransitioning else { return }
    layers.append(makeLayer(name: name, store: nil))
    transition = Transition()
  }

  func popToRootFromOlderCode() {
    guard !isTransitioning, let layer = layers.last else { return }
    layer.screens.removeSubrange(1...)
    transition = Transition()
  }

  // MARK: The drivers' calls

  private func begin(_ call: String, isLegal: Bool, complete: @escaping () -> Void = {}) -> Bool {
    guard isLegal, !isTransitioning else {
      illegalCalls.append(call)
      return false
    }
    calls.append(call)
    transition = Transition(complete: complete)
    return true
  }

  private func wait(_ resume: @escaping @MainActor () -> Void) -> Bool {
    transition?.waiters.append(resume)
    return isTransitioning
  }

  private func makeLayer(name: String, store: Store<Page>?) -> Layer {
    let layer = Layer()
    layer.screens = [makeScreen(name: name, store: store)]
    layer.driver = store.map {
      StackDriver($0, \.path, host: Navigation(window: self, layer: layer), scheduler: scheduler) {
        [unowned self] entry in
        let screen = makeScreen(name: entry.route.name, store: entry.pageStore)
        screen.entry = entry
        return screen
      }
    }
    return layer
  }

  private func makeScreen(name: String, store: Store<Page>?) -> Screen {
    screensMade += 1
    let screen = Screen(name: name, store: store)
    guard let store else { return screen }
    screen.drivers = [\Page.sheet, \.cover].map { (place: WritableKeyPath<Page, Page.Route?>) in
      PresentationDriver(
        store, place, host: Presenter(window: self, screen: screen), scheduler: scheduler
      ) {
        [unowned self] entry in
        let layer = makeLayer(name: entry.route.name, store: entry.pageStore)
        layer.source = (place, entry)
        return layer
      }
    }
    return screen
  }

  private struct Presenter: PresentationHost {
    weak var window: Simulator?
    weak var screen: Simulator.Screen?

    var canPresent: Bool { screen != nil && window?.top === screen }

    func isShowing(_ layer: Layer) -> Bool { window?.layers.contains { $0 === layer } == true }

    func present(_ layer: Layer) {
      guard window?.begin("present \(layer.screens[0].name)", isLegal: canPresent) == true else {
        return
      }
      show(layer)
    }

    func replace(_ old: Layer, with new: Layer) {
      let call = "replace with \(new.screens[0].name)"
      guard let window, window.begin(call, isLegal: isShowing(old) || canPresent) else { return }
      window.layers = Array(window.layers.prefix { $0 !== old })
      show(new)
    }

    func wasRefused(_ layer: Layer) -> Bool { !layer.hasAppeared }

    private func show(_ layer: Layer) {
      (layer.presenter, layer.hasAppeared) = (screen, true)
      window?.layers.append(layer)
    }

    func dismiss(_ layer: Layer) {
      _ = window?.begin("dismiss \(layer.screens[0].name)", isLegal: isShowing(layer)) { [window] in
        window?.layers = Array(window?.layers.prefix { $0 !== layer } ?? [])
      }
    }

    func waitForTransition(then resume: @escaping @MainActor () -> Void) -> Bool {
      window?.wait(resume) ?? false
    }
  }

  private struct Navigation: StackHost {
    weak var window: Simulator?
    weak var layer: Layer?

    var screens: [Simulator.Screen] { layer?.screens ?? [] }

    func push(_ screen: Simulator.Screen) {
      change("push \(screen.name)", to: screens + [screen], isLegal: true)
    }

    func pop(to screen: Simulator.Screen) {
      let kept = screens.prefix { $0 !== screen } + [screen]
      change("pop to \(screen.name)", to: Array(kept), isLegal: kept.count < screens.count)
    }

    func set(_ screens: [Simulator.Screen]) {
      change(
        "set \(screens.map(\.name).joined(separator: ", "))", to: screens, isLegal: !screens.isEmpty
      )
    }

    func setInPlace(_ screens: [Simulator.Screen]) {
      change("replace in stack", to: screens, isLegal: true)
    }

    private func change(_ call: String, to screens: [Simulator.Screen], isLegal: Bool) {
      let hasNoRepeats = Set(screens.map(ObjectIdentifier.init)).count == screens.count
      if window?.begin(call, isLegal: isLegal && hasNoRepeats) == true { layer?.screens = screens }
    }

    func waitForTransition(then resume: @escaping @MainActor () -> Void) -> Bool {
      window?.wait(resume) ?? false
    }
  }
}

extension RouteEntry<Page.Route> {
  @MainActor
  var pageStore: Store<Page>? {
    if case .page(let page) = route { store(for: page) } else { nil }
  }
}
