extension IndexPath {
  public init(item: Int, section: Int) { fatalError() }
  public var section: Int { fatalError() }
  public var item: Int { fatalError() }
}

public protocol UIContentConfiguration {}

public struct UIListContentConfiguration: UIContentConfiguration {
  public static func subtitleCell() -> UIListContentConfiguration { fatalError() }
  public var text: String?
  public var secondaryText: String?
}

@MainActor open class UIContextualAction: NSObject {
  public enum Style: Int, Sendable { case normal }
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  public convenience init(
    style: UIContextualAction.Style, title: String?, handler: @escaping UIContextualAction.Handler
  ) { fatalError() }
}

@MainActor open class UISwipeActionsConfiguration: NSObject {
  public convenience init(actions: [UIContextualAction]) { fatalError() }
}
