import Runnel
import RunnelUI
import Testing
import UIKit

private struct Note: Feature {
  var text = "a"
  var isOn = false

  enum Action {
    case typed(String)
    case switched(Bool)
  }

  mutating func update(_ action: Action, _ context: Context) {
    switch action {
    case .typed(let new): text = String(new.prefix(3))
    case .switched(let new): isOn = new
    }
  }
}

extension Adapters {
  @MainActor
  struct Controls {
    @Test func textControlsShowWhatTheStateMadeOfAnEdit() async {
      let (store, field, view) = (Store(Note()), UITextField(), UITextView())
      field.bind(\.text, of: store) { .typed($0) }
      view.bind(\.text, of: store) { .typed($0) }
      field.text = "abcd"
      field.sendActions(for: .editingChanged)
      await pass()
      #expect([store.text, field.text, view.text] == ["abc", "abc", "abc"])

      view.text = "wxyz"
      NotificationCenter.default.post(name: UITextView.textDidChangeNotification, object: view)
      await pass()
      #expect([store.text, field.text, view.text] == ["wxy", "wxy", "wxy"])
    }

    @Test func aControlThatIsBoundAgainLeavesItsOldStoreAlone() {
      let (old, new, toggle) = (Store(Note()), Store(Note()), UISwitch())
      for store in [old, new] { toggle.bind(\.isOn, of: store) { .switched($0) } }
      toggle.isOn = true
      toggle.sendActions(for: .valueChanged)
      #expect(!old.isOn && new.isOn)
    }
  }
}
