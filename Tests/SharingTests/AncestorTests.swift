import Runnel
import Testing

@MainActor
struct AncestorTests {
  @Test(arguments: [false, true])
  func aFeatureBelowASharedChildReadsItsLastWholeState(isMonitored: Bool) {
    let app = Store(Account(), monitors: isMonitored ? [Spy()] : [])
    app.child(\.cache).edit { $0.helpers = [Screen(id: 1), Screen(id: 2)] }
    let helpers = app.child(\.cache).children(\.helpers)
    helpers[0].edit { $0.text = "earlier" }
    helpers[1].edit { $0.text = "sibling" }
    var seen: [String?] = []
    helpers[0].act { helper, context in
      helper.text = "half"
      seen = context.services.cache.helpers.map(\.text)
      helper.text = "whole"
    }

    #expect(seen == ["earlier", "sibling"])
    #expect(app.cache.helpers.map(\.text) == ["whole", "sibling"])
  }

  @Test func aStartReadsTheStateThatItsParentsStepMade() {
    let app = Store(Account())
    app.child(\.cache).edit {
      $0.name = "edited"
      $0.helpers = [Screen(onStart: Script { $0.text = $1.services.cache.name })]
    }
    #expect(app.cache.helpers[0].text == "edited")
  }

  @Test func anyAncestorMayBeReadAndItsObserversStillHear() {
    let app = Store(Account(screen: Screen(screens: [Screen()])))
    let row = app.child(\.screen).children(\.screens)[0]
    var seen: [String?] = []
    for text in ["a", "b", "c"] {
      row.edit { [unowned app] in
        $0.text = text
        seen.append(app.screen.screens[0].text)
      }
    }
    #expect(seen == [nil, "a", "b"])
    #expect(app.screen.screens[0].text == "c")
  }
}
