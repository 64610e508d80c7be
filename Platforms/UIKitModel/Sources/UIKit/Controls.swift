/// Rule (`UIControl.Event`, `UISwitch.setOn(_:animated:)`): a control sends its actions for the user's
/// edits, and not when code sets its value.
open class UIControl: UIView {
  public enum Event { case valueChanged, editingChanged, primaryActionTriggered }

  public var isEnabled = true
  private var actions: [(action: UIAction, event: Event)] = []

  public func addAction(_ action: UIAction, for event: Event) { actions.append((action, event)) }
  public func removeAction(_ action: UIAction, for event: Event) {
    actions.removeAll { $0.action === action && $0.event == event }
  }
  public func sendActions(for event: Event) {
    for entry in actions where entry.event == event { entry.action.perform() }
  }
}

@MainActor public final class UIAction {
  public let title: String
  private let handler: (UIAction) -> Void

  public init(title: String = "", handler: @escaping (UIAction) -> Void) {
    (self.title, self.handler) = (title, handler)
  }

  public func perform() { handler(self) }
}

open class UIButton: UIControl {
  public convenience init(primaryAction: UIAction) {
    self.init(frame: .zero)
    addAction(primaryAction, for: .primaryActionTriggered)
  }
}

open class UITextField: UIControl {
  public enum BorderStyle { case none, roundedRect }

  public var text: String?
  public var placeholder: String?
  public var borderStyle = BorderStyle.none
}

open class UITextView: UIView {
  public nonisolated static let textDidChangeNotification = Notification.Name(
    "UITextViewTextDidChange")
  public var text: String!
}

open class UISegmentedControl: UIControl { public var selectedSegmentIndex = -1 }
open class UISwitch: UIControl { public var isOn = false }
open class UISlider: UIControl { public var value: Float = 0 }
open class UIStepper: UIControl { public var value = 0.0 }
open class UIDatePicker: UIControl { public var date = Date() }
open class UIRefreshControl: UIControl { public func endRefreshing() {} }

public struct UIMenu {
  public let children: [UIAction]

  public init(children: [UIAction]) { self.children = children }
}

@MainActor public final class UIBarButtonItem {
  public enum SystemItem { case cancel, save, refresh }

  public var isEnabled = true
  public private(set) var primaryAction: UIAction?
  public private(set) var menu: UIMenu?

  public init(systemItem: SystemItem, primaryAction: UIAction) {
    self.primaryAction = primaryAction
  }
  public init(title: String, menu: UIMenu) { self.menu = menu }
}

@MainActor public final class UINavigationItem {
  public var leftBarButtonItem: UIBarButtonItem?
  public var rightBarButtonItem: UIBarButtonItem?
}

public struct UIContextualAction {
  public enum Style { case normal }
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  public let handler: Handler

  public init(style: Style, title: String?, handler: @escaping Handler) { self.handler = handler }
}

public struct UISwipeActionsConfiguration {
  public let actions: [UIContextualAction]

  public init(actions: [UIContextualAction]) { self.actions = actions }
}
