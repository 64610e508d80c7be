import Runnel

/// Something that shows a stack of screens, such as a navigation controller.
public protocol StackHost: TransitionHost {
  /// What the host shows.
  associatedtype Screen: AnyObject

  /// The screens from the bottom up, including the root and any that other code has pushed.
  var screens: [Screen] { get }

  /// Puts a screen on top.
  func push(_ screen: Screen)

  /// Removes the screens above this one.
  func pop(to screen: Screen)

  /// Replaces all the screens.
  func set(_ screens: [Screen])

  /// Replaces all the screens with no animation, because some have replaced themselves and the user
  /// has gone nowhere. The default calls ``set(_:)``.
  func setInPlace(_ screens: [Screen])
}

extension StackHost {
  /// Calls ``set(_:)``, which is right for a host that never animates.
  public func setInPlace(_ screens: [Screen]) {
    set(screens)
  }
}

/// Turns a `RouteStack` into push, pop and set calls, and going back into a change of state.
///
/// Screens that other code pushes onto the host are left alone. Each belongs to the screen beneath it,
/// and goes when the state removes that one. The driver works for as long as it is kept, and doesn't keep
/// the store alive. If the host leaves its screens as they were after a call, the driver asks again later.
@MainActor
public final class StackDriver<F: Feature, Route, Host: StackHost>: NavigationDriver {
  private weak var store: Store<F>?
  private let place: WritableKeyPath<F, RouteStack<Route>>
  private let host: Host
  private let makeScreen: (RouteEntry<Route>) -> Host.Screen
  private let scheduler: DriverScheduler
  private let tracked: TrackedRead
  /// The bottom of the stack, on which the host and the state agree.
  private var settled = SettledScreens<Route, Host.Screen>()
  /// The other screens that this driver last gave to the host.
  private var shown: [RouteEntry<Route>: Host.Screen] = [:]
  /// The screens of a change that the host refused, for the next try.
  private var refused: [RouteEntry<Route>: Host.Screen] = [:]

  /// Creates a driver, which begins on the main actor's next turn.
  ///
  /// - Parameters:
  ///   - store: The store of the feature that has the stack.
  ///   - place: The stack.
  ///   - host: What shows it.
  ///   - makeScreen: Makes the screen for an entry, just before it is shown.
  public convenience init(
    _ store: Store<F>, _ place: WritableKeyPath<F, RouteStack<Route>>, host: Host,
    makeScreen: @escaping (RouteEntry<Route>) -> Host.Screen
  ) {
    self.init(store, place, host: host, scheduler: .shared, makeScreen: makeScreen)
  }

  package init(
    _ store: Store<F>, _ place: WritableKeyPath<F, RouteStack<Route>>, host: Host,
    scheduler: DriverScheduler, makeScreen: @escaping (RouteEntry<Route>) -> Host.Screen
  ) {
    self.store = store
    self.place = place
    self.host = host
    self.makeScreen = makeScreen
    self.scheduler = scheduler
    tracked = TrackedRead { scheduler.setNeedsRun() }
    scheduler.add(self)
  }

  /// Tells the driver that the user or other code has changed the host's screens.
  public func hostDidChange() {
    scheduler.setNeedsRun()
  }

  /// Brings the host and the state into line now, without waiting for the next turn. Don't call it
  /// during a step.
  public func synchronize() {
    // A stopped feature's screens stay as they are while its own screen slides away.
    guard let store, !store.hasStopped else { return }
    var entries = tracked { store.routes(place) }
    // During a back swipe the top screen seems to have gone, but the swipe may yet be abandoned.
    if scheduler.isWaiting(for: host) { return }

    var current = host.screens
    settled.release(differingFrom: entries, current, into: &shown)
    let left = forgetScreens(missingFrom: current[settled.height...])
    if !left.isEmpty {
      store.pop(place, screens: Set(left.map(ScreenKey.init)))
      (entries, current) = (tracked { store.routes(place) }, host.screens)
      settled.release(differingFrom: entries, current, into: &shown)
    }

    let (before, isRetry) = (shown, !refused.isEmpty)
    let (bottom, top) = (current[..<settled.height], current[settled.height...])
    let wanted = arrange(entries[settled.count...], among: top)
    refused = [:]
    if wanted.elementsEqual(top, by: ===) {
      return settled.take(entries[settled.count...], among: top, from: &shown)
    }
    // If a push was only put off, a second one would put the screen there twice.
    if !isRetry, let last = wanted.last, wanted.dropLast().elementsEqual(top, by: ===) {
      host.push(last)
    } else if let last = wanted.last ?? bottom.last, top.starts(with: wanted, by: ===) {
      host.pop(to: last)
    } else if Set(before.keys.map(ScreenKey.init)) == Set(shown.keys.map(ScreenKey.init)),
      before.keys != shown.keys
    {
      host.setInPlace(bottom + wanted)
    } else {
      host.set(bottom + wanted)
    }
    // A screen that never arrived isn't one that the user left, and one that stayed isn't other code's.
    let wasRefused = host.screens.elementsEqual(current, by: ===)
    if wasRefused { (refused, shown) = (shown, before) }
    if scheduler.isWaiting(for: host) { return }
    if wasRefused { scheduler.setNeedsRetry() } else { scheduler.setNeedsRun() }
  }

  /// Forgets the screens that the user or other code has removed, and returns their entries.
  private func forgetScreens(missingFrom top: ArraySlice<Host.Screen>) -> [RouteEntry<Route>] {
    let present = Set(top.map(ObjectIdentifier.init))
    // A host that seemed to refuse a change may only have put it off.
    for (entry, screen) in refused where present.contains(ObjectIdentifier(screen)) {
      shown[entry] = screen
    }
    let left = shown.filter { !present.contains(ObjectIdentifier($0.value)) }.keys
    for entry in left { shown[entry] = nil }
    return Array(left)
  }

  /// The screens that the host should have in place of `top`: those of `entries`, each followed by any
  /// that other code pushed over it.
  private func arrange(_ entries: ArraySlice<RouteEntry<Route>>, among top: ArraySlice<Host.Screen>)
    -> [Host.Screen]
  {
    let managed = Set(shown.values.map(ObjectIdentifier.init))
    var guests: [ObjectIdentifier?: [Host.Screen]] = [:]
    var beneath: ObjectIdentifier?
    for screen in top {
      if managed.contains(ObjectIdentifier(screen)) {
        beneath = ObjectIdentifier(screen)
      } else {
        guests[beneath, default: []].append(screen)
      }
    }

    let screens = entries.map { shown[$0] ?? refused[$0] ?? makeScreen($0) }
    let arranged = screens.flatMap { [$0] + guests[ObjectIdentifier($0), default: []] }
    shown = Dictionary(uniqueKeysWithValues: zip(entries, screens))
    return guests[nil, default: []] + arranged
  }
}
