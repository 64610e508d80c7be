// The model draws nothing and has no geometry. These only hold what they are given.

open class UILabel: UIView {
  public enum Alignment { case left, center }

  public var text: String?
  public var textColor: UIColor!
  public var textAlignment = Alignment.left
  public var numberOfLines = 1
}

open class UIStackView: UIView {
  public enum Axis { case horizontal, vertical }

  public var axis = Axis.horizontal
  public var spacing: CGFloat = 0

  public convenience init(arrangedSubviews: [UIView]) {
    self.init(frame: .zero)
    for view in arrangedSubviews { addSubview(view) }
  }
}

public struct UIListContentConfiguration {
  public var text: String?
  public var secondaryText: String?

  public static func subtitleCell() -> Self { Self() }
}

public struct UICollectionLayoutListConfiguration {
  public enum Appearance { case insetGrouped }
  public enum HeaderMode { case none, supplementary }

  public var headerMode = HeaderMode.none

  public init(appearance: Appearance) {}
}

public struct UICollectionViewCompositionalLayout {
  public static func list(using configuration: UICollectionLayoutListConfiguration) -> Self {
    Self()
  }
}

public final class NSLayoutConstraint { public var isActive = false }

public struct NSLayoutAnchor {
  public func constraint(equalTo other: Self) -> NSLayoutConstraint { NSLayoutConstraint() }
}

extension UIView {
  public var layoutMarginsGuide: UIView { self }
  public var leadingAnchor: NSLayoutAnchor { NSLayoutAnchor() }
  public var trailingAnchor: NSLayoutAnchor { NSLayoutAnchor() }
  public var topAnchor: NSLayoutAnchor { NSLayoutAnchor() }
  public var bottomAnchor: NSLayoutAnchor { NSLayoutAnchor() }
}

public final class UIColor {
  public static var systemBackground: UIColor? { nil }

  public init?(named: String, in bundle: Bundle?, compatibleWith traits: AnyObject?) { nil }
}

public final class UIImage {
  public init?(named: String, in bundle: Bundle?, with configuration: AnyObject?) { nil }
}

public final class UIFont {
  public init?(name: String, size: CGFloat) { nil }
}
