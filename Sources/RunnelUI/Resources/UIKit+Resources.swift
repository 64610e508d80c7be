#if canImport(UIKit) && !os(watchOS)
  import RunnelResources
  import UIKit

  extension UIColor {
    /// Creates a colour from the first of the ``ResourceBundles`` that has it, or fails if none does.
    public convenience init?(_ color: NamedColor) {
      let bundle = ResourceBundles.all.first {
        UIColor(named: color.rawValue, in: $0, compatibleWith: nil) != nil
      }
      self.init(named: color.rawValue, in: bundle, compatibleWith: nil)
    }
  }

  extension UIImage {
    /// Creates an image from the first of the ``ResourceBundles`` that has it, or fails if none does.
    public convenience init?(_ image: NamedImage) {
      let bundle = ResourceBundles.all.first {
        UIImage(named: image.rawValue, in: $0, with: nil) != nil
      }
      self.init(named: image.rawValue, in: bundle, with: nil)
    }
  }

  extension UIFont {
    /// Creates a font of a fixed size, or fails if none of the ``ResourceBundles`` has it.
    public convenience init?(_ font: NamedFont, size: CGFloat) {
      _ = ResourceBundles.mainFonts
      self.init(name: font.rawValue, size: size)
    }
  }
#endif
