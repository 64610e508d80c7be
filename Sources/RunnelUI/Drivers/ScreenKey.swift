import Runnel

/// An entry, compared as the user sees it: a screen that replaces itself is still the same screen.
///
/// A framework that compared the entries themselves would close that screen and open another.
package struct ScreenKey<Route>: Hashable, Identifiable {
  /// The entry when the key was made. The screen may have another store by now.
  package let entry: RouteEntry<Route>

  package init(_ entry: RouteEntry<Route>) {
    self.entry = entry
  }

  package var id: RouteID { entry.id }

  package static func == (left: Self, right: Self) -> Bool {
    left.entry.isSameScreen(as: right.entry)
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(id)
  }
}

extension Store {
  /// Pops the screens that the user has left, even those that have replaced themselves meanwhile.
  func pop<Route>(_ place: WritableKeyPath<F, RouteStack<Route>>, screens: Set<ScreenKey<Route>>) {
    pop(place, entries: routes(place).filter { screens.contains(ScreenKey($0)) })
  }
}
